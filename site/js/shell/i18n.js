// Polish and English. The format of a message is described in `karczma/messages.py`.
import { signal } from "@preact/signals";
import { appUrl } from "./build.js";

/** @typedef {"pl" | "en"} Language @typedef {Record<string, string | number>} Values */

/** @typedef {Record<string, string | Record<string, string>>} Messages */

/** A component that words anything is drawn again when this changes. */
const spoken = signal({ language: /** @type {Language} */ ("en"), messages: /** @type {Messages} */ ({}) });
/** @type {Promise<void>} */
let loading = Promise.resolve();
/** @type {Intl.PluralRules | undefined} made when first needed, since that takes some milliseconds */
let plurals;

export function language() {
  return spoken.value.language;
}

/** @param {Language} chosen */
export function switchLanguage(chosen) {
  const fetched = fetch(`${appUrl}messages.${chosen}.json`).then((response) => response.json());
  const switched = Promise.all([fetched, loading]).then(([messages]) => {
    plurals = undefined;
    document.documentElement.lang = chosen;
    spoken.value = { language: chosen, messages };
  });
  loading = switched.catch(() => undefined);
  return switched;
}

export function languageLoaded() {
  return loading;
}

/** @param {number} count */
function pluralForm(count) {
  plurals ??= new Intl.PluralRules(language());
  return plurals.select(count);
}

/**
 * @param {string} key
 * @param {Values} [values]
 * @returns {string}
 */
export function t(key, values = {}) {
  const message = spoken.value.messages[key];
  const text = typeof message === "object" ? message[pluralForm(Number(values.count))] : message;
  if (text === undefined) {
    console.error(`No message for ${key}`);
    return key;
  }
  return text.replace(/\{(?:([\w.]+)\*)?(\w+)\}/g, (_, prefix, name) => {
    const value = values[name];
    if (prefix) return t(prefix + value, values);
    return typeof value === "number" ? formatNumber(value) : String(value);
  });
}

/** @type {Map<string, Intl.NumberFormat>} */
const numberFormats = new Map();

/**
 * With a true minus sign, and the language's separators.
 * @param {number} value @param {Intl.NumberFormatOptions} [options]
 */
export function formatNumber(value, options) {
  // Both languages write these plainly, and the first formatter costs a page's start some 20 ms.
  if (!options && Number.isInteger(value) && value >= 0 && value < 1000) return String(value);
  const key = language() + JSON.stringify(options);
  const format = numberFormats.get(key) ?? new Intl.NumberFormat(language(), options);
  numberFormats.set(key, format);
  return format.format(value).replace("-", "−");
}

/** @param {number} share from 0 to 1 @param {number} [digits] */
export function formatPercent(share, digits = 0) {
  return formatNumber(share, { style: "percent", maximumFractionDigits: digits });
}

/** @param {string} localTime `2026-12-25` or `2026-12-25T18:30:00` @param {Intl.DateTimeFormatOptions} [parts] */
export function formatDate(localTime, parts = { dateStyle: "medium" }) {
  const day = new Date(`${localTime.slice(0, 10)}T12:00`);
  return day.toLocaleDateString(language() === "en" ? "en-GB" : "pl", parts);
}
