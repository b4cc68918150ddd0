// The buttons that lie over the canvas: one for each tile and each arrow. They serve pointer, keys and screen reader alike.
import { fill, h } from "../shell/dom.js";
import { t } from "../shell/i18n.js";
import { icon } from "../shell/icons.js";
import { COLUMNS, ROWS, shiftBetween } from "./geometry.js";
import { cellWords, shiftWords } from "./words.js";

/**
 * @typedef {number | import("./geometry.js").Shift} Target a cell, or an arrow
 * @typedef {{button: HTMLButtonElement, target: Target, x: number, y: number}} Slot
 * @typedef {object} Listener
 * @property {(target: Target) => void} pick
 * @property {(target: Target | null) => void} hover
 * @property {(from: number, to: number, released: boolean) => void} drag
 */

/** @type {Record<string, number[]>} */
const KEY_STEPS = { ArrowUp: [0, -1], ArrowRight: [1, 0], ArrowDown: [0, 1], ArrowLeft: [-1, 0] };
/** In CSS px: less is a click that slipped. */
const DRAG_DISTANCE = 18;

export class Grid {
  element = h("div", {
    class: "mz-grid",
    role: "grid",
    "aria-label": t("maze.board"),
    "aria-describedby": "mz-keys",
  });
  /** @type {Slot[]} */
  #slots = [];
  /** @type {Slot | undefined} */
  #cursor;
  /** @type {{cell: number, x: number, y: number, last: number} | undefined} */
  #press;
  #listener;

  /** @param {Listener} listener */
  constructor(listener) {
    this.#listener = listener;
    const { element } = this;
    element.addEventListener("pointerdown", (event) => {
      const cell = this.#targetUnder(event);
      const dragging = typeof cell === "number" && event.button === 0;
      this.#press = dragging ? { cell, x: event.clientX, y: event.clientY, last: cell } : undefined;
    });
    element.addEventListener("pointermove", (event) => this.#pointerMoves(event));
    // Or the browser takes a quick drag for a fling, and the next tap for the finger that stops it.
    element.addEventListener(
      "touchmove",
      (event) => event.touches.length === 1 && event.cancelable && event.preventDefault(),
      { passive: false },
    );
    element.addEventListener("pointerup", () => this.#release());
    element.addEventListener("pointercancel", () => {
      this.#press = undefined;
    });
    element.addEventListener("pointerleave", (event) => {
      this.#release();
      if (event.pointerType === "mouse") listener.hover(null);
    });
    element.addEventListener("focusout", (event) => {
      if (!(event.relatedTarget instanceof Node && element.contains(event.relatedTarget)))
        listener.hover(null);
    });
  }

  /** @param {import("./geometry.js").Layout} layout */
  build(layout) {
    this.#slots = [];
    const rows = Array.from({ length: layout.down + 2 }, (_, y) => {
      const cells = Array.from({ length: layout.across + 2 }, (_, x) =>
        h("div", { role: "gridcell" }, this.#button(layout, x - 1, y - 1)),
      );
      return h("div", { role: "row" }, cells);
    });
    fill(this.element, rows);
    this.#cursor = undefined;
    this.moveCursor(0);
  }

  /**
   * @param {import("./types.js").Game} game @param {import("./geometry.js").Layout} layout
   * @param {import("./types.js").Preview} [preview]
   */
  describe(game, layout, preview) {
    for (const { button, target } of this.#slots) {
      if (typeof target === "number")
        button.setAttribute("aria-label", cellWords(target, game, layout, preview));
      else {
        const open = game.options?.shifts.includes(target.move) ?? false;
        const label = shiftWords(target, layout);
        button.setAttribute("aria-label", open ? label : t("maze.say.unavailable", { label }));
        button.classList.toggle("open", open);
        button.classList.toggle("chosen", target.move === preview?.move);
      }
    }
  }

  /** Takes the focus along if the grid has it. @param {number | string} goal a cell, or an arrow's move */
  moveCursor(goal) {
    const focused = this.element.contains(document.activeElement);
    this.#setCursor(
      this.#slots.find(({ target }) => (typeof target === "number" ? target : target.move) === goal),
    );
    if (focused) this.focus();
  }

  focus() {
    this.#cursor?.button.focus({ preventScroll: true });
  }

  /** @param {string} key @returns {boolean} whether it was an arrow key */
  step(key) {
    if (!(key in KEY_STEPS) || !this.#cursor) return false;
    const [x, y] = [this.#cursor.x + KEY_STEPS[key][0], this.#cursor.y + KEY_STEPS[key][1]];
    this.#setCursor(this.#slots.find((slot) => slot.x === x && slot.y === y));
    this.focus();
    this.#listener.hover(this.#cursor.target);
    return true;
  }

  /** @param {Slot | undefined} slot */
  #setCursor(slot) {
    if (!slot) return;
    if (this.#cursor) this.#cursor.button.tabIndex = -1;
    slot.button.tabIndex = 0;
    this.#cursor = slot;
  }

  /** None in the corners. @param {import("./geometry.js").Layout} layout @param {number} x @param {number} y */
  #button(layout, x, y) {
    const [column, row] = layout.spotAt(x, y);
    const [inColumn, inRow] = [
      Math.min(Math.max(column, 0), COLUMNS - 1),
      Math.min(Math.max(row, 0), ROWS - 1),
    ];
    if (column !== inColumn && row !== inRow) return null;
    const onBoard = column === inColumn && row === inRow;
    const target = onBoard ? row * COLUMNS + column : shiftBetween([column, row], [inColumn, inRow]);
    const button = h("button", { type: "button", tabindex: -1 });
    if (typeof target === "number") button.dataset.cell = String(target);
    else {
      button.dataset.move = target.move;
      button.className = `mz-arrow ${layout.way(target.side)}`;
      button.append(h("span", {}, target.line.toUpperCase()), icon(layout.way(target.side)));
    }
    const slot = { button, target, x, y };
    button.addEventListener("click", () => {
      this.#setCursor(slot);
      this.#listener.pick(target);
    });
    this.#slots.push(slot);
    return button;
  }

  /** By position, since a finger's events all go to where it came down. @param {PointerEvent} event */
  #targetUnder({ clientX, clientY }) {
    const button = document.elementFromPoint(clientX, clientY)?.closest("button");
    return this.#slots.find((slot) => slot.button === button)?.target ?? null;
  }

  /** @param {PointerEvent} event */
  #pointerMoves(event) {
    const [target, press] = [this.#targetUnder(event), this.#press];
    if (!press) return event.pointerType === "mouse" && this.#listener.hover(target);
    const far = Math.hypot(event.clientX - press.x, event.clientY - press.y) >= DRAG_DISTANCE;
    if (typeof target !== "number" || target === press.last || !(far || target === press.cell)) return;
    press.last = target;
    this.#listener.drag(press.cell, target, false);
  }

  #release() {
    const press = this.#press;
    this.#press = undefined;
    if (press && press.last !== press.cell) this.#listener.drag(press.cell, press.last, true);
  }
}
