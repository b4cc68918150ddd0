// What the first board would otherwise wait for: the context, the type, the lights and the drawing code's first run.
import { letter } from "../art/paint.js";
import { paintTile } from "../art/stonework.js";
import { TRINKETS } from "../art/trinkets.js";
import { SEAT_NUMBER_FONT } from "./sprites.js";

/** @param {OffscreenCanvas} canvas not yet on show */
export function warmUp(canvas) {
  const pen = /** @type {import("../art/paint.js").Pen} */ (canvas.getContext("2d", { alpha: false }));
  paintTile(pen, 1);
  for (const paintTrinket of Object.values(TRINKETS)) paintTrinket(pen, 0, 0);
  letter(pen, "1", SEAT_NUMBER_FONT, "#ffffff");
}
