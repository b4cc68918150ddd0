// The board as one element: the picture, the buttons over it, and the marks that follow the player's hand.
import { h } from "../shell/dom.js";
import { t } from "../shell/i18n.js";
import { Director } from "./director.js";

import { Grid } from "./grid.js";
import { Stage } from "./stage.js";

/** @typedef {import("./types.js").Game} Game */

export class Board {
  /** @type {Game | undefined} */
  #game;
  /** What the tiles and the buttons' labels show now. @type {{game?: Game, preview?: import("./types.js").Preview}} */
  #settled = {};
  #hand;
  #frame;
  #onRest;

  /** @param {AbortSignal} signal @param {import("./hand.js").Hand} hand @param {() => void} onRest called when the picture has caught up */
  constructor(signal, hand, onRest) {
    this.#hand = hand;
    this.#onRest = onRest;
    this.stage = new Stage(signal);
    this.director = new Director(this.stage, () => this.#rest());
    this.grid = new Grid(hand);
    this.grid.build(this.stage.layout);
    this.stage.canvas.setAttribute("aria-hidden", "true");
    const keys = h("p", { id: "mz-keys", hidden: true }, t("maze.rules.keys.text"));
    this.#frame = h("div", { class: "mz-frame" }, this.stage.canvas, this.grid.element, keys);
    this.element = h("div", { class: "mz-board" }, this.#frame);
    const observer = new ResizeObserver(() => this.fit());
    observer.observe(this.element);
    // A change of pixel ratio alone, as on another monitor, resizes nothing.
    const watchRatio = () => {
      this.fit();
      matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", watchRatio, {
        once: true,
        signal,
      });
    };
    watchRatio();
    signal.addEventListener("abort", () => observer.disconnect());
  }

  get layout() {
    return this.stage.layout;
  }

  /** @param {Game} game @param {import("./types.js").GameEvent[]} events none if it is not the sequel to what is shown */
  show(game, events) {
    this.#game = game;
    if (!events.length || events[0].type === "board") {
      this.director.cut();
      this.stage.lay(game);
    }
    if (events.length) this.director.play(game, events);
    this.element.setAttribute("aria-busy", String(this.director.playing));
    const { cell } = game.players[game.seat];
    // After a walk the cursor is there already, or has moved on to the next choice.
    const walked = events.findLast(({ type }) => type === "move")?.how === "step";
    if (game.options && !walked) this.grid.moveCursor(cell);
    if (!events.length) this.#rest();
  }

  /** Draws what the hand holds. While a move is being played out, that waits. */
  follow() {
    const game = this.#game;
    const { preview } = this.#hand;
    if (!game) return;
    const changed = this.#settled.game !== game || this.#settled.preview !== preview;
    if (changed) this.grid.describe(game, this.layout, preview);
    this.#settled = { game, preview };
    if (this.director.playing) return;
    if (changed) this.stage.settle(game, preview);
    this.stage.mark(this.#marking(game));
  }

  fit() {
    const { clientWidth, clientHeight } = this.element;
    if (!clientWidth) return;
    const { turned } = this.layout;
    const { tile, rim } = this.stage.fit(clientWidth, clientHeight);
    const sizes = {
      "--tile": `${tile}px`,
      "--rim": `${rim}px`,
      "--across": this.layout.across,
      "--down": this.layout.down,
    };
    for (const [name, size] of Object.entries(sizes)) this.#frame.style.setProperty(name, String(size));
    if (turned === this.layout.turned) return;
    this.grid.build(this.layout);
    if (this.#game) this.show(this.#game, []);
  }

  #rest() {
    this.#settled = {};
    this.element.setAttribute("aria-busy", "false");
    this.follow();
    this.#onRest();
  }

  /** @param {Game} game @returns {import("./marks.js").Marking} */
  #marking({ seat, players, options }) {
    const { preview, tool, first, hovered, outline, objection } = this.#hand;
    if (!options) return { seat };
    const here = players[seat].cell;
    if (preview) {
      const ghosts = players
        .map(({ hero }, index) => ({ hero, seat: index, cell: preview.figures[index] }))
        .filter((ghost) => ghost.cell !== players[ghost.seat].cell);
      const steps = preview.events.filter(({ how }) => how === "step").map(({ to }) => to);
      const aimed = preview.events.filter(({ type, target }) => type === "power" && target !== null);
      return {
        seat,
        ghosts,

        routes: steps.length ? [] : preview.routes,
        path: steps.length ? [here, ...steps] : undefined,
        cells: [...preview.cells, ...aimed.map(({ target }) => target)],
        flowing: preview.cells.length > 2,
      };
    }
    const base = { seat, refused: Boolean(objection) };
    const pointed = typeof hovered === "number" ? [hovered] : [];
    if (tool === "power") return { ...base, aims: options.aims, ...(outline ?? { cells: pointed }) };
    if (tool === "swap" || tool === "rotate") {
      const cells = first === null ? pointed : [first, ...pointed];
      return {
        ...base,
        ...(outline ?? (tool === "rotate" && cells.length > 1 ? { box: cells } : { cells })),
      };
    }
    const route = options.routes.find(({ cell }) => cell === hovered);
    return { ...base, routes: options.routes, path: route && [here, ...route.path], ...outline };
  }
}
