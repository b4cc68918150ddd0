// What is drawn on the floor to help a choice: joined corridors, reach, targets, the selection, a move to come.

import { COLUMNS } from "generated/maze";
import { SceneObject } from "../../game/scene.js";
import { ICON_SIZE } from "../../shell/ui/icons.js";
import { paintHero } from "../art/heroes.js";
import { at, GOLD, glow, INK, oval, paint, SEAT_COLOURS } from "../art/paint.js";
import { paintSeam } from "../art/stonework.js";
import { TRINKETS } from "../art/trinkets.js";
import { RIM, TILE } from "../board/geometry.js";
import { LAYERS } from "./sprites.js";

/**
 * @typedef {import("./sprites.js").Surface} Surface @typedef {import("../board/geometry.js").Layout} Layout
 * @typedef {object} Marking
 * @property {number} seat whose colour it takes
 * @property {Py.maze.Route[]} [routes]
 * @property {number[]} [path] from the figure's own cell
 * @property {number[]} [targets]
 * @property {number[]} [cells] outlined
 * @property {number[]} [moving] cells whose tiles move, each to the next
 * @property {number[]} [box] two corners of a rectangle
 * @property {boolean} [refused] the outlines are of something that may not be done
 * @property {{hero: string, seat: number, cell: number}[]} [ghosts] where figures would come to stand
 */

const CHALK = "#fffaea";
const FOOTPRINT = new Path2D(OUTLINES["gi:footprint"]);

/** With more targets than this, each gets only a hint of a mark. */
const FEW_TARGETS = 30;

/** A corridor's middle lies a little below its tile's. @param {Layout} layout @param {number} cell */
function place(layout, cell) {
  const [x, y] = layout.centre(cell);
  return { x, y: y + 4 };
}

/**
 * @param {import("../art/paint.js").Pen} pen @param {Layout} layout @param {number[][]} lines of cells
 * @param {[colour: string, width: number, dashes?: number[]][]} strokes one over another
 */
function trace(pen, layout, lines, strokes) {
  pen.save();
  pen.beginPath();
  for (const cells of lines) {
    const [first, ...rest] = cells.map((cell) => place(layout, cell));
    pen.moveTo(first.x, first.y);
    for (const { x, y } of rest) pen.lineTo(x, y);
  }
  for (const [strokeStyle, lineWidth, dashes = []] of strokes) {
    Object.assign(pen, { strokeStyle, lineWidth, lineCap: "round", lineJoin: "round" });
    pen.setLineDash(dashes);
    pen.stroke();
  }
  pen.restore();
}

/** Shows which tiles join, once they lie still. */
export class Seams extends SceneObject {
  layer = LAYERS.seams;
  /** @type {Py.maze.TileView[]} */
  tiles = [];

  /** @param {Surface} surface */
  draw({ floor, floorStale, sliding, layout }) {
    if (!floorStale || sliding || !this.tiles.length) return;
    /** Off the board, all is wall. @param {number} x @param {number} y */
    const sidesAt = (x, y) => {
      const [column, row] = layout.spotAt(x, y);
      const inside = x >= 0 && y >= 0 && x < layout.across && y < layout.down;
      return inside ? layout.sides(this.tiles[row * COLUMNS + column][1]) : 0;
    };
    for (let y = -1; y < layout.down; y += 1) {
      for (let x = -1; x < layout.across; x += 1) {
        at(floor, { x: RIM + x * TILE, y: RIM + y * TILE }, () => {
          paintSeam(floor, true, Boolean(sidesAt(x, y) & 2), Boolean(sidesAt(x + 1, y) & 8));
          paintSeam(floor, false, Boolean(sidesAt(x, y) & 4), Boolean(sidesAt(x, y + 1) & 1));
        });
      }
    }
  }
}

/** The chest's light along the corridors that lead to it, and dots along those of the player on turn. */
export class Corridors extends SceneObject {
  layer = LAYERS.corridors;
  seat = 0;
  /** @type {Py.maze.Corridors} */
  corridors = { own: [], chest: [] };

  /** @param {Surface} surface */
  draw({ floor, floorStale, sliding, layout }) {
    if (!floorStale || sliding) return;
    trace(floor, layout, this.corridors.chest, [
      ["#ffa41e70", 44],
      ["#ffd23da0", 32],
      ["#fff2a880", 14],
    ]);
    trace(floor, layout, this.corridors.own, [
      [`${SEAT_COLOURS[this.seat].cloth}f0`, 12, [0.1, TILE / 4 - 0.1]],
    ]);
  }
}

/** They belong to the cell, and stay there while tiles slide under them. */
export class Omens extends SceneObject {
  layer = LAYERS.marks;
  /** @type {number[]} */
  cells = [];

  /** @param {Surface} surface */
  draw({ pen, layout, time }) {
    for (const cell of this.cells) {
      const [x, y] = layout.centre(cell);
      at(pen, { x: x - 21, y: y - 19 + 1.5 * Math.sin(time * 2 + cell), scale: 0.85 }, () =>
        TRINKETS.omen(pen, time, 0),
      );
    }
  }
}

export class Marks extends SceneObject {
  layer = LAYERS.marks;
  /** @type {Marking} */
  marking = { seat: 0 };

  /** @param {Surface} surface */
  draw(surface) {
    const { pen, layout, time } = surface;
    const { seat, routes = [], path, targets = [], ghosts = [] } = this.marking;
    const { cloth, light } = SEAT_COLOURS[seat];
    const pulse = Math.sin(time * 3.5);
    this.#movement(surface);
    this.#outline(surface);
    if (path?.length) {
      trace(
        pen,
        layout,
        [path],
        [
          [INK, 13],
          [light, 9],
        ],
      );
    }
    for (const { cell } of surface.sliding ? [] : routes) {
      at(pen, place(layout, cell), () => {
        glow(pen, "#ffffff", 0, 0, 62 + 5 * pulse, 0.9);
        paint(pen, [
          [cloth, oval(0, 0, 25), false],
          [CHALK, oval(0, 0, 21), false],
        ]);
        pen.fillStyle = cloth;
        at(pen, { x: -15, y: -15, scale: 30 / ICON_SIZE }, () => pen.fill(FOOTPRINT));
      });
    }
    for (const cell of targets) {
      at(pen, place(layout, cell), () => {
        if (targets.length <= FEW_TARGETS) glow(pen, "#b56bff", 0, 0, 60, 0.85);
        at(pen, { scale: targets.length <= FEW_TARGETS ? 1.1 + 0.08 * pulse : 0.55 }, () =>
          paint(pen, [["#f6e9ff", "M0-19Q3-3 19 0Q3 3 0 19Q-3 3-19 0Q-3-3 0-19Z"]]),
        );
      });
    }
    for (const ghost of ghosts) {
      const { x, y } = place(layout, ghost.cell);
      glow(pen, SEAT_COLOURS[ghost.seat].light, x, y, 64, 0.9);
      at(pen, { x, y: y + 22, scale: 0.94, alpha: 0.62 }, () =>
        paintHero(pen, ghost.hero, ghost.seat, { time }),
      );
    }
  }

  /** @param {Surface} surface */
  #outline({ pen, layout }) {
    const { cells = [], box, refused } = this.marking;
    const colour = refused ? "#ff6a55" : CHALK;
    const points = cells.map((cell) => layout.centre(cell));
    const frames = box ? [box.map((cell) => layout.centre(cell))] : points.map((point) => [point, point]);
    pen.beginPath();
    for (const [[x, y], [otherX, otherY]] of frames) {
      const [left, top] = [Math.min(x, otherX) - TILE / 2 + 2, Math.min(y, otherY) - TILE / 2 + 2];
      pen.roundRect(left, top, Math.abs(x - otherX) + TILE - 4, Math.abs(y - otherY) + TILE - 4, 8);
    }
    pen.fillStyle = `${colour}${refused ? "40" : "1c"}`;
    pen.fill();
    pen.strokeStyle = colour;
    pen.lineWidth = 4;
    pen.stroke();
  }

  /** The tiles that move stand out from a dimmed board, with an arrow from each to the next. @param {Surface} surface */
  #movement({ pen, layout }) {
    const points = (this.marking.moving ?? []).map((cell) => layout.centre(cell));
    if (!points.length) return;
    const band = new Path2D();
    for (const [x, y] of points) band.rect(x - TILE / 2, y - TILE / 2, TILE, TILE);
    const rest = new Path2D(band);
    rest.rect(RIM, RIM, layout.width - 2 * RIM, layout.height - 2 * RIM);
    pen.save();
    pen.clip(rest, "evenodd");
    pen.fillStyle = "#0b07055c";
    pen.fillRect(RIM, RIM, layout.width - 2 * RIM, layout.height - 2 * RIM);
    pen.restore();
    // Only the half of each stroke that lies outside the band shows, which leaves one outline round it all.
    rest.rect(0, 0, layout.width, layout.height);
    rest.rect(RIM, RIM, layout.width - 2 * RIM, layout.height - 2 * RIM);
    pen.save();
    pen.clip(rest, "evenodd");
    for (const [strokeStyle, lineWidth] of [
      [INK, 26],
      [GOLD, 18],
    ]) {
      Object.assign(pen, { strokeStyle, lineWidth, lineJoin: "round" });
      pen.stroke(band);
    }
    pen.restore();
    const straight = [0, 1].some((axis) => points.every((point) => point[axis] === points[0][axis]));
    for (const [index, [x, y]] of points.length > 2 ? points.entries() : []) {
      const [nextX, nextY] = points[(index + 1) % points.length];
      if (Math.hypot(nextX - x, nextY - y) > TILE) continue;
      const turn = (Math.atan2(nextY - y, nextX - x) * 180) / Math.PI;
      // Along a line, on the walls' corners and clear of the corridor. Round a rectangle those would collide.
      for (const aside of straight ? [-38, 38] : [0]) {
        at(pen, { x: (x + nextX) / 2, y: (y + nextY) / 2, turn }, () =>
          at(pen, { y: aside, scale: 1.2 }, () => paint(pen, [[GOLD, "M-13-13 16 0-13 13-7 0Z"]])),
        );
      }
    }
  }
}
