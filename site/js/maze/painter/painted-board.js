// One board on the painter's canvas. Its methods are the orders that the page can give.
import { CanvasScene } from "./canvas-scene.js";
import { EventAnimator } from "./event-animator.js";

/**
 * @typedef {{wantsFrame: true} | {painted: true} | {rested: number} | {sound: Parameters<import("./event-animator.js").Sound>}} Report
 * @typedef {Py.maze.BoardView} BoardView
 */

export class PaintedBoard {
  #canvas;
  #animator;
  #report;
  #lastPlay = 0;
  #isBlank = true;
  /** @type {((time: number) => void) | undefined} */
  #nextFrame;

  /** @param {import("../art/paint.js").Pen} pen @param {(report: Report) => void} report */
  constructor(pen, report) {
    this.#report = report;
    // Chromium ranks a worker that asks for its own frames above the page, which a busy processor then leaves waiting.
    this.#canvas = new CanvasScene(pen, (draw) => {
      this.#nextFrame = draw;
      if (!this.#isBlank) report({ wantsFrame: true });
    });
    this.#animator = new EventAnimator(
      this.#canvas,
      (...sound) => report({ sound }),
      () => report({ rested: this.#lastPlay }),
    );
  }

  /** @param {boolean} turned @param {number} tile its side, in device pixels */
  size(turned, tile) {
    this.#canvas.size(turned, tile);
  }

  /** Drops whatever is still to be played. @param {BoardView} view */
  lay(view) {
    this.#animator.cut();
    this.#canvas.lay(view);
  }

  /** @param {number} number reported back when the picture has caught up @param {import("./event-animator.js").Move} move */
  play(number, move) {
    this.#lastPlay = number;
    this.#animator.play(move);
  }

  /** @param {BoardView} view @param {Py.maze.PreviewView} [preview] */
  settle(view, preview) {
    this.#canvas.settle(view, preview);
  }

  /** @param {import("./marks.js").Marking} marking */
  mark(marking) {
    this.#canvas.mark(marking);
  }

  /** Draws the frame that it has asked for, or its first. */
  draw() {
    const draw = this.#nextFrame;
    // Once the canvas has been handed to the screen.
    if (this.#isBlank) setTimeout(() => this.#report({ painted: true }));
    this.#isBlank = false;
    this.#nextFrame = undefined;
    draw?.(performance.now());
  }

  /** Asks for one more frame, for the flames and the chest. */
  wake() {
    this.#canvas.scene.wake();
  }
}
