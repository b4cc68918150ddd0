// What is drawn on the floor to help a choice: joined corridors, reach, aims, the selection, a move to come.
import { SceneObject } from "../game/scene.js";
import { ICON_SIZE, iconPath } from "../shell/icons.js";
import { TILE } from "./geometry.js";
import { paintHero } from "./heroes.js";
import { at, glow, INK, oval, paint, SEAT_COLOURS } from "./paint.js";
import { LAYERS } from "./sprites.js";

/**
 * @typedef {import("./sprites.js").Surface} Surface @typedef {import("./geometry.js").Layout} Layout
 * @typedef {object} Marking
 * @property {number} seat whose colour it takes
 * @property {import("./types.js").Route[]} [routes]
 * @property {number[]} [path] from the figure's own cell
 * @property {number[]} [aims]
 * @property {number[]} [cells] outlined
 * @property {boolean} [flowing] the cells' tiles move, each to the next
 * @property {number[]} [box] two corners of a rectangle
 * @property {boolean} [refused] the outlines are of something that may not be done
 * @property {{hero: string, seat: number, cell: number}[]} [ghosts] where figures would come to stand
 */

const CHALK = "#fffaea";

/** With more aims than this, each gets only a hint of a mark. */
const FEW_AIMS = 30;

/** A corridor's middle lies a little below its tile's. @param {Layout} layout @param {number} cell */
function place(layout, cell) {
  const [x, y] = layout.centre(cell);
  return { x, y: y + 4 };
}

/**
 * @param {import("./paint.js").Pen} pen @param {Layout} layout @param {number[][]} lines of cells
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

/** The chest's light along the corridors that lead to it, and dots along those of the player on turn. */
export class Threads extends SceneObject {
  layer = LAYERS.threads;
  seat = 0;
  /** @type {import("./types.js").Threads} */
  threads = { own: [], chest: [] };

  /** @param {Surface} surface */
  draw({ floor, floorStale, sliding, layout }) {
    if (!floorStale || sliding) return;
    trace(floor, layout, this.threads.chest, [
      ["#ffb42e38", 50],
      ["#ffd84a48", 36],
      ["#fff2a860", 20],
    ]);
    trace(floor, layout, this.threads.own, [
      [`${SEAT_COLOURS[this.seat].cloth}d8`, 8, [0.1, TILE / 4 - 0.1]],
    ]);
  }
}

export class Marks extends SceneObject {
  layer = LAYERS.marks;
  /** @type {Marking} */
  marking = { seat: 0 };

  /** @param {Surface} surface */
  draw(surface) {
    const { pen, layout, time } = surface;
    const { seat, routes = [], path, aims = [], ghosts = [] } = this.marking;
    const { cloth, light } = SEAT_COLOURS[seat];
    const pulse = Math.sin(time * 3.5);
    this.#outline(surface);
    if (path) {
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
        at(pen, { x: -15, y: -15, scale: 30 / ICON_SIZE }, () => pen.fill(iconPath("gi:footprint")));
      });
    }
    for (const cell of aims) {
      at(pen, place(layout, cell), () => {
        if (aims.length <= FEW_AIMS) glow(pen, "#b56bff", 0, 0, 60, 0.85);
        at(pen, { scale: aims.length <= FEW_AIMS ? 1.1 + 0.08 * pulse : 0.55 }, () =>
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
    const { cells = [], box, refused, flowing } = this.marking;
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
    for (const [index, [x, y]] of flowing ? points.entries() : []) {
      const [nextX, nextY] = points[(index + 1) % points.length];
      if (Math.hypot(nextX - x, nextY - y) > TILE) continue;
      const turn = (Math.atan2(nextY - y, nextX - x) * 180) / Math.PI;
      at(pen, { x: (x + nextX) / 2, y: (y + nextY) / 2, turn }, () =>
        paint(pen, [[CHALK, "M-10-13 12 0-10 13-4 0Z"]]),
      );
    }
  }
}
