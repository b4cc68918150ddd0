// The keyboard's place on the board: the one button of the grid that Tab stops at.
import { signal } from "@preact/signals";
import { nameOf, targetsOf } from "./grid.js";
import { shownLayout } from "./shown-layout.js";

/** @type {Record<string, number[]>} */
const KEY_STEPS = { ArrowUp: [0, -1], ArrowRight: [1, 0], ArrowDown: [0, 1], ArrowLeft: [-1, 0] };

export class GridCursor {
  /** A cell, or an arrow's move. */
  place = signal(/** @type {number | string} */ (0));
  /** @type {{current: HTMLDivElement | null}} */
  grid = { current: null };

  /** Takes the focus along if the grid has it. @param {number | string} place */
  moveTo(place) {
    this.place.value = place;
    if (this.grid.current?.contains(document.activeElement)) this.focus();
  }

  focus() {
    const place = this.place.peek();
    const button = this.grid.current?.querySelector(
      `[data-${typeof place === "number" ? "cell" : "move"}="${place}"]`,
    );
    if (button instanceof HTMLElement) button.focus({ preventScroll: true });
  }

  /** @param {string} key @returns {import("./grid.js").Target | null} where it then is, if that was an arrow key */
  step(key) {
    if (!(key in KEY_STEPS)) return null;
    const rows = targetsOf(shownLayout.peek());
    const isHere = (/** @type {import("./grid.js").Target | null} */ target) =>
      target !== null && nameOf(target) === this.place.peek();
    const y = rows.findIndex((row) => row.some(isHere));
    const x = rows[y].findIndex(isHere);
    const target = rows[y + KEY_STEPS[key][1]]?.[x + KEY_STEPS[key][0]] ?? rows[y][x];
    if (target !== null) this.place.value = nameOf(target);
    this.focus();
    return target;
  }
}
