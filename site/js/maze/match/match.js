// The running game's line to Python: what is shown of it, and when a bot or a replayed turn makes its next move.
import { batch, signal } from "@preact/signals";
import { reducedMotion } from "../../game/motion.js";
import { GameSession } from "../../game/session.js";
import { t } from "../../shell/i18n.js";
import { call } from "../../shell/python/rpc.js";
import { toast } from "../../shell/ui/toast.js";
import { MoveInput } from "../turn/move-input.js";
import { shareTurn } from "./by-link.js";

/** @typedef {Py.maze.PageView} PageView @typedef {Py.maze.PageEvent} PageEvent */

/** Before each move that is not the player's own. Without animations, the pause alone must give time to follow. */
const PAUSE_MS = { fast: 40, animated: 380, still: 1100 };

export class Match {
  /** The game as it is shown, which is behind the true one while a friend's turn is replayed. */
  game = signal(/** @type {Py.maze.GameView | null} */ (null));
  /** A board has just been finished, and the picture has caught up. */
  ended = signal(false);
  /** @type {Py.maze.Frame[]} */
  #frames = [];
  #endingDue = false;
  #timer = 0;
  #botThinking = new AbortController();
  /** The picture has caught up with what is shown. */
  #resting = false;
  /** @type {URLSearchParams | null} */
  #link;
  /** No bot moves until the link that opened the page has been followed. */
  #botsHeld;
  #signal;

  /** @param {import("../../shell/routes.js").Page<PageView>} page */
  constructor(page) {
    this.#signal = page.signal;
    this.#link = page.params.has("save") || page.params.has("turn") ? page.params : null;
    this.#botsHeld = this.#link !== null;
    /** @type {GameSession<PageView, PageEvent>} */
    this.session = new GameSession(page, "maze.play.resume", (view, events) => this.#take(view, events));
    const stamp = () => this.session.view?.stamp ?? "";
    this.input = new MoveInput({
      preview: (move) => call("maze.advice.preview", { stamp: stamp(), move }),
      approach: (cell) => call("maze.advice.approach", { stamp: stamp(), cell }),
      hint: (signal) => call("maze.advice.hint", { stamp: stamp() }, { signal }),
      act: (move) => this.session.send("maze.play.act", { move }),
      undo: () => this.session.send("maze.play.undo", {}),
      refresh: () => this.session.refresh(),
    });
    page.signal.addEventListener("abort", () => this.#hold());
    if (page.kept) this.#take(page.kept, []);
  }

  async refresh() {
    const link = this.#link;
    this.#link = null;
    await this.session.refresh();
    // Not awaited: a link may bring a question, and the page is ready without the answer.
    if (link) this.#follow(link);
  }

  /** @param {import("../../game/session.js").Intent<"maze.play.start">} setup */
  start(setup) {
    return this.#replaceGame(() => this.session.send("maze.play.start", setup));
  }

  /** @param {string} kind `turn` or `save` @param {string} text of the link @param {import("../../game/session.js").SendOptions} [options] */
  receive(kind, text, options) {
    return this.#replaceGame(() =>
      kind === "turn"
        ? this.session.send("maze.by_link.receive", { turn: text }, options)
        : this.session.send("maze.play.follow", { save: text }, options),
    );
  }

  /** @param {string} key of a game put aside */
  resumeShelved(key) {
    return this.#replaceGame(() => this.session.send("maze.shelf.resume", { key }));
  }

  /** The picture has caught up: time for the end screen, or for the next move that is not the player's. */
  rest() {
    this.#resting = true;
    clearTimeout(this.#timer);
    const view = this.session.view;
    if (!view || this.#signal.aborted) return;
    if (this.#endingDue && !this.#frames.length) {
      this.#endingDue = false;
      this.ended.value = true;
    }
    if (!this.#frames.length && (!view.game?.botToMove || this.#botsHeld)) return;
    const fast = view.choices.fastBots && !this.#frames.length;
    this.#timer = setTimeout(
      () => this.#goOn(view),
      PAUSE_MS[fast ? "fast" : reducedMotion() ? "still" : "animated"],
    );
  }

  /** @param {PageView} view */
  #goOn(view) {
    // Nobody is watching behind a dialog.
    if (document.querySelector("dialog[open]")) return this.rest();
    const frame = this.#frames.shift();
    if (frame) return this.#show(frame.game, frame.events);
    this.#botThinking = new AbortController();
    const stillDue = (/** @type {PageView | null} */ now) => (now?.stamp === view.stamp ? {} : null);
    this.session.send("maze.play.bot", stillDue, { signal: this.#botThinking.signal });
  }

  #hold() {
    clearTimeout(this.#timer);
    this.#botThinking.abort();
  }

  /** @param {URLSearchParams} link */
  async #follow(link) {
    const kind = link.has("turn") ? "turn" : "save";
    await this.receive(kind, link.get(kind) ?? "");
    this.#botsHeld = false;
    if (this.#resting) this.rest();
  }

  /** @param {() => Promise<boolean>} send */
  async #replaceGame(send) {
    const before = this.session.view?.game;
    this.#hold();
    const done = await send();
    if (this.#resting) this.rest();
    if (
      done &&
      before?.atStake &&
      before.id !== this.session.view?.game?.id &&
      this.session.view?.choices.shelved
    )
      toast(t("maze.shelved"));
    return done;
  }

  /** @param {PageView} view @param {PageEvent[]} all */
  #take({ game }, all) {
    for (const { message, turn } of all.filter((event) => event.type === "notice")) {
      const action = turn ? { label: t("maze.link.send_mine"), run: () => shareTurn(turn) } : undefined;
      toast(t(message.key, message.values), { action });
    }
    const events = all.filter((event) => event.type !== "notice" && event.type !== "replay");
    const [first, ...frames] = all.find((event) => event.type === "replay")?.frames ?? [];
    const last = frames.pop();
    // Another tab's refresh does not cut a replay short.
    const awaited = this.#frames.at(-1)?.game;
    if (!first && awaited && JSON.stringify(awaited) === JSON.stringify(game)) return;
    this.#frames = game && last ? [...frames, { game, events: last.events }] : [];
    this.#show(last ? first.game : game, events);
  }

  /** @param {Py.maze.GameView | null} game @param {Py.maze.BoardEvent[]} events */
  #show(game, events) {
    clearTimeout(this.#timer);
    this.#resting = false;
    const finished = Boolean(game && (game.finder !== null || game.over));
    this.#endingDue =
      finished && (this.#endingDue || events.some(({ type }) => type === "chest" || type === "draw"));
    batch(() => {
      if (!finished || game?.id !== this.game.peek()?.id) this.ended.value = false;
      this.game.value = game;
      if (game) this.input.show(game, events);
    });
  }
}
