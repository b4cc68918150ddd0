// The buttons that lie over the canvas: one for each tile and each arrow. They serve pointer, keys and screen reader alike.
import { COLUMNS, ROWS } from "generated/maze";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { t } from "../../shell/i18n.js";
import { icon } from "../../shell/ui/icons.js";
import { cellWords, shiftWords } from "../words.js";
import { shiftBetween } from "./geometry.js";

/**
 * @typedef {import("./geometry.js").Layout} Layout
 * @typedef {number | import("./geometry.js").Shift} Target a cell, or an arrow
 * @typedef {object} GridControls
 * @property {import("./cursor.js").GridCursor} cursor
 * @property {(target: Target) => void} pick
 * @property {(target: Target | null) => void} hover
 * @property {(from: number, to: number, released: boolean) => void} drag one that is given up ends on its own cell
 */

/** In CSS px: less is a click that slipped. */
const DRAG_DISTANCE = 18;

/** Row by row as they are drawn, with nothing in the corners. @param {Layout} layout @returns {(Target | null)[][]} */
export function targetsOf(layout) {
  const within = (/** @type {number} */ place, /** @type {number} */ count) =>
    Math.min(Math.max(place, 0), count - 1);
  return Array.from({ length: layout.down + 2 }, (_, y) =>
    Array.from({ length: layout.across + 2 }, (_, x) => {
      const [column, row] = layout.spotAt(x - 1, y - 1);
      const [inColumn, inRow] = [within(column, COLUMNS), within(row, ROWS)];
      if (column === inColumn && row === inRow) return row * COLUMNS + column;
      return column === inColumn || row === inRow ? shiftBetween([column, row], [inColumn, inRow]) : null;
    }),
  );
}

/** A cell's number, or an arrow's move. @param {Target} target */
export function nameOf(target) {
  return typeof target === "number" ? target : target.move;
}

/** The letters and numbers round a board that cannot be played on. @param {{layout: Layout}} props */
export function LineNames({ layout }) {
  const name = (/** @type {Target | null} */ target) => (
    <span class="mz-line-name">{typeof target === "object" && target?.line.toUpperCase()}</span>
  );
  const rows = useMemo(() => targetsOf(layout).map((row) => <div>{row.map(name)}</div>), [layout]);
  return (
    <div class="mz-grid" aria-hidden="true">
      {rows}
    </div>
  );
}

/** @param {{view: Py.maze.BoardView, preview?: Py.maze.PreviewView, controls: GridControls, layout: Layout}} props */
export function Grid({ view, preview, controls, layout }) {
  const { cursor } = controls;
  const targets = useMemo(() => targetsOf(layout), [layout]);
  const pointer = usePointer(targets, controls);
  const focused = cursor.place.value;
  useLayoutEffect(() => cursor.moveTo(cursor.place.peek()), [layout]);

  /** @param {Target} target */
  function control(target) {
    const shared = {
      type: /** @type {const} */ ("button"),
      tabindex: nameOf(target) === focused ? 0 : -1,
      // Choosing it again confirms, which the second half of a double tap must not do.
      "data-once": true,
      onClick() {
        cursor.place.value = nameOf(target);
        controls.pick(target);
      },
    };
    if (typeof target === "number")
      return <button {...shared} data-cell={target} aria-label={cellWords(target, view, preview)} />;
    const [way, label] = [layout.way(target.side), shiftWords(target)];
    const open = view.options?.shifts.includes(target.move);
    return (
      <button
        {...shared}
        data-move={target.move}
        class={`mz-arrow ${way} ${open ? "open" : ""} ${target.move === preview?.move ? "chosen" : ""}`}
        aria-label={open ? label : t("maze.say.unavailable", { label })}
      >
        <span>{target.line.toUpperCase()}</span>
        {icon(way)}
      </button>
    );
  }

  const rows = targets.map((row) => (
    <div role="row">
      {row.map((target) => (
        <div role="gridcell">{target !== null && control(target)}</div>
      ))}
    </div>
  ));
  return (
    <>
      <div
        ref={cursor.grid}
        class="mz-grid"
        role="grid"
        aria-label={t("maze.board")}
        aria-describedby="mz-keys"
        {...pointer}
      >
        {rows}
      </div>
      <p id="mz-keys" hidden>
        {t("maze.rules.keys.text")}
      </p>
    </>
  );
}

/** The grid's handlers for hovering and dragging. @param {(Target | null)[][]} targets @param {GridControls} controls */
function usePointer(targets, controls) {
  const press = useRef(
    /** @type {{cell: number, x: number, y: number, last: number, dragged: boolean} | null} */ (null),
  );

  /** By position, since a finger's events all go to where it came down. @param {PointerEvent} event */
  function targetUnder({ clientX, clientY }) {
    const { cell, move } = document.elementFromPoint(clientX, clientY)?.closest("button")?.dataset ?? {};
    const name = cell ? Number(cell) : move;
    return targets.flat().find((target) => target !== null && nameOf(target) === name) ?? null;
  }

  function release(givenUp = false) {
    const ended = press.current;
    press.current = null;
    if (ended?.dragged) controls.drag(ended.cell, givenUp ? ended.cell : ended.last, true);
  }

  return {
    onPointerDown(/** @type {PointerEvent} */ event) {
      const cell = targetUnder(event);
      const held = typeof cell === "number" && event.button === 0;
      press.current = held ? { cell, x: event.clientX, y: event.clientY, last: cell, dragged: false } : null;
    },
    onPointerMove(/** @type {PointerEvent} */ event) {
      const [target, held] = [targetUnder(event), press.current];
      if (!held) return event.pointerType === "mouse" && controls.hover(target);
      const far = Math.hypot(event.clientX - held.x, event.clientY - held.y) >= DRAG_DISTANCE;
      if (typeof target !== "number" || target === held.last || !(far || target === held.cell)) return;
      Object.assign(held, { last: target, dragged: true });
      controls.drag(held.cell, target, false);
    },
    // Or the browser takes a quick drag for a fling, and the next tap for the finger that stops it.
    onTouchMove: (/** @type {TouchEvent} */ event) =>
      event.touches.length === 1 && event.cancelable && event.preventDefault(),
    onPointerUp: () => release(),
    onPointerCancel: () => release(true),
    onPointerLeave(/** @type {PointerEvent} */ event) {
      release();
      if (event.pointerType === "mouse") controls.hover(null);
    },
    onFocusOut(/** @type {FocusEvent} */ { relatedTarget }) {
      const inside = relatedTarget instanceof Node && controls.cursor.grid.current?.contains(relatedTarget);
      if (!inside) controls.hover(null);
    },
  };
}
