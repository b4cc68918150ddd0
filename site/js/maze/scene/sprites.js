// The board's lasting objects: tiles, what lies on them, the frame, and the figures.
import { easeInOut, Glide, reducedMotion } from "../../game/motion.js";
import { SceneObject } from "../../game/scene.js";
import { paintHero } from "../art/heroes.js";
import { ALARM, at, GOLD, glow, letter, oval, paint, SEAT_COLOURS } from "../art/paint.js";
import { torchPlaces } from "../art/stonework.js";
import { paintBadge, TRINKETS } from "../art/trinkets.js";
import { RIM, TILE } from "../board/geometry.js";

/**
 * What a frame is drawn on. The floor is a picture of all the tiles, painted again only while one of them changes.
 * @typedef {object} Surface
 * @property {import("../art/paint.js").Pen} pen
 * @property {import("../art/paint.js").Pen} floor
 * @property {boolean} floorStale
 * @property {boolean} sliding whether any tile is on its way
 * @property {import("../art/stonework.js").Stonework} stonework
 * @property {import("../board/geometry.js").Layout} layout
 * @property {number} time in seconds; it stands still for those who want less motion
 */

export const LAYERS = {
  tile: 0,
  seams: 0.5,
  liftedTile: 1,
  corridors: 2,
  frame: 3,
  marks: 4,
  trinket: 5,
  pawn: 6,
  effect: 7,
};

/** In px/s, but for the turn in deg/s. */
export const SPEEDS = { slide: 290, flight: 1100, turn: 240, walk: 290, leap: 230, shove: 520 };
const SEAT_NUMBER_FONT = "700 17px sans-serif";
/** Two paces to a tile. */
const PACE = TILE / 2;
/** From the middle of a tile down to the soles. */
const FOOTING = 26;

export class TileSprite extends SceneObject {
  angle = new Glide([0], SPEEDS.turn, easeInOut);
  /** Its width as it is turned face up, and its size as it is dealt: from 0 to 1. */
  width = new Glide([1], 4);
  size = new Glide([1], 4);
  /** It has left the board, and goes once it is under the frame. */
  leaving = false;
  #onChange;

  /** @param {Py.maze.TileView} tile @param {number[]} point @param {() => void} onChange */
  constructor([id, sides, kind], point, onChange) {
    super();
    this.id = id;
    this.sides = sides;
    this.kind = kind;
    this.place = new Glide(point, SPEEDS.slide, easeInOut);
    this.#onChange = onChange;
  }

  /** A tile that goes further than to its neighbour is lifted over the others. @param {number[]} point */
  travel(point) {
    const [x, y] = this.place.value;
    const length = Math.hypot(point[0] - x, point[1] - y);
    if (point.some((part, axis) => part !== this.place.target[axis])) {
      const far = length > 1.2 * TILE;
      this.place.speed = far ? Math.min(SPEEDS.flight, SPEEDS.slide + length) : SPEEDS.slide;
      this.layer = far ? LAYERS.liftedTile : LAYERS.tile;
    }
    this.place.to(point);
  }

  get moving() {
    return this.place.moving || this.angle.moving || this.width.moving || this.size.moving;
  }

  /** @param {number} seconds */
  advance(seconds) {
    if (this.moving) this.#onChange();
    for (const glide of [this.place, this.angle, this.width, this.size]) glide.advance(seconds);
    if (this.angle.moving) this.layer = LAYERS.liftedTile;
    if (!this.moving) this.layer = LAYERS.tile;
    this.finished = this.leaving && !this.moving;
    return this.moving;
  }

  /** @param {Surface} surface */
  draw({ floor, floorStale, stonework, layout }) {
    if (!floorStale) return;
    const picture = stonework.tile(this.id, layout.sides(this.sides));
    const [x, y] = this.place.value;
    const lifted = this.layer === LAYERS.liftedTile;
    at(floor, { x, y, turn: this.angle.value[0], scale: this.size.value[0] * (lifted ? 1.08 : 1) }, () => {
      const width = TILE * this.width.value[0];
      if (lifted) paint(floor, [["#00000070", "M-46-42H58V62H-46Z", false]]);
      floor.drawImage(picture, -width / 2, -TILE / 2, width, TILE);
    });
  }
}

/** Whatever lies on a tile, wherever the tile goes. */
export class TrinketSprite extends SceneObject {
  layer = LAYERS.trinket;
  sprung = new Glide([0], 2.5);
  /** @type {"anchor" | "lock" | null} */
  badge = null;
  #tile;

  /** @param {TileSprite} tile */
  constructor(tile) {
    super();
    this.#tile = tile;
  }

  /** @param {number} seconds */
  advance(seconds) {
    this.finished = this.#tile.finished;
    return this.sprung.advance(seconds);
  }

  /** @param {Surface} surface */
  draw({ pen, time, layout }) {
    const { kind, id, place, size } = this.#tile;
    const [x, y] = place.value;
    if (!(kind in TRINKETS)) return;
    const inside = Math.min(x, y, layout.width - x, layout.height - y) - RIM;
    at(pen, { x, y: y + 3, scale: size.value[0], alpha: Math.min(1, inside / (TILE / 2)) }, () => {
      TRINKETS[kind](pen, time + id, this.sprung.value[0]);
      const { badge } = this;
      if (badge) at(pen, { x: 29, y: 26 }, () => paintBadge(pen, badge));
    });
  }
}

/** Lies over the tiles, and so is the one to copy the finished floor to the screen. */
export class FrameSprite extends SceneObject {
  layer = LAYERS.frame;

  /** @param {Surface} surface */
  draw({ pen, floor, floorStale, stonework, layout, time }) {
    for (const [target, picture] of /** @type {const} */ ([
      [floorStale ? floor : null, stonework.frame],
      [pen, floor.canvas],
    ])) {
      target?.save();
      target?.resetTransform();
      target?.drawImage(picture, 0, 0);
      target?.restore();
    }
    for (const [index, [x, y]] of torchPlaces(layout).entries()) {
      const flicker = Math.sin(time * 7.3 + index * 2) * Math.sin(time * 3.1 + index);
      glow(pen, "#ffb040", x, y - 10, 64, 0.5 + 0.12 * flicker);
      at(pen, { x, y: y - 1 }, () => {
        pen.transform(1, 0, 0.16 * Math.sin(time * 5 + index), 1 + 0.13 * flicker, 0, 0);
        paint(pen, [
          ["#ff7a1c", "M-11 0Q-16-11-7-20L-5-14Q-4-25 2-32Q3-22 9-17Q16-8 11 0Z", false],
          ["#ffc53d", "M-7 0Q-10-9 0-21Q11-9 7 0Z", false],
          ["#fff6cf", "M-3 0Q-5-5 0-11Q5-5 3 0Z", false],
        ]);
      });
    }
  }
}

export class PawnSprite extends SceneObject {
  /** Shrinks to nothing as it vanishes. */
  size = new Glide([1], 4.5, easeInOut);
  flourish = new Glide([0], 5);
  /** How deep it stands in a pit, in px. */
  depth = new Glide([0], 90);
  onTurn = false;
  cheering = false;
  /** @type {import("../art/heroes.js").Aspect} */
  aspect = "side";
  /** It can take the chest on its next turn. */
  threatens = false;
  /** Seconds for which it still reels from a blow. */
  reeling = 0;
  #gait = "walk";
  #journey = 1;

  /** @param {string} hero @param {number} seat @param {number[]} point @param {number} facing 1 for right, −1 for left */
  constructor(hero, seat, point, facing) {
    super();
    this.hero = hero;
    this.seat = seat;
    this.facing = facing;
    this.place = new Glide(point, SPEEDS.walk, (share) => share);
  }

  /** @param {number[]} point @param {"walk" | "leap" | "shove"} gait @returns {number} how many seconds it takes */
  go(point, gait) {
    const [x, y] = this.place.value;
    if (gait !== "shove") this.face(point);
    this.#gait = gait;
    this.#journey = Math.hypot(point[0] - x, point[1] - y) || 1;
    this.place.speed = SPEEDS[gait];
    this.place.to(point);
    return this.#journey / SPEEDS[gait];
  }

  /** @param {number[]} point */
  face([x, y]) {
    const [across, down] = [x - this.place.value[0], y - this.place.value[1]].map(Math.round);
    this.facing = Math.sign(across) || this.facing;
    this.aspect = Math.abs(down) <= Math.abs(across) ? "side" : down > 0 ? "front" : "rear";
  }

  /** @param {number} seconds */
  advance(seconds) {
    const glides = [this.place, this.size, this.flourish, this.depth];
    for (const glide of glides) glide.advance(seconds);
    if (this.flourish.value[0] === 1) this.flourish.to([0], 0.2);
    this.reeling = reducedMotion() ? 0 : Math.max(0, this.reeling - seconds);
    this.layer = LAYERS.pawn + this.place.value[1] / 10_000;
    return this.reeling > 0 || glides.some((glide) => glide.moving);
  }

  /** @param {Surface} surface */
  draw({ pen, time }) {
    const { value, target, moving } = this.place;
    const left = Math.hypot(target[0] - value[0], target[1] - value[1]);
    const stride = moving && this.#gait === "walk" ? Math.sin((left / PACE) * Math.PI) : 0;
    const leap = moving && this.#gait === "leap" ? Math.sin((left / this.#journey) * Math.PI) : 0;
    const hop = this.cheering ? 12 * Math.abs(Math.sin(time * 4)) : 0;
    const [depth] = this.depth.value;
    const { cloth } = SEAT_COLOURS[this.seat];
    at(pen, { x: value[0], y: value[1] + FOOTING, scale: this.size.value[0] }, () => {
      if (this.onTurn) glow(pen, "#ffe2a0", 0, -22, 88, 0.5 + 0.06 * Math.sin(time * 6));
      if (this.threatens) glow(pen, ALARM, 0, -26, 92, 0.8 + 0.2 * Math.sin(time * 5));
      paint(pen, [
        [this.onTurn ? GOLD : "#00000055", oval(0, 1, 30, 13), this.onTurn ? undefined : false],
        [depth > 2 ? "#0a0503" : cloth, oval(0, 0, 25, 9.5)],
      ]);
      at(pen, { turn: this.reeling * 45 * Math.sin(this.reeling * 38) }, () => {
        if (depth) pen.clip(new Path2D("M-70-130H70V0H25Q0 14-25 0H-70Z"));
        pen.translate(0, depth - 52 * leap - hop);
        pen.scale(0.94 * this.facing, 0.94);
        // Nobody stands with their back to the player.
        const aspect = moving || this.flourish.moving || this.aspect !== "rear" ? this.aspect : "side";
        const flourish = this.cheering ? 1 : this.flourish.value[0];
        paintHero(pen, this.hero, this.seat, { stride: stride || leap, time, flourish, aspect });
      });
      at(pen, { x: -30, y: 7 }, () => {
        paint(pen, [[cloth, oval(0, 0, 12)]]);
        letter(pen, String(this.seat + 1), SEAT_NUMBER_FONT, "#ffffff");
      });
      if (this.threatens) at(pen, { x: 31, y: -58 }, () => paintBadge(pen, "alarm"));
    });
  }
}
