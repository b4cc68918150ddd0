// What is typed and not yet in a record. It is written at each key, since a reload will not wait for Python.
import { DRAFT, readItem, writeItem } from "./browser.js";

/** @type {Map<string, string | null>} those that differ from what storage holds */
const held = new Map();

/** @param {string} key */
export function readDraft(key) {
  return held.has(key) ? (held.get(key) ?? null) : readItem(DRAFT + key);
}

/**
 * @param {string} key @param {string | null} text
 * @param {{keepStored?: boolean}} [options] leave the stored draft for a reload to find
 */
export function saveDraft(key, text, { keepStored = false } = {}) {
  if (!keepStored && writeItem(DRAFT + key, text)) held.delete(key);
  else held.set(key, text);
}

export function hasUnstoredDrafts() {
  return [...held.values()].some((text) => text !== null);
}

/** Call it when everything that waited for room has been stored. */
export function storeHeldDrafts() {
  for (const [key, text] of [...held]) saveDraft(key, text);
}

/** Before everything is erased. */
export function forgetDrafts() {
  held.clear();
}
