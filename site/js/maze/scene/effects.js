// What flares up on the board and is gone.
import { easeOut } from "../../game/motion.js";
import { SceneObject } from "../../game/scene.js";
import { at, glow, letter, TAU } from "../art/paint.js";
import { TRINKETS } from "../art/trinkets.js";
import { LAYERS } from "./sprites.js";

/** @typedef {import("../art/paint.js").Pen} Pen */

export class Effect extends SceneObject {
  layer = LAYERS.effect;
  #age = 0;
  #point;
  #lifetime;
  #paint;

  /**
   * @param {number[]} point @param {number} lifetime in seconds
   * @param {(pen: Pen, share: number, age: number) => void} paint round the origin; `share` of its life has passed
   */
  constructor(point, lifetime, paint) {
    super();
    this.#point = point;
    this.#lifetime = lifetime;
    this.#paint = paint;
  }

  /** @param {number} seconds */
  advance(seconds) {
    this.#age += seconds;
    this.finished = this.#age >= this.#lifetime;
    return true;
  }

  /** @param {import("./sprites.js").Surface} surface */
  draw({ pen }) {
    const [x, y] = this.#point;
    at(pen, { x, y }, () => this.#paint(pen, this.#age / this.#lifetime, this.#age));
  }
}

/** Speeds are in px/s, and weight in px/s². */
const SPRAYS = {
  dust: { colours: ["#d8c49a", "#9a8868"], count: 9, speed: 80, weight: -30, size: 8, lifetime: 0.6 },
  rubble: {
    colours: ["#59606e", "#343843", "#8a8f9b"],
    count: 12,
    speed: 190,
    weight: 620,
    size: 6,
    lifetime: 0.6,
  },
  magic: {
    colours: ["#ffffff", "#9ff0ff", "#d9a8ff"],
    count: 16,
    speed: 130,
    weight: -110,
    size: 4.5,
    lifetime: 0.7,
  },
  blood: { colours: ["#e0283f", "#ffb0a0"], count: 10, speed: 170, weight: 480, size: 4.5, lifetime: 0.5 },
  coins: {
    colours: ["#ffd23d", "#fff0a8", "#e09a1c"],
    count: 46,
    speed: 400,
    weight: 560,
    size: 8,
    lifetime: 1.5,
  },
};

/** @param {number[]} point @param {keyof typeof SPRAYS} kind */
export function spray(point, kind) {
  const { colours, count, speed, weight, size, lifetime } = SPRAYS[kind];
  const motes = Array.from({ length: count }, () => {
    const [angle, pace] = [Math.random() * TAU, speed * (0.35 + 0.65 * Math.random())];
    return [Math.cos(angle) * pace, Math.sin(angle) * pace - weight * 0.28];
  });
  return new Effect(point, lifetime, (pen, share, age) => {
    pen.globalAlpha = Math.min(1, 2.2 * (1 - share));
    for (const [index, [across, down]] of motes.entries()) {
      pen.fillStyle = colours[index % colours.length];
      pen.beginPath();
      pen.arc(across * age, down * age + (weight * age * age) / 2, size * (1 - share / 2), 0, TAU);
      pen.fill();
    }
  });
}

/** @param {number[]} point @param {string} colour @param {number} radius */
export function ripple(point, colour, radius) {
  return new Effect(point, 0.55, (pen, share) => {
    pen.globalAlpha = 1 - share;
    pen.strokeStyle = colour;
    for (const part of [1, 0.7]) {
      pen.lineWidth = 11 * part * (1 - share) + 2;
      pen.beginPath();
      pen.arc(0, 0, radius * part * easeOut(share), 0, TAU);
      pen.stroke();
    }
  });
}

/** @param {number[]} point @param {string} text @param {string} colour */
export function caption(point, text, colour) {
  return new Effect(point, 1.3, (pen, share) => {
    pen.lineWidth = 7;
    at(pen, { y: -56 - 30 * easeOut(share), alpha: Math.min(1, 4 * (1 - share)) }, () =>
      letter(pen, text, '700 33px "Alegreya SC", serif', colour),
    );
  });
}

/** A trap leaps out of the floor, and is spent. @param {number[]} point @param {string} kind */
export function springing(point, kind) {
  const effect = new Effect(point, 1.15, (pen, share, age) => {
    const out = easeOut(Math.min(1, share * 7));
    glow(pen, "#ff3018", 0, 0, 80, 0.6 * (1 - share));
    at(pen, { y: 3, scale: 1.2 * out, alpha: Math.min(1, 4 * (1 - share)) }, () =>
      TRINKETS[kind](pen, age * 3, out),
    );
  });
  effect.layer = kind === "spikes" ? LAYERS.effect : LAYERS.trinket;
  return effect;
}

/** A bonus, or a disarmed trap, rises and fades. @param {number[]} point @param {string} kind */
export function rising(point, kind) {
  return new Effect(point, 0.8, (pen, share, age) =>
    at(pen, { y: -40 * easeOut(share), scale: 1 + 0.5 * share, alpha: 1 - share * share }, () =>
      TRINKETS[kind](pen, age, 0),
    ),
  );
}
