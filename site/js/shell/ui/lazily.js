// For a dialog whose script is fetched when it is first opened.
import { report } from "./toast.js";

/** Those being fetched: a second press meanwhile must not open a second one. @type {Set<unknown>} */
const coming = new Set();

/**
 * @template {unknown[]} Parameters
 * @param {() => Promise<(...parameters: Parameters) => unknown>} load
 * @returns {(...parameters: Parameters) => Promise<unknown>}
 */
export function lazily(load) {
  return async (...parameters) => {
    if (coming.has(load)) return;
    coming.add(load);
    try {
      await (await load())(...parameters);
    } catch (error) {
      report(error);
    } finally {
      coming.delete(load);
    }
  };
}
