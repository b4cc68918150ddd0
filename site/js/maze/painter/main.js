// The worker that paints the board, so that no frame of it holds up the page. It obeys `board/painter-link.js`.
import { preferLessMotion } from "../../game/motion.js";
import { holdLifeLock } from "../../worker/life-lock.js";
import { fallBackOnCache } from "../../worker/offline-fetch.js";
import { CAPTION_FONT } from "./effects.js";
import { PaintedBoard } from "./painted-board.js";
import { warmUp } from "./warm-up.js";

/** A worker does not see the page's fonts. Without this one, captions are in a plainer type. */
async function loadCaptionFont() {
  const { fonts } = /** @type {{fonts: Set<FontFace>}} */ (/** @type {unknown} */ (self));
  for (const subset of ["latin-ext", "latin"]) {
    const file = await fetch(new URL(`fonts/alegreya-sc-${subset}-700-normal.woff2`, import.meta.url));
    fonts.add(await new FontFace(CAPTION_FONT, await file.arrayBuffer(), { weight: "700" }).load());
  }
}

/** Asked for only once, since Firefox refuses a second time. @type {OffscreenCanvasRenderingContext2D} */
let pen;
/** @type {PaintedBoard} */
let board;

/** @param {MessageEvent<{canvas: OffscreenCanvas} | {board: number} | {order: keyof PaintedBoard, args: unknown[], still: boolean}>} message */
self.onmessage = ({ data }) => {
  if ("canvas" in data) {
    pen = /** @type {typeof pen} */ (data.canvas.getContext("2d", { alpha: false }));
    warmUp(pen);
  } else if ("board" in data) {
    board = new PaintedBoard(pen, (report) => postMessage({ board: data.board, report }));
  } else {
    preferLessMotion(data.still);
    Reflect.apply(board[data.order], board, data.args);
  }
};

holdLifeLock();
fallBackOnCache();
loadCaptionFont().catch(console.warn);
