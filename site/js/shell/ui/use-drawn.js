// A part of a component that is left alone while what it shows stays the same.
import { useMemo } from "preact/hooks";

/** @typedef {() => import("preact").ComponentChildren} Draw */

/** @param {{draw: Draw}} props */
function Drawn({ draw }) {
  return draw();
}

/**
 * `useMemo` alone would not do: Preact skips an unchanged component, but walks through unchanged elements.
 * @param {Draw} draw @param {unknown[]} inputs
 */
export function useDrawn(draw, inputs) {
  return useMemo(() => <Drawn draw={draw} />, inputs);
}
