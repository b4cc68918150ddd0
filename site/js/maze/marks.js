// What is drawn on the floor to help a choice: joined corridors, reach, aims, the selection, a move to come.
import { SceneObject } from "../game/scene.js";
import { TILE } from "./geometry.js";
import { paintHero } from "./heroes.js";
import { at, GOLD, glow, INK, letter, oval, paint, SEAT_COLOURS } from "./paint.js";
import { LAYERS } from "./sprites.js";

/**
 * @typedef {import("./sprites.js").Surface} Surface
 * @typedef {object} Marking
 * @property {number} seat whose colour it takes
 * @property {import("./types.js").Threads} [threads]
 * @property {import("./types.js").Route[]} [routes]
 * @property {number[]} [path] from the figure's own cell
 * @property {number[]} [aims]
 * @property {number[]} [cells] outlined
 * @property {boolean} [flowing] the cells' tiles move, each to the next
 * @property {number[]} [box] two corners of a rectangle
 * @property {boolean} [refused] the outlines are of something that may not be done
 * @property {{hero: string, seat: number, cell: number}[]} [ghosts] where figures would come to stand
 */

/** A corridor's middle lies this far below its tile's. */
const CORRIDOR = 4;

export class Marks extends SceneObject {
  layer = LAYERS.marks;
  /** @type {Marking} */
  marking = { seat: 0 };

  /** @param {Surface} surface */
  draw(surface) {
    const { pen, layout, time } = surface;
    const { seat, threads, routes = [], path, aims = [], ghosts = [] } = this.marking;
    const { cloth, light } = SEAT_COLOURS[seat];
    const pulse = Math.sin(time * 3.5);
    /** @param {number} cell */
    const place = (cell) => ({ x: layout.centre(cell)[0], y: layout.centre(cell)[1] + CORRIDOR });
    /** @param {number[][]} lines @param {string} colour @param {number} width @param {number[]} [dashes] */
    const trace = (lines, colour, width, dashes = []) => {
      pen.save();
      pen.beginPath();
      for (const [first, ...rest] of lines) {
        pen.moveTo(place(first).x, place(first).y);
        for (const cell of rest) pen.lineTo(place(cell).x, place(cell).y);
      }
      Object.assign(pen, { strokeStyle: colour, lineWidth: width, lineCap: "round", lineJoin: "round" });
      pen.setLineDash(dashes);
      pen.stroke();
      pen.restore();
    };

    // They belong to the tiles at rest.
    if (threads && !surface.sliding) {
      trace(threads.chest, "#ffd84a70", 34);
      trace(threads.own, `${cloth}c0`, 7, [0, TILE / 6]);
    }
    this.#outline(surface);
    if (path) {
      trace([path], INK, 15);
      trace([path], light, 10);
    }
    for (const route of surface.sliding ? [] : routes) {
      at(pen, place(route.cell), () => {
        glow(pen, "#fffbe0", 0, 0, 58 + 4 * pulse, 0.95);
        pen.strokeStyle = cloth;
        pen.lineWidth = 5;
        pen.stroke(new Path2D(oval(0, 0, 24 + pulse)));
        paint(pen, [[cloth, oval(0, 0, 15), false]]);
        letter(pen, String(route.path.length), 22, "#ffffff");
      });
    }
    for (const cell of aims) {
      at(pen, place(cell), () => {
        // With the whole board to choose from, a hint of a mark is enough.
        if (aims.length < 30) glow(pen, "#b56bff", 0, 0, 60, 0.85);
        at(pen, { scale: aims.length < 30 ? 1.1 + 0.08 * pulse : 0.55 }, () =>
          paint(pen, [["#f6e9ff", "M0-19Q3-3 19 0Q3 3 0 19Q-3 3-19 0Q-3-3 0-19Z"]]),
        );
      });
    }
    for (const ghost of ghosts) {
      const { x, y } = place(ghost.cell);
      glow(pen, SEAT_COLOURS[ghost.seat].light, x, y, 64, 0.9);
      at(pen, { x, y: y + 22, scale: 0.94, alpha: 0.62 }, () =>
        paintHero(pen, ghost.hero, ghost.seat, { time }),
      );
    }
  }

  /** @param {Surface} surface */
  #outline({ pen, layout }) {
    const { cells = [], box, refused, flowing } = this.marking;
    const colour = refused ? "#ff6a55" : GOLD;
    const points = cells.map((cell) => layout.centre(cell));
    const frames = box ? [box.map((cell) => layout.centre(cell))] : points.map((point) => [point, point]);
    pen.beginPath();
    for (const [[x, y], [otherX, otherY]] of frames) {
      const [left, top] = [Math.min(x, otherX) - TILE / 2 + 3, Math.min(y, otherY) - TILE / 2 + 3];
      pen.roundRect(left, top, Math.abs(x - otherX) + TILE - 6, Math.abs(y - otherY) + TILE - 6, 8);
    }
    pen.fillStyle = `${colour}${refused ? "40" : "1c"}`;
    pen.fill();
    pen.strokeStyle = colour;
    pen.lineWidth = 4.5;
    pen.stroke();
    for (const [index, [x, y]] of flowing ? points.entries() : []) {
      const [nextX, nextY] = points[(index + 1) % points.length];
      if (Math.hypot(nextX - x, nextY - y) > TILE) continue;
      const turn = (Math.atan2(nextY - y, nextX - x) * 180) / Math.PI;
      at(pen, { x: (x + nextX) / 2, y: (y + nextY) / 2, turn }, () =>
        paint(pen, [[GOLD, "M-10-13 12 0-10 13-4 0Z"]]),
      );
    }
  }
}
