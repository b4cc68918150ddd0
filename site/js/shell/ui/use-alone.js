// For a form or a dialog in which a second press, made while Python works on the first, would do a thing twice.
import { useRef } from "preact/hooks";
import { report } from "./toast.js";

/** Runs an action unless another is still running, and reports its failure. */
export function useAlone() {
  const isBusy = useRef(false);
  return async (/** @type {() => Promise<unknown>} */ act) => {
    if (isBusy.current) return;
    isBusy.current = true;
    await act().catch(report);
    isBusy.current = false;
  };
}
