// The page's side of the worker in `maze/painter/`. It has one canvas, which each board takes over in turn.
import { reducedMotion } from "../../game/motion.js";
import { workerFrom } from "../../shell/start-worker.js";
import { offerReload } from "../../shell/ui/banner.js";

/** @typedef {import("../painter/painted-board.js").PaintedBoard} Orders @typedef {import("../painter/painted-board.js").Report} Report */

/** @type {{worker: Worker, element: HTMLCanvasElement} | undefined} */
let painter;
let boardCount = 0;

/** Call it ahead of a board, which then need not wait for the worker to load. */
export function startPainter() {
  if (painter) return painter;
  painter = { worker: workerFrom("painter.js"), element: document.createElement("canvas") };
  const fail = () => offerReload("painter", "maze.no_picture");
  painter.worker.onerror = fail;
  painter.worker.onmessage = ({ data }) => data.lock && navigator.locks.request(data.lock, fail);
  const canvas = painter.element.transferControlToOffscreen();
  painter.worker.postMessage({ canvas }, [canvas]);
  return painter;
}

export class PainterLink {
  #worker;

  /** @param {HTMLElement} holder is given the canvas @param {AbortSignal} signal @param {(report: Report) => void} onReport */
  constructor(holder, signal, onReport) {
    const { worker, element } = startPainter();
    this.#worker = worker;
    holder.append(element);
    boardCount += 1;
    const board = boardCount;
    worker.postMessage({ board });
    // The last board's reports may still be on their way.
    worker.addEventListener("message", ({ data }) => data.board === board && onReport(data.report), {
      signal,
    });
  }

  /** @template {keyof Orders} Order @param {Order} order @param {Parameters<Orders[Order]>} args */
  send(order, ...args) {
    this.#worker.postMessage({ still: reducedMotion(), order, args });
  }
}
