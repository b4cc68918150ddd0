// Plays a move's events on the canvas, one beat after another. The game itself has already moved on.
import { reducedMotion } from "../../game/motion.js";
import { SceneObject } from "../../game/scene.js";
import { playSound } from "../../shell/sound.js";
import { GOLD, SEAT_COLOURS } from "../art/paint.js";
import { TILE } from "../board/geometry.js";
import { captionOf } from "../words.js";
import { caption, ripple, rising, spray, springing } from "./effects.js";

/**
 * @typedef {Py.maze.BoardView} BoardView @typedef {Py.maze.BoardEvent} BoardEvent
 * @typedef {() => number} Beat does something, and says how many seconds to leave it
 * @typedef {object} Move
 * @property {BoardView} view as the events left it
 * @property {BoardEvent[]} events
 * @property {boolean} foreseen in a preview
 * @property {boolean} fast others do not linger over what they are about to move
 */

const HARM = "#ff9d8c";
const BOON = "#b9f5b0";

/** @param {number} seconds @param {() => unknown} act @returns {Beat} */
const beat = (seconds, act) => () => {
  act();
  return seconds;
};

export class EventAnimator extends SceneObject {
  /** @type {Beat[]} */
  #beats = [];
  #wait = 0;
  isPlaying = false;
  #canvas;
  #onRest;

  /** @param {import("./canvas-scene.js").CanvasScene} canvas @param {() => void} onRest called when the picture has caught up */
  constructor(canvas, onRest) {
    super();
    this.#canvas = canvas;
    this.#onRest = onRest;
    canvas.scene.add("animator", this);
  }

  /** @param {Move} move */
  play(move) {
    const { view, events } = move;
    const beats = events.flatMap((event) => this.#beatsOf(event, move));
    this.#beats.push(
      ...beats,
      beat(0, () => this.#canvas.settle(view)),
    );
    this.isPlaying = true;
    this.#canvas.mark({ seat: view.seat });
  }

  /** Drops whatever is still to be played. */
  cut() {
    this.#beats = [];
    this.#wait = 0;
    this.isPlaying = false;
  }

  /** @param {number} seconds */
  advance(seconds) {
    this.#wait -= seconds;
    while (this.isPlaying && this.#wait <= 0) {
      const next = this.#beats.shift();
      const pause = next?.() ?? 0;
      this.#wait = reducedMotion() ? 0 : pause;
      if (!next) {
        this.isPlaying = false;
        this.#onRest();
      }
    }
    return this.isPlaying;
  }

  /** @param {BoardEvent} event @param {Move} move @returns {Beat[]} */
  #beatsOf(event, move) {
    const words = captionOf(event);
    const { view, events } = move;
    const canvas = this.#canvas;
    switch (event.type) {
      case "board":
        return [
          beat(0.9, () => {
            canvas.lay(view, true);
            playSound("slide");
          }),
        ];
      case "shift":
      case "swap":
      case "rotate":
        return this.#boardAction(event, move);
      case "move":
        return this.#move(event);
      case "power":
        return [beat(0.3, () => this.#cast(event, words))];
      case "reshape":
        return [beat(event.tiles.length ? 0.45 : 0, () => this.#reshape(event, view, events))];
      case "trap":
      case "disarm":
      case "bonus":
        return [
          beat(event.type !== "trap" ? 0.3 : event.kind === "spikes" ? 0.15 : 0.65, () =>
            this.#trick(event, words),
          ),
        ];
      case "hurt":
      case "drain":
        return [
          beat(0.45, () => {
            const pawn = canvas.pawn(event.seat);
            pawn.reeling = 0.45;
            canvas.flare(spray(pawn.place.value, event.type === "hurt" ? "blood" : "magic"));
            if (words) canvas.flare(caption([pawn.place.value[0], pawn.place.value[1] + TILE], words, HARM));
            playSound("hit");
          }),
        ];
      case "reveal":
      case "anchor":
        return [
          beat(0, () =>
            canvas.flare(ripple(this.#centre(event.cell), event.type === "reveal" ? HARM : "#dfe7ef", 80)),
          ),
        ];
      case "turn":
        return [
          beat(0, () =>
            canvas.flare(ripple(canvas.pawn(event.seat).place.value, SEAT_COLOURS[event.seat].light, 110)),
          ),
        ];
      case "chest":
        return [
          beat(1.5, () => {
            const point = this.#centre(event.cell);
            // In a hunt, the view has the next chest already.
            if (view.finder === null) canvas.trinket(view.tiles[event.cell][0])?.sprung.to([1]);
            else canvas.settle(view);
            canvas.flare(spray(point, "coins"), ripple(point, GOLD, 300));
            const humbled = view.players[event.seat].bot && view.players.some(({ bot }) => !bot);
            playSound(view.rules.hunt && !event.won ? "coin" : humbled ? "lose" : "win");
          }),
        ];
      case "appear":
        return [
          beat(1, () => {
            const point = this.#centre(event.cell);
            canvas.settle(view);
            canvas.flare(spray(point, "magic"), ripple(point, GOLD, 220), caption(point, words, GOLD));
            playSound("magic");
          }),
        ];
      default:
        return [];
    }
  }

  /** @param {number} cell */
  #centre(cell) {
    return this.#canvas.layout.centre(cell);
  }

  /** Anyone else's move first points at what it will move. @param {Py.maze.TilesMoved} event @param {Move} move */
  #boardAction(event, { view, events, foreseen, fast }) {
    const canvas = this.#canvas;
    const cells = event.moved.map(({ from }) => from);
    if (event.leaving) cells.push(event.leaving.cell);
    const point = beat(fast ? 0.15 : 0.7, () => canvas.mark({ seat: event.seat, moving: cells }));
    const slide = () => {
      canvas.arrange(view, events);
      playSound("slide");
      return canvas.sliding ? 0.5 : 0.1;
    };
    return foreseen ? [slide] : [point, slide];
  }

  /** @param {Py.maze.FigureMoved} event @returns {Beat[]} */
  #move({ seat, to, how }) {
    const canvas = this.#canvas;
    if (how === "step" || how === "vault" || how === "push") {
      return [
        () => {
          const seconds = canvas
            .pawn(seat)
            .go(this.#centre(to), how === "step" ? "walk" : how === "vault" ? "leap" : "shove");
          for (const share of how === "step" ? [0.25, 0.75] : [1]) playSound("step", seconds * share);
          return seconds;
        },
      ];
    }
    return [0, 1].map((size) =>
      beat(0.3, () => {
        const pawn = canvas.pawn(seat);
        if (size) pawn.place.jump(this.#centre(to));
        else playSound("magic");
        pawn.size.to([size]);
        canvas.flare(spray(pawn.place.value, how === "knockout" ? "dust" : "magic"));
      }),
    );
  }

  /** @param {Py.maze.PowerUsed} event @param {string} words */
  #cast({ seat, power, target }, words) {
    const canvas = this.#canvas;
    const pawn = canvas.pawn(seat);
    const here = pawn.place.value;
    const there = target === null ? here : this.#centre(target);
    pawn.face(there);
    pawn.flourish.to([1]);
    canvas.flare(caption(here, words, "#ecd6ff"));
    if (power === "shockwave")
      canvas.flare(ripple(here, "#ff9a3c", Math.hypot(there[0] - here[0], there[1] - here[1]) + TILE / 2));
    if (power === "sprint") canvas.flare(spray(here, "dust"));
    if (power !== "blink") playSound(power === "twist" ? "magic" : "blade");
  }

  /** @param {Py.maze.TilesReshaped} event @param {BoardView} view @param {BoardEvent[]} events */
  #reshape({ cause, tiles }, view, events) {
    const canvas = this.#canvas;
    const points = tiles.map(({ cell }) => this.#centre(cell));
    canvas.arrange(view, events);
    if (cause === "twist") return canvas.flare(...points.map((point) => spray(point, "magic")));
    const breaches =
      cause === "smash" ? [points[0].map((part, axis) => (part + points[1][axis]) / 2)] : points;
    canvas.flare(...breaches.flatMap((point) => [spray(point, "dust"), spray(point, "rubble")]));
    if (points.length) playSound("hit");
  }

  /** @param {Py.maze.TrapEntered | Py.maze.BonusTaken} event @param {string} words */
  #trick({ type, seat, cell, tile, kind }, words) {
    const canvas = this.#canvas;
    const point = this.#centre(cell);
    const sprite = canvas.tile(tile);
    if (sprite) sprite.kind = "plain";
    canvas.flare(
      type === "trap" ? springing(point, kind) : rising(point, kind),
      caption(point, words, type === "trap" ? HARM : BOON),
    );
    if (type === "trap" && kind === "pit") canvas.pawn(seat).depth.to([26], 0.15);
    playSound(
      type === "bonus"
        ? kind === "potion"
          ? "heal"
          : "coin"
        : kind === "spikes" || type === "disarm"
          ? "blade"
          : "slide",
    );
  }
}
