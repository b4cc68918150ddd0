// The texts of a form that is not yet sent. They outlast closing it, a reload and a new version of the site.
import { useMemo, useState } from "preact/hooks";
import { readDraft, saveDraft } from "../shell/storage/drafts.js";

/** @typedef {Record<string, string>} Texts */

/** @param {string} key @returns {Texts} */
export function storedFields(key) {
  try {
    const entries = Object.entries(JSON.parse(readDraft(key) ?? "{}"));
    return Object.fromEntries(entries.filter(([, text]) => typeof text === "string"));
  } catch {
    return {};
  }
}

/**
 * @param {string} key
 * @returns {[texts: Texts, change: (changes: Record<string, string | undefined> | null) => Texts]} a field
 *   set to undefined is forgotten, and null forgets them all
 */
export function useTypedFields(key) {
  const [, redraw] = useState({});
  // Another tab may store the same draft. What is sent must be what this one shows.
  const own = useMemo(() => ({ texts: storedFields(key) }), [key]);
  const change = (/** @type {Record<string, string | undefined> | null} */ changes) => {
    const text = JSON.stringify(changes ? { ...own.texts, ...changes } : {});
    own.texts = JSON.parse(text);
    saveDraft(key, text === "{}" ? null : text);
    redraw({});
    return own.texts;
  };
  return [own.texts, change];
}
