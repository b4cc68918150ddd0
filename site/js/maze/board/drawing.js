// Keeps the canvas in step with what the board is handed: plays each move, then shows the preview or the marks.
import { reducedMotion } from "../../game/motion.js";
import { CanvasScene } from "../scene/canvas-scene.js";
import { EventAnimator } from "../scene/event-animator.js";
import { fitInto, Layout, rimPixels } from "./geometry.js";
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

/** @param {Py.maze.BoardView} view @param {Py.maze.PreviewView} preview @returns {import("../scene/marks.js").Marking} */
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
  #canvas;
  #animator;
  #onBusy;
  #tile = 0;

  /** Call `fit` before `update`. @param {HTMLCanvasElement} element @param {AbortSignal} signal @param {(busy: boolean) => void} onBusy */
  constructor(element, signal, onBusy) {
    this.#onBusy = onBusy;
    this.#canvas = new CanvasScene(element, signal);
    this.#animator = new EventAnimator(this.#canvas, () => this.#rest());
    const ambience = setInterval(() => {
      if (!document.querySelector("dialog[open]") && !reducedMotion()) this.#canvas.scene.wake();
    }, AMBIENT_FRAME_MS);
    signal.addEventListener("abort", () => clearInterval(ambience));
  }

  /** @param {BoardProps} props */
  update(props) {
    const before = this.#props;
    const { view, events = [], preview } = props;
    this.#props = props;
    const dealt = events.some(({ type }) => type === "board");
    if (events.length && events !== before?.events && (before || dealt)) {
      // Someone who is stepping through a game does not wait for the last step to be played out.
      if (!before || dealt || !props.controls) this.#lay(dealt || !before ? view : before.view);
      this.#animator.play({
        view,
        events,
        foreseen: Boolean(before?.view.options),
        fast: Boolean(props.fast),
      });
      this.#onBusy(true);
    } else if (!before || !samePosition(before.view, view)) {
      this.#lay(view);
      this.#rest();
    } else if (!this.#animator.isPlaying) {
      if (preview !== before.preview || view !== before.view) this.#canvas.settle(view, preview);
      this.#mark(props);
      if (view !== before.view) props.onRest?.();
    }
  }

  /** @param {number} width @param {number} height @returns the sides of a tile and of the rim, all in CSS px */
  fit(width, height) {
    const { turned, tile } = fitInto(width, height);
    const hasTurned = turned !== shownLayout.peek().turned;
    if (hasTurned || tile !== this.#tile) this.#canvas.size(turned, tile);
    this.#tile = tile;
    if (hasTurned) shownLayout.value = new Layout(turned);
    if (hasTurned && this.#props) {
      this.#lay(this.#props.view);
      this.#rest();
    }
    return { tile: tile / devicePixelRatio, rim: rimPixels(tile) / devicePixelRatio };
  }

  /** @param {Py.maze.BoardView} view */
  #lay(view) {
    this.#animator.cut();
    this.#canvas.lay(view);
  }

  #rest() {
    const props = this.#props;
    if (!props) return;
    this.#canvas.settle(props.view, props.preview);
    this.#mark(props);
    this.#onBusy(false);
    props.onRest?.();
  }

  /** @param {BoardProps} props */
  #mark({ view, preview, marking }) {
    this.#canvas.mark(preview ? previewMarking(view, preview) : (marking ?? { seat: view.seat }));
  }
}
