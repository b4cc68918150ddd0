// A finished game being stepped through: where in it the page stands, and what the review has found.
import { signal } from "@preact/signals";
import { reducedMotion } from "../../game/motion.js";
import { call } from "../../shell/python/rpc.js";
import { errorText, isCancellation, report } from "../../shell/ui/toast.js";

/**
 * @typedef {object} Place
 * @property {string} key the game's
 * @property {Py.maze.Outline} outline of the board being shown
 * @property {number} stop
 * @property {Py.maze.Shown} shown
 * @property {Py.maze.Analysis} [analysis]
 * @property {Py.maze.VerdictView} [better] shown on the board, from the start of its turn
 */

const PAUSE_MS = { animated: 450, still: 1300 };

export class Replay {
  place = signal(/** @type {Place | null} */ (null));
  /** Of the analysis, while it runs. */
  progress = signal(/** @type {number | null} */ (null));
  playing = signal(false);
  failure = signal("");
  /** The stop last asked for, which the picture may not have reached. */
  #wanted = 0;
  #asked = 0;
  #timer = 0;
  #analysing = new AbortController();
  #key;
  #keep;

  /** @param {import("../../shell/routes.js").Page<Place>} page @param {string} key */
  constructor({ kept, keep, signal }, key) {
    this.#key = key;
    this.#keep = keep;
    if (kept?.key === key) this.#arrive({ ...kept, shown: { view: kept.shown.view, events: [] } });
    signal.addEventListener("abort", () => {
      this.pause();
      this.cancelAnalysis();
    });
  }

  async refresh() {
    const place = this.place.peek();
    if (!place) await this.openBoard(null);
    else if (!place.analysis && this.progress.peek() === null) this.analyse();
  }

  /** @param {number | null} board null for the last */
  async openBoard(board) {
    this.pause();
    this.cancelAnalysis();
    const key = this.#key;
    try {
      const outline = await call("maze.review.outline", { key, board });
      const shown = await call("maze.review.position", { key, board: outline.board, stop: 0 });
      this.#asked += 1;
      this.#arrive({ key, outline, stop: 0, shown });
      this.analyse();
    } catch (error) {
      this.failure.value = errorText(error);
    }
  }

  async analyse() {
    const board = this.place.peek()?.outline.board ?? 0;
    this.cancelAnalysis();
    this.#analysing = new AbortController();
    const { signal } = this.#analysing;
    const onProgress = (/** @type {number} */ share) => {
      if (!signal.aborted) this.progress.value = share;
    };
    onProgress(0);
    try {
      const analysis = await call("maze.review.analyse", { key: this.#key, board }, { signal, onProgress });
      const place = this.place.peek();
      if (place && !signal.aborted) this.#set({ ...place, analysis });
    } catch (error) {
      if (!isCancellation(error)) report(error);
    }
    if (!signal.aborted) this.progress.value = null;
  }

  cancelAnalysis() {
    this.#analysing.abort();
    this.progress.value = null;
  }

  /** @param {number} by */
  step(by) {
    this.goTo(this.#wanted + by);
  }

  /** @param {number} stop @param {Py.maze.VerdictView} [better] */
  goTo(stop, better) {
    this.pause();
    return this.#move(stop, better);
  }

  play() {
    const place = this.place.peek();
    if (!place) return;
    this.playing.value = true;
    this.#move(place.stop + 1 < place.outline.stops.length ? place.stop + 1 : 0);
  }

  pause() {
    clearTimeout(this.#timer);
    this.playing.value = false;
  }

  /** The picture has caught up. */
  rest() {
    const place = this.place.peek();
    clearTimeout(this.#timer);
    if (!place || !this.playing.peek()) return;
    if (place.stop + 1 === place.outline.stops.length) this.pause();
    else
      this.#timer = setTimeout(
        () => this.#move(place.stop + 1),
        PAUSE_MS[reducedMotion() ? "still" : "animated"],
      );
  }

  async playOn() {
    const place = this.place.peek();
    this.pause();
    if (!place) return;
    const args = { key: this.#key, board: place.outline.board, stop: place.stop };
    if (await call("maze.review.play_on", args).catch(report)) location.hash = "#/maze";
  }

  /** @param {number} to @param {Py.maze.VerdictView} [better] */
  async #move(to, better) {
    const outline = this.place.peek()?.outline;
    if (!outline) return;
    const stop = Math.min(Math.max(to, 0), outline.stops.length - 1);
    this.#wanted = stop;
    this.#asked += 1;
    const asked = this.#asked;
    const shown = await call("maze.review.position", { key: this.#key, board: outline.board, stop }).catch(
      report,
    );
    const place = this.place.peek();
    if (!shown || !place || asked !== this.#asked) return;
    // Only the very next move is played out.
    const events = stop === place.stop + 1 && !better ? shown.events : [];
    this.#arrive({ ...place, stop, better, shown: { view: shown.view, events } });
  }

  /** @param {Place} place */
  #arrive(place) {
    this.#wanted = place.stop;
    this.#set(place);
  }

  /** @param {Place} place */
  #set(place) {
    this.place.value = place;
    this.#keep(place);
  }
}
