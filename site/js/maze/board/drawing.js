// Keeps the canvas in step with what the board is handed: plays each move, then shows the preview or the marks.
import { reducedMotion } from "../../game/motion.js";
import { playSound } from "../../shell/sound.js";
import { captionOf } from "../words.js";
import { fitInto, Layout, rimPixels } from "./geometry.js";
import { PainterLink } from "./painter-link.js";
import { shownLayout } from "./shown-layout.js";

/** @typedef {import("./board.js").BoardProps} BoardProps */

/** Flames and the chest need few frames, and a board that waits should cost little. */
const AMBIENT_FRAME_MS = 66;

/** Two views of one position may differ in their trimmings, such as a lesson. @param {Py.maze.BoardView} one @param {Py.maze.BoardView} other */
export function samePosition(one, other) {
  const facts = (/** @type {Py.maze.BoardView} */ { tiles, players, round, seat, steps, options }) =>
    JSON.stringify([tiles, players, round, seat, steps, options?.disabledReason]);
  return one === other || facts(one) === facts(other);
}

/** @param {Py.maze.BoardView} view @param {Py.maze.PreviewView} preview @returns {import("../painter/marks.js").Marking} */
function previewMarking({ seat, players }, { pawns, path, routes, cells, aimed, events }) {
  const ghosts = players
    .map(({ hero }, index) => ({ hero, seat: index, cell: pawns[index] }))
    .filter((ghost) => ghost.cell !== players[ghost.seat].cell);
  const walks = events.some((event) => event.type === "move" && event.how === "step");
  return { seat, ghosts, path, routes: walks ? [] : routes, moving: cells, cells: aimed };
}

export class BoardDrawing {
  /** @type {BoardProps | undefined} */
  #props;
  /** Handed over before the size was known. @type {BoardProps | undefined} */
  #waiting;
  #painter;
  #onBusy;
  #tile = 0;
  #moveCount = 0;
  #isPlaying = false;

  /**
   * @param {HTMLElement} holder is given the canvas @param {AbortSignal} signal
   * @param {{onBusy: (busy: boolean) => void, onPainted: () => void}} listeners
   */
  constructor(holder, signal, { onBusy, onPainted }) {
    this.#onBusy = onBusy;
    this.#painter = new PainterLink(holder, signal, (report) => {
      if ("wantsFrame" in report) requestAnimationFrame(() => signal.aborted || this.#painter.send("draw"));
      else if ("sound" in report) playSound(...report.sound);
      else if ("painted" in report) onPainted();
      // A later move may have been sent, or this one cut short, while the report was on its way.
      else if (this.#isPlaying && report.rested === this.#moveCount) this.#rest();
    });
    const ambience = setInterval(() => {
      if (!document.querySelector("dialog[open]") && !reducedMotion()) this.#painter.send("wake");
    }, AMBIENT_FRAME_MS);
    signal.addEventListener("abort", () => clearInterval(ambience));
  }

  /** @param {BoardProps} props */
  update(props) {
    this.#waiting = this.#tile ? undefined : props;
    if (this.#waiting) return;
    const before = this.#props;
    const { view, events = [], preview } = props;
    this.#props = props;
    const dealt = events.some(({ type }) => type === "board");
    if (events.length && events !== before?.events && (before || dealt)) {
      // Someone who is stepping through a game does not wait for the last step to be played out.
      if (!before || dealt || !props.controls)
        this.#painter.send("lay", dealt || !before ? view : before.view);
      const manner = { foreseen: Boolean(before?.view.options), fast: Boolean(props.fast) };
      this.#moveCount += 1;
      this.#isPlaying = true;
      this.#painter.send("play", this.#moveCount, {
        view,
        events,
        captions: events.map(captionOf),
        ...manner,
      });
      this.#onBusy(true);
    } else if (!before || !samePosition(before.view, view)) {
      this.#painter.send("lay", view);
      this.#rest();
    } else if (!this.#isPlaying) {
      if (preview !== before.preview) this.#painter.send("settle", view, preview);
      this.#mark(props);
      if (view !== before.view) props.onRest?.();
    }
    if (!before) this.#painter.send("draw");
  }

  /** @param {number} width @param {number} height @returns the sides of a tile and of the rim, all in CSS px */
  fit(width, height) {
    const { turned, tile } = fitInto(width, height);
    const hasTurned = turned !== shownLayout.peek().turned;
    if (hasTurned || tile !== this.#tile) this.#painter.send("size", turned, tile);
    this.#tile = tile;
    if (hasTurned) shownLayout.value = new Layout(turned);
    if (hasTurned && this.#props) {
      this.#painter.send("lay", this.#props.view);
      this.#rest();
    }
    if (this.#waiting) this.update(this.#waiting);
    return { tile: tile / devicePixelRatio, rim: rimPixels(tile) / devicePixelRatio };
  }

  #rest() {
    const props = this.#props;
    if (!props) return;
    this.#isPlaying = false;
    this.#painter.send("settle", props.view, props.preview);
    this.#mark(props);
    this.#onBusy(false);
    props.onRest?.();
  }

  /** @param {BoardProps} props */
  #mark({ view, preview, marking }) {
    this.#painter.send("mark", preview ? previewMarking(view, preview) : (marking ?? { seat: view.seat }));
  }
}
