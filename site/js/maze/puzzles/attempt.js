// One puzzle's line to Python, and how much of the hint has been given away.
import { batch, signal } from "@preact/signals";
import { reducedMotion } from "../../game/motion.js";
import { Refusal } from "../../shell/python/refusal.js";
import { call } from "../../shell/python/rpc.js";
import { prepareSound } from "../../shell/sound.js";
import { report } from "../../shell/ui/toast.js";
import { MoveInput } from "../turn/move-input.js";

/** @typedef {{step: "thinking"} | {step: "back", moves: number} | {step: "what" | "where", preview: Py.maze.PreviewView}} ShownHint */

/** Before each move of a rival's answer. */
const PAUSE_MS = { animated: 300, still: 900 };

export class Attempt {
  view = signal(/** @type {Py.maze.PuzzleView | undefined} */ (undefined));
  /** Why there is no such puzzle. */
  failure = signal("");
  hint = signal(/** @type {ShownHint | null} */ (null));
  /** The chest has just been taken, and the picture has caught up. */
  celebrating = signal(false);
  #celebrationDue = false;
  /** @type {(() => void) | undefined} */
  #onRest;
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();
  #id;
  #page;

  /** @param {string} id @param {import("../../shell/routes.js").Page<import("./page.js").Kept>} page */
  constructor(id, page) {
    this.#id = id;
    this.#page = page;
    this.input = new MoveInput({
      preview: (move) => call("maze.puzzles.play.preview", { ...this.#place, move }),
      approach: (cell) => call("maze.puzzles.play.approach", { ...this.#place, cell }),
      hint: () => this.#hintedMove(),
      act: (move) => this.#send(() => call("maze.puzzles.play.act", { ...this.#place, move })),
      undo: () => this.undo(1),
      refresh: () => this.refresh(),
    });
    const kept = page.kept?.puzzle;
    if (kept?.puzzle.id === id) this.#show({ view: kept, events: [] });
  }

  get #place() {
    return { puzzle: this.#id, stamp: this.view.peek()?.stamp ?? "" };
  }

  async refresh() {
    prepareSound();
    try {
      this.#show(await call("maze.puzzles.play.show", { puzzle: this.#id }));
    } catch (error) {
      if (!(error instanceof Refusal && error.code === "maze.unknown_puzzle")) throw error;
      this.failure.value = error.message;
    }
  }

  /** @param {number} moves */
  undo(moves) {
    return this.#send(() => call("maze.puzzles.play.undo", { ...this.#place, moves }));
  }

  restart() {
    return this.#send(() => call("maze.puzzles.play.restart", this.#place));
  }

  /** Each press tells more: what kind of move, then where, then the move itself. */
  async nextHint() {
    await this.#queue;
    const [shown, view] = [this.hint.peek(), this.view.peek()];
    if (!view || view.solved || shown?.step === "thinking") return;
    if (shown?.step === "what" || shown?.step === "where") {
      if (shown.step === "where" || !hintedPlace(shown.preview)) return this.input.hint();
      this.input.cancel();
      this.hint.value = { ...shown, step: "where" };
      return;
    }
    this.input.cancel();
    this.hint.value = { step: "thinking" };
    try {
      const { movesBack, preview } = await call("maze.puzzles.play.hint", this.#place);
      if (this.hint.peek()?.step !== "thinking") return;
      this.hint.value = preview ? { step: "what", preview } : { step: "back", moves: movesBack };
    } catch (error) {
      this.dropHint();
      await this.#recover(error);
    }
  }

  dropHint() {
    this.hint.value = null;
  }

  rest() {
    this.#onRest?.();
    if (this.#celebrationDue) this.celebrating.value = true;
    this.#celebrationDue = false;
  }

  /** One move of several, with a pause after it. @param {Py.maze.PuzzleFrame} frame */
  #playOut(frame) {
    return new Promise((resolve) => {
      this.#onRest = () => setTimeout(resolve, reducedMotion() ? PAUSE_MS.still : PAUSE_MS.animated);
      this.#show(frame);
    });
  }

  async #hintedMove() {
    const shown = this.hint.peek();
    if (!shown || !("preview" in shown)) throw new Error("No hint has been asked for.");
    return shown.preview;
  }

  /** @param {() => Promise<Py.maze.PuzzleReply>} ask @returns {Promise<boolean>} */
  #send(ask) {
    const done = this.#queue.then(async () => {
      try {
        const reply = await ask();
        for (const frame of reply.before ?? []) await this.#playOut(frame);
        this.#show(reply);
        return true;
      } catch (error) {
        await this.#recover(error);
        return false;
      }
    });
    this.#queue = done.catch(report);
    return done;
  }

  /** @param {unknown} error */
  async #recover(error) {
    report(error);
    if (error instanceof Refusal && error.code === "game.stale") await this.refresh();
  }

  /** @param {Py.maze.PuzzleFrame} frame */
  #show({ view, events }) {
    if (this.#page.signal.aborted) return;
    // Today's puzzle stays the one that was opened, even past midnight.
    if (this.#id !== view.puzzle.id)
      history.replaceState(history.state, "", `#/maze/puzzles/${view.puzzle.id}`);
    this.#id = view.puzzle.id;
    this.#celebrationDue = Boolean(view.solved) && (this.#celebrationDue || events.length > 0);
    batch(() => {
      if (view.stamp !== this.view.peek()?.stamp) this.dropHint();
      if (!view.solved) this.celebrating.value = false;
      const opening = !this.view.peek() && !view.solved;
      this.view.value = view;
      this.input.show(view.board, opening && !view.moves ? [{ type: "board", board: 0 }] : events);
    });
    this.#page.keep({ ...this.#page.kept, puzzle: view });
  }
}

/** The cells to mark for the second step of a hint, if the move has a place. @param {Py.maze.PreviewView} preview */
export function hintedPlace({ move, cells, aimed, path }) {
  if (move === "power" || move === "end") return undefined;
  return cells.length ? [...cells] : aimed.length ? aimed : path.slice(-1);
}
