// What the first board would otherwise wait for: the type, the lights and the drawing code's first run.
import { letter } from "../art/paint.js";
import { paintTile } from "../art/stonework.js";
import { TRINKETS } from "../art/trinkets.js";
import { SEAT_NUMBER_FONT } from "./sprites.js";

/** @param {import("../art/paint.js").Pen} pen of a canvas not yet on show */
export function warmUp(pen) {
  paintTile(pen, 1);
  for (const paintTrinket of Object.values(TRINKETS)) paintTrinket(pen, 0, 0);
  letter(pen, "1", SEAT_NUMBER_FONT, "#ffffff");
}
