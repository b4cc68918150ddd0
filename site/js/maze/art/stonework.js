// The tiles and the frame round them. Each picture is painted once for a size, and then only copied.
import { RIM, TILE } from "../board/geometry.js";
import { at, GOLD, glow, newPen, oval, paint, scatter } from "./paint.js";

/** @typedef {import("./paint.js").Pen} Pen */

const VARIANTS = 3;
// Walls are seen a little from the south, so the northern ones show their faces.
const SIDE = 26;
const TOP = 23;
const FACE = 7;
const FAR = TILE - SIDE;
const LOW = TILE - TOP - 1;
/** Each tile keeps this far from its cell's edge, so that even on a phone it reads as a piece of its own. */
const GAP = 3.5;

/** @param {Pen} pen @param {string} colour @param {number[]} box @param {number} [radius] */
function slab(pen, colour, [x, y, width, height], radius = 0) {
  pen.fillStyle = colour;
  pen.beginPath();
  pen.roundRect(x, y, width, height, radius);
  pen.fill();
}

/** @param {Pen} pen @param {() => number} next */
function flagstones(pen, next) {
  slab(pen, "#cdb385", [0, 0, TILE, TILE]);
  const [columns, rows] = [
    [0, SIDE, FAR, TILE],
    [0, TOP + FACE, LOW, TILE],
  ];
  for (const row of [0, 1, 2]) {
    for (const column of [0, 1, 2]) {
      const [x, y] = [columns[column], rows[row]];
      const box = [x + 0.7, y + 0.7, columns[column + 1] - x - 1.4, rows[row + 1] - y - 1.4];
      const middle = row === 1 && column === 1;
      slab(
        pen,
        `hsl(${36 + next() * 5} ${46 + next() * 8}% ${(middle ? 76 : 73) + next() * 4}%)`,
        box,
        middle ? 7 : 3,
      );
    }
  }
  const [x, y] = [SIDE + 4 + next() * 30, TOP + FACE + 1];
  pen.strokeStyle = "#8a6c3c55";
  pen.lineWidth = 1;
  if (next() < 0.5) pen.stroke(new Path2D(`M${x} ${y}l4 7-3 6 7 5m-7-5-5 3`));
  pen.fillStyle = "#6b4f2a38";
  for (let speck = 0; speck < 14; speck += 1)
    pen.fillRect(next() * TILE, next() * TILE, 1 + next() * 2.5, 1.3);
}

/** The blocks that a tile's walls are laid in. @param {number} sides @param {() => number} next */
function blocks(sides, next) {
  const [north, east, south, west] = [1, 2, 4, 8].map((bit) => !(sides & bit));
  /** @type {{box: number[], faced: boolean}[]} */
  const laid = [];
  for (const [x, closed] of /** @type {const} */ ([
    [0, west],
    [FAR, east],
  ])) {
    const joint = 44 + next() * 12;
    laid.push({ box: [x, 0, SIDE, TOP], faced: !closed }, { box: [x, LOW, SIDE, TILE - LOW], faced: false });
    if (closed) laid.push({ box: [x, TOP, SIDE, joint - TOP], faced: false });
    if (closed) laid.push({ box: [x, joint, SIDE, LOW - joint], faced: false });
  }
  for (const [y, height, closed] of /** @type {const} */ ([
    [0, TOP, north],
    [LOW, TILE - LOW, south],
  ])) {
    const joint = 43 + next() * 14;
    if (closed) laid.push({ box: [SIDE, y, joint - SIDE, height], faced: y === 0 });
    if (closed) laid.push({ box: [joint, y, FAR - joint, height], faced: y === 0 });
  }
  return laid;
}

/** @param {Pen} pen @param {number} sides @param {() => number} next */
function walls(pen, sides, next) {
  const laid = blocks(sides, next);
  for (const spread of [2, 4.5, 8]) {
    pen.beginPath();
    for (const { box, faced } of laid) {
      const [x, y, width, height] = box;
      pen.rect(x - spread / 3, y - spread / 4, width + spread * 1.2, height + (faced ? FACE : 0) + spread);
    }
    pen.fillStyle = "#2a16081c";
    pen.fill();
  }
  for (const { box, faced } of laid) {
    const [x, y, width, height] = box;
    const [hue, light] = [214 + next() * 18, 39 + next() * 4];
    slab(pen, "#3a3f4b", [x - 0.4, y - 0.4, width + 0.8, height + (faced ? FACE : 0) + 0.8]);
    if (faced) slab(pen, `hsl(22 16% ${light - 17}%)`, [x + 0.7, y + height, width - 1.4, FACE - 1.2], 1.5);
    slab(pen, `hsl(${hue} 13% ${light + 9}%)`, [x + 0.8, y + 0.8, width - 1.6, height - 2.6], 3);
    slab(pen, `hsl(${hue} 14% ${light}%)`, [x + 1.8, y + 2.4, width - 2.6, height - 3.2], 3);
    slab(pen, "#ffffff10", [x + 3 + next() * 8, y + 5 + next() * 6, 5 + next() * 5, 3], 2);
    if (next() < 0.14) {
      for (let tuft = 0; tuft < 5; tuft += 1) {
        const spot = [x + 2 + next() * (width - 11), y + height - 10 + next() * 5];
        slab(pen, tuft % 2 ? "#5d7a3cb0" : "#43602fc0", [...spot, 4 + next() * 4, 3.5], 2);
      }
    }
  }
}

/** @param {Pen} pen */
function faceDown(pen) {
  slab(pen, "#140c1e", [0, 0, TILE, TILE]);
  slab(pen, "#b4863a", [3, 3, 94, 94], 7);
  slab(pen, "#33224d", [6, 6, 88, 88], 5);
  paint(pen, [["#463066", "M50 10 90 50 50 90 10 50Z", false]]);
  pen.strokeStyle = GOLD;
  pen.lineWidth = 7;
  pen.lineCap = "round";
  pen.stroke(new Path2D("M38 40a12 12 0 1 1 18 10c-4 3-6 5-6 9M50 71v.1"));
}

/** A tile from (0, 0), with its openings as they are drawn. None is a tile face down. @param {Pen} pen @param {number} sides @param {number} [variant] */
export function paintTile(pen, sides, variant = 0) {
  if (!sides) return faceDown(pen);
  const next = scatter(sides * VARIANTS + variant);
  const edge = new Path2D();
  edge.roundRect(GAP, GAP, TILE - 2 * GAP, TILE - 2 * GAP, 9);
  slab(pen, "#0b0705", [0, 0, TILE, TILE]);
  pen.save();
  pen.clip(edge);
  flagstones(pen, next);
  walls(pen, sides, next);
  pen.restore();
}

/**
 * A tile's east or south edge, from the tile's corner. Where two openings meet, a threshold bridges the gap. An
 * opening that meets a wall lies in shadow.
 * @param {Pen} pen @param {boolean} east @param {boolean} open this tile's side @param {boolean} otherOpen its neighbour's
 */
export function paintSeam(pen, east, open, otherOpen) {
  /** @param {string} colour @param {number} from the seam @param {number} length */
  const across = (colour, from, length) => {
    pen.fillStyle = colour;
    if (east) pen.fillRect(TILE + from, TOP + FACE, length, LOW - TOP - FACE);
    else pen.fillRect(SIDE, TILE + from, FAR - SIDE, length);
  };
  if (open && otherOpen) across("#d8c096", -GAP - 2, 2 * GAP + 4);
  else if (open || otherOpen) for (const depth of [24, 14, 8]) across("#1d10083c", open ? -depth : 0, depth);
}

/** Where the four torches stand. @param {import("../board/geometry.js").Layout} layout */
export function torchPlaces({ width, height }) {
  return [RIM / 2, width - RIM / 2].flatMap((x) => [RIM / 2 + 8, height - RIM / 2 + 2].map((y) => [x, y]));
}

/** @param {Pen} pen @param {import("../board/geometry.js").Layout} layout */
function paintFrame(pen, layout) {
  const { width, height } = layout;
  const next = scatter(5);
  const course = (/** @type {number[]} */ [x, y, across, down]) => {
    slab(pen, "#0f0a08", [x, y, across, down]);
    slab(pen, `hsl(26 14% ${20 + next() * 3}%)`, [x + 1.5, y + 1.5, across - 3, down - 4], 5);
    slab(pen, `hsl(24 15% ${13 + next() * 3}%)`, [x + 2.5, y + 3.5, across - 4, down - 5], 5);
  };
  for (const y of [0, height - RIM]) {
    for (let x = RIM; x < width - RIM; x += TILE) course([x, y, TILE, RIM]);
    for (const x of [0, width - RIM]) course([x, y, RIM, RIM]);
  }
  for (const x of [0, width - RIM]) for (let y = RIM; y < height - RIM; y += TILE) course([x, y, RIM, TILE]);
  for (const [colour, thickness, out] of /** @type {const} */ ([
    ["#00000030", 12, -4],
    ["#0d0703", 6, 2],
    ["#9a7132", 2.5, 2.5],
  ])) {
    pen.strokeStyle = colour;
    pen.lineWidth = thickness;
    pen.strokeRect(RIM - out, RIM - out, width - 2 * (RIM - out), height - 2 * (RIM - out));
  }

  const dusk = pen.createRadialGradient(width / 2, height / 2, 170, width / 2, height / 2, 720);
  dusk.addColorStop(0, "#1c0a0200");
  dusk.addColorStop(1, "#1c0a0238");
  pen.fillStyle = dusk;
  pen.globalCompositeOperation = "destination-over";
  pen.fillRect(0, 0, width, height);
  pen.globalCompositeOperation = "source-over";

  for (const [x, y] of torchPlaces(layout)) {
    glow(pen, "#ff9a30", x, y, 330, 0.36);
    at(pen, { x, y }, () =>
      paint(pen, [
        ["#3a332e", "M-4 8H4L9 21H-9Z"],
        ["#574c42", "M-17-1H17Q14 13 0 13Q-14 13-17-1Z"],
        ["#ff8a2a", oval(0, -1, 16, 4)],
      ]),
    );
  }
}

// The pictures outlast a board, since the next puzzle or game is nearly always of the same size.
/** @type {Map<number, Pen["canvas"]>} */
const tiles = new Map();
let framePen = newPen(1, 1);

export class Stonework {
  #scale = 0;

  get frame() {
    return framePen.canvas;
  }

  /** Call it as each frame begins. @param {import("../board/geometry.js").Layout} layout @param {Pen} floor what the pictures are copied to */
  prepare(layout, floor) {
    const { width, height } = floor.canvas;
    const resized = width !== this.frame.width || height !== this.frame.height;
    this.#scale = floor.getTransform().a;
    if (resized) {
      framePen = newPen(width, height);
      framePen.setTransform(floor.getTransform());
      paintFrame(framePen, layout);
    }
  }

  /** @param {number} id @param {number} sides as they are drawn */
  tile(id, sides) {
    const [variant, side] = [id % VARIANTS, Math.round(TILE * this.#scale)];
    const picture = tiles.get(sides * VARIANTS + variant);
    if (picture?.width === side) return picture;
    const pen = newPen(side, side, true);
    pen.scale(this.#scale, this.#scale);
    paintTile(pen, sides, variant);
    tiles.set(sides * VARIANTS + variant, pen.canvas);
    return pen.canvas;
  }
}
