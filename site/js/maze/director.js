// Plays a move's events on the stage, one beat after another. The game itself has already moved on.
import { reducedMotion } from "../game/motion.js";
import { SceneObject } from "../game/scene.js";
import { t } from "../shell/i18n.js";
import { playSound } from "../shell/sound.js";
import { caption, ripple, rising, spray, springing } from "./effects.js";
import { TILE } from "./geometry.js";
import { GOLD, SEAT_COLOURS } from "./paint.js";

/**
 * @typedef {import("./types.js").Game} Game @typedef {import("./types.js").GameEvent} GameEvent
 * @typedef {() => number} Beat does something, and says how many seconds to leave it
 */

const HARM = "#ff9d8c";
const BOON = "#b9f5b0";

/** @param {number} seconds @param {() => unknown} act @returns {Beat} */
const beat = (seconds, act) => () => {
  act();
  return seconds;
};

export class Director extends SceneObject {
  /** Bots do not linger over what they are about to move. */
  brisk = false;
  /** @type {Beat[]} */
  #beats = [];
  #wait = 0;
  #playing = false;
  #stage;
  #onRest;

  /** @param {import("./stage.js").Stage} stage @param {() => void} onRest called when the picture has caught up */
  constructor(stage, onRest) {
    super();
    this.#stage = stage;
    this.#onRest = onRest;
    stage.scene.add("director", this);
  }

  get playing() {
    return this.#playing;
  }

  /** @param {Game} game as the events left it @param {GameEvent[]} events */
  play(game, events) {
    const beats = events.flatMap((event) => this.#beatsOf(event, game, events));
    this.#beats.push(
      ...beats,
      beat(0, () => this.#stage.settle(game)),
    );
    this.#playing = true;
    this.#stage.mark({ seat: game.seat });
  }

  /** Drops whatever is still to be played. */
  cut() {
    this.#beats = [];
    this.#wait = 0;
    this.#playing = false;
  }

  /** @param {number} seconds */
  advance(seconds) {
    this.#wait -= seconds;
    while (this.#playing && this.#wait <= 0) {
      const next = this.#beats.shift();
      const pause = next?.() ?? 0;
      this.#wait = reducedMotion() ? 0 : pause;
      if (!next) {
        this.#playing = false;
        this.#onRest();
      }
    }
    return this.#playing;
  }

  /** @param {GameEvent} event @param {Game} game @param {GameEvent[]} events @returns {Beat[]} */
  #beatsOf(event, game, events) {
    const stage = this.#stage;
    switch (event.type) {
      case "board":
        return [
          beat(0.9, () => {
            stage.lay(game, true);
            playSound("slide");
          }),
        ];
      case "shift":
      case "swap":
      case "rotate":
        return this.#boardAction(event, game, events);
      case "move":
        return this.#move(event);
      case "power":
        return [beat(0.3, () => this.#cast(event))];
      case "reshape":
        return [beat(event.tiles.length ? 0.45 : 0, () => this.#reshape(event, game, events))];
      case "trap":
      case "disarm":
      case "bonus":
        return [
          beat(event.type !== "trap" ? 0.3 : event.kind === "spikes" ? 0.15 : 0.65, () =>
            this.#trick(event, game),
          ),
        ];
      case "hurt":
        return [
          beat(0.45, () => {
            const figure = stage.figure(event.seat);
            figure.reeling = 0.45;
            stage.flare(spray(figure.place.value, "blood"));
            playSound("hit");
          }),
        ];
      case "reveal":
      case "anchor":
        return [
          beat(0, () => stage.flare(ripple(this.#centre(event.cell), event.kind ? HARM : "#dfe7ef", 80))),
        ];
      case "turn":
        return [
          beat(0, () =>
            stage.flare(ripple(stage.figure(event.seat).place.value, SEAT_COLOURS[event.seat].light, 110)),
          ),
        ];
      case "chest":
        return [
          beat(1.5, () => {
            const point = this.#centre(event.cell);
            stage.settle(game);
            stage.flare(spray(point, "coins"), ripple(point, GOLD, 300));
            const humbled = game.players[event.seat].bot && game.players.some(({ bot }) => !bot);
            playSound(humbled ? "lose" : "win");
          }),
        ];
      default:
        return [];
    }
  }

  /** @param {number} cell */
  #centre(cell) {
    return this.#stage.layout.centre(cell);
  }

  /** A person has seen the move in its preview. A bot first points at what it will move. @param {GameEvent} event @param {Game} game @param {GameEvent[]} events */
  #boardAction(event, game, events) {
    const stage = this.#stage;
    const cells = event.moved.map((/** @type {{from: number}} */ { from }) => from);
    if (event.leaving) cells.push(event.leaving.cell);
    const point = beat(this.brisk ? 0.15 : 0.7, () =>
      stage.mark({ seat: event.seat, cells, flowing: event.type !== "swap" }),
    );
    const slide = () => {
      stage.arrange(game, events);
      playSound("slide");
      return stage.sliding ? 0.5 : 0.1;
    };
    return game.players[event.seat].bot ? [point, slide] : [slide];
  }

  /** @param {GameEvent} event @returns {Beat[]} */
  #move({ seat, to, how }) {
    const stage = this.#stage;
    if (how === "step" || how === "vault" || how === "push") {
      return [
        () => {
          const seconds = stage
            .figure(seat)
            .go(this.#centre(to), how === "step" ? "walk" : how === "vault" ? "leap" : "shove");
          for (const share of how === "step" ? [0.25, 0.75] : [1]) playSound("step", seconds * share);
          return seconds;
        },
      ];
    }
    return [0, 1].map((size) =>
      beat(0.3, () => {
        const figure = stage.figure(seat);
        if (size) figure.place.jump(this.#centre(to));
        else playSound("magic");
        figure.size.to([size]);
        stage.flare(spray(figure.place.value, how === "knockout" ? "dust" : "magic"));
      }),
    );
  }

  /** @param {GameEvent} event */
  #cast({ seat, power, target }) {
    const stage = this.#stage;
    const figure = stage.figure(seat);
    const here = figure.place.value;
    const there = target === null ? here : this.#centre(target);
    figure.face(there);
    figure.flourish.to([1]);
    stage.flare(caption(here, t(`maze.power.${power}`), "#ecd6ff"));
    if (power === "shockwave")
      stage.flare(ripple(here, "#ff9a3c", Math.hypot(there[0] - here[0], there[1] - here[1]) + TILE / 2));
    if (power === "sprint") stage.flare(spray(here, "dust"));
    if (power !== "blink") playSound(power === "twist" ? "magic" : "blade");
  }

  /** @param {GameEvent} event @param {Game} game @param {GameEvent[]} events */
  #reshape({ cause, tiles }, game, events) {
    const stage = this.#stage;
    /** @type {number[][]} */
    const points = tiles.map((/** @type {{cell: number}} */ { cell }) => this.#centre(cell));
    stage.arrange(game, events);
    if (cause === "twist") return stage.flare(...points.map((point) => spray(point, "magic")));
    const breaches =
      cause === "smash" ? [points[0].map((part, axis) => (part + points[1][axis]) / 2)] : points;
    stage.flare(...breaches.flatMap((point) => [spray(point, "dust"), spray(point, "rubble")]));
    if (points.length) playSound("hit");
  }

  /** @param {GameEvent} event @param {Game} game */
  #trick({ type, seat, cell, tile, kind }, game) {
    const stage = this.#stage;
    const point = this.#centre(cell);
    const sprite = stage.tile(tile);
    if (sprite) sprite.kind = "plain";
    const words = t(`maze.cry.${type === "disarm" ? type : kind}`, game.rules.figures);
    stage.flare(
      type === "trap" ? springing(point, kind) : rising(point, kind),
      caption(point, words, type === "trap" ? HARM : BOON),
    );
    if (type === "trap" && kind === "pit") stage.figure(seat).depth.to([26], 0.15);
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
