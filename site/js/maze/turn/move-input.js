// What the player on turn is in the middle of choosing: a tool, a first tile, a previewed move.
import { batch, signal } from "@preact/signals";
import { t } from "../../shell/i18n.js";
import { Refusal } from "../../shell/python/refusal.js";
import { playSound } from "../../shell/sound.js";
import { announce, report } from "../../shell/ui/toast.js";
import { GridCursor } from "../board/cursor.js";
import { samePosition } from "../board/drawing.js";
import { cellName, shiftBetween, spotOf } from "../board/geometry.js";
import { moveWords } from "../words.js";

/**
 * @typedef {Py.maze.BoardView} BoardView @typedef {Py.maze.PreviewView} Preview
 * @typedef {import("../board/grid.js").Target} Target
 * @typedef {{cells?: number[], box?: number[]}} Outline
 *
 * The game that the moves go to. The first three reject with a `Refusal` whose code starts `maze.` to have it shown
 * beside the board. The next two hand their new view to `show` before they settle.
 * @typedef {object} Backend
 * @property {(move: string) => Promise<Preview>} preview
 * @property {(cell: number) => Promise<Preview>} approach
 * @property {(signal: AbortSignal) => Promise<Preview>} hint
 * @property {(move: string) => Promise<boolean>} act whether it was made
 * @property {() => Promise<unknown>} undo
 * @property {() => unknown} refresh after any other failure
 *
 * @typedef {object} Choice
 * @property {Py.maze.TurnTool} [tool] with none, a tile is a place to walk to
 * @property {number} [first] the first tile of a swap or a rotation
 * @property {Preview} [staged] the move that waits to be confirmed
 * @property {number[]} [confirmers] choosing one of these tiles confirms it
 * @property {Preview} [glimpse] the shift under the pointer
 * @property {Target | null} [hovered]
 * @property {Outline} [outline] what a drag, or a refused choice, covers
 * @property {string} [objection] why the last choice was refused
 * @property {AbortController} [pondering] a hint is being worked out
 */

/** A pointer that only crosses an arrow does not set the tiles moving. */
const DWELL_MS = 110;
/** So that a doubled click cannot end a turn that it was not meant for. */
const HANDOVER_MS = 450;

export class MoveInput {
  shown = signal(/** @type {{view: BoardView, events: Py.maze.BoardEvent[]} | null} */ (null));
  choice = signal(/** @type {Choice} */ ({}));
  /** End turn has only just come under the finger. */
  endResting = signal(false);
  cursor = new GridCursor();
  /** Only the answer to the latest question counts. */
  #question = 0;
  #dwell = 0;
  #handover = 0;
  /** @type {Promise<unknown>} */
  #flight = Promise.resolve();
  #backend;

  /** @param {Backend} backend */
  constructor(backend) {
    this.#backend = backend;
  }

  /** Call it with every new view. @param {BoardView} view @param {Py.maze.BoardEvent[]} [events] those that led to it from the last */
  show(view, events = []) {
    const before = this.shown.peek()?.view;
    const moved = events.length > 0 || !before || !samePosition(before, view);
    const has = (/** @type {string} */ type) => events.some((event) => event.type === type);
    batch(() => {
      this.shown.value = { view, events };
      if (moved) this.cancel();
      if (has("board") || (has("turn") && before?.options)) this.restEndTurn();
    });
    // After a walk the cursor is there already, or has moved on to the next choice.
    const walked = events.findLast((event) => event.type === "move")?.how === "step";
    if (moved && view.options && !walked) this.cursor.moveTo(view.players[view.seat].cell);
    const words = moveWords(view, events);
    if (words) announce(words);
  }

  /** Lets go of everything. */
  cancel() {
    this.#replace({});
  }

  /** @param {Py.maze.TurnTool} tool */
  take(tool) {
    this.#inTurn(({ disabledReason, targets, shifts }) => {
      const reason = disabledReason[tool];
      if (reason) return this.#object(t(reason.key, reason.values), {});
      if (tool === this.choice.peek().tool) return this.cancel();
      this.#replace({ tool });
      if (tool === "power" && !targets.length) return this.#stage("power");
      if (tool === "shift" && shifts.length) this.cursor.moveTo(shifts[0]);
      this.cursor.focus();
    });
  }

  /** @param {Target} target */
  pick(target) {
    this.#inTurn((options, view) => {
      if (typeof target !== "number") return this.#pickShift(target);
      const { tool, staged, confirmers } = this.choice.peek();
      const [here, changesMaze] = [view.players[view.seat].cell, Boolean(staged?.cells.length)];
      // A tile that glows in a previewed change takes the change and the walk together.
      if (
        staged &&
        changesMaze &&
        (!tool || tool === "shift") &&
        staged.routes.some(({ cell }) => cell === target)
      ) {
        this.#send(staged.move);
        return this.pick(target);
      }
      if (staged && confirmers?.includes(target)) return this.#send(staged.move);
      if (tool === "power" && options.targets.length)
        return this.#stage(`power ${cellName(target)}`, { cells: [target] }, [target]);
      if (tool === "swap" || tool === "rotate") return this.#pickCorner(tool, target, options.free);
      // Any other puts the picture back, since it does not show where a walk would go now.
      if (target === here || (staged && !staged.move.startsWith("walk") && staged.move !== "end"))
        return this.cancel();
      const route = options.routes.find(({ cell }) => cell === target);
      if (route) return this.#send(route.move);
      this.cancel();
      this.#ask(() => this.#backend.approach(target), { cells: [target] }, [target]);
    });
  }

  /** @param {Target | null} target */
  hover(target) {
    const { hovered = null, glimpse } = this.choice.peek();
    if (target === hovered) return;
    this.#change({ hovered: target });
    clearTimeout(this.#dwell);
    const view = this.shown.peek()?.view;
    const move =
      typeof target === "object" && target && view?.options?.shifts.includes(target.move) && target.move;
    if (!move && !glimpse) return;
    this.#dwell = setTimeout(async () => {
      const wanted = move && !this.choice.peek().staged;
      const answer = wanted ? await this.#backend.preview(move).catch(() => undefined) : undefined;
      if (target === this.choice.peek().hovered && view === this.shown.peek()?.view)
        this.#change({ glimpse: answer });
    }, DWELL_MS);
  }

  /** Along a line it shifts, and across the board it marks a rectangle. It turns no tool on. @param {number} from @param {number} to @param {boolean} released */
  drag(from, to, released) {
    this.#inTurn(() => {
      const { tool } = this.choice.peek();
      const [start, end] = [spotOf(from), spotOf(to)];
      const straight = from !== to && (start[0] === end[0] || start[1] === end[1]);
      const kind = tool === "swap" || tool === "rotate" ? tool : straight ? "shift" : "rotate";
      if (tool === "power") return;
      if (from === to) return this.#replace({ tool });
      if (!released) {
        const cells = kind === "swap" ? [from, to] : shiftBetween(start, end).cells;
        return this.#replace({ tool, outline: kind === "rotate" ? { box: [from, to] } : { cells } });
      }
      if (kind === "shift") return this.#pickShift(shiftBetween(start, end));
      this.#replace({ tool: tool === kind ? tool : undefined, outline: this.choice.peek().outline });
      this.#stagePair(kind, from, to);
    });
  }

  confirm() {
    this.#inTurn(() => {
      const { staged } = this.choice.peek();
      if (staged) this.#send(staged.move);
    });
  }

  reverse() {
    this.#inTurn(() => {
      const { staged, confirmers } = this.choice.peek();
      if (staged?.reversal) this.#stage(staged.reversal, undefined, confirmers);
    });
  }

  endTurn() {
    if (!this.endResting.peek()) this.#inTurn(() => this.#send("end"));
  }

  restEndTurn() {
    clearTimeout(this.#handover);
    this.endResting.value = true;
    this.#handover = setTimeout(() => {
      this.endResting.value = false;
    }, HANDOVER_MS);
  }

  /** Takes back a choice that is not yet confirmed, or else the last move. */
  async undo() {
    await this.#landed();
    const view = this.shown.peek()?.view;
    if (this.choice.peek().staged) this.cancel();
    else if (view && !view.noUndo) this.#flight = this.#backend.undo();
    else if (view?.noUndo && view.options) this.#object(t(view.noUndo.key, view.noUndo.values), {});
  }

  hint() {
    this.#inTurn(() => {
      if (this.choice.peek().pondering) return;
      const pondering = new AbortController();
      this.#replace({ pondering });
      this.#ask(() => this.#backend.hint(pondering.signal));
    });
  }

  /** Waits for whatever is on its way to the backend. */
  async #landed() {
    for (let flight; flight !== this.#flight; await flight) flight = this.#flight;
  }

  /** Input that has had to wait is dropped if the turn has passed by then. @param {(options: Py.maze.Options, view: BoardView) => unknown} act */
  async #inTurn(act) {
    const meant = this.shown.peek()?.view;
    await this.#landed();
    const view = this.shown.peek()?.view;
    if (view?.options && view.round === meant?.round && view.seat === meant.seat) act(view.options, view);
  }

  /** @param {import("../board/geometry.js").Shift} shift */
  #pickShift({ move, cells }) {
    const { tool, staged } = this.choice.peek();
    if (staged?.move === move) return this.#send(move);
    this.#change({ tool: tool === "shift" ? tool : undefined, first: undefined });
    this.#stage(move, { cells }, []);
  }

  /** @param {"swap" | "rotate"} tool @param {number} cell @param {number[]} free */
  #pickCorner(tool, cell, free) {
    const { first } = this.choice.peek();
    if (first !== undefined && first !== cell) return this.#stagePair(tool, first, cell);
    // A tile that can be swapped with none is refused at once, in the rules' own words.
    if (tool === "swap" && !free.includes(cell))
      return this.#stage(`swap ${cellName(cell)} ${cellName(free[0])}`, { cells: [cell] });
    this.#replace({ tool, first: first === cell ? undefined : cell });
  }

  /** @param {"swap" | "rotate"} kind @param {number} one @param {number} other */
  #stagePair(kind, one, other) {
    const names = `${cellName(one)} ${cellName(other)}`;
    if (kind === "swap") return this.#stage(`swap ${names}`, { cells: [one, other] }, [other]);
    const turning = (/** @type {string} */ way) => this.#backend.preview(`rotate ${names} ${way}`);
    // One way may be refused for taking the chest back, and the other allowed.
    this.#ask(() => turning("cw").catch(() => turning("ccw")), { box: [one, other] }, [other]);
  }

  /** @param {string} move @param {Outline} [outline] @param {number[]} [confirmers] */
  #stage(move, outline, confirmers) {
    this.#ask(() => this.#backend.preview(move), outline, confirmers);
  }

  /**
   * Stages the preview that the backend answers with.
   * @param {() => Promise<Preview>} question @param {Outline} [outline] shown if it is refused
   * @param {number[]} [confirmers] left out where no tile was chosen: then any that the preview marks will do
   */
  async #ask(question, outline, confirmers) {
    this.#question += 1;
    const number = this.#question;
    const asked = question();
    // Anything else that the player does gives up a hint, rather than wait for it.
    if (!this.choice.peek().pondering || outline) this.#flight = asked.catch(() => undefined);
    try {
      const staged = await asked;
      if (number !== this.#question) return;
      const { tool, first, hovered } = this.choice.peek();
      const marked = [...staged.cells, ...staged.aimed, ...staged.path.slice(-1)];
      this.#replace({ tool, first, hovered, staged, confirmers: confirmers ?? marked });
      playSound("card");
    } catch (error) {
      if (number !== this.#question) return;
      const { tool } = this.choice.peek();
      if (error instanceof Refusal && error.code.startsWith("maze."))
        return this.#object(error.message, { tool, outline });
      this.cancel();
      report(error);
      this.#backend.refresh();
    }
  }

  /** @param {string} objection @param {Choice} rest */
  #object(objection, rest) {
    this.#replace({ ...rest, objection });
    playSound("refuse");
  }

  /** The preview stays on the board until the move has replaced it. @param {string} move */
  #send(move) {
    this.#flight = this.#backend.act(move).then((made) => made || this.cancel());
  }

  /** @param {Choice} part */
  #change(part) {
    this.choice.value = { ...this.choice.peek(), ...part };
  }

  /** Whatever was still being asked no longer counts. @param {Choice} choice */
  #replace(choice) {
    clearTimeout(this.#dwell);
    this.choice.peek().pondering?.abort();
    this.#question += 1;
    this.choice.value = choice;
  }
}
