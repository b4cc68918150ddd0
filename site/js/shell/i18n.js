// Polish and English. The format of a message is described in `karczma/messages.py`.

/** @typedef {"pl" | "en"} Language @typedef {Record<string, string | number>} Values */

/** @type {Record<string, string | Record<string, string>>} */
let messages = {};
/** @type {Language} */
let current = "en";
/** @type {Intl.PluralRules | undefined} made when first needed, since that takes some milliseconds */
let plurals;

export function language() {
  return current;
}

/** @param {Language} chosen */
export function useLanguage(chosen) {
  messages = JSON.parse(BUNDLED.messages[chosen]);
  current = chosen;
  plurals = undefined;
  document.documentElement.lang = chosen;
}

/** @param {number} count */
function pluralForm(count) {
  plurals ??= new Intl.PluralRules(current);
  return plurals.select(count);
}

/**
 * @param {string} key
 * @param {Values} [values]
 * @returns {string}
 */
export function t(key, values = {}) {
  const message = messages[key];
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
  const key = current + JSON.stringify(options);
  const format = numberFormats.get(key) ?? new Intl.NumberFormat(current, options);
  numberFormats.set(key, format);
  return format.format(value).replace("-", "−");
}

/** @param {number} share from 0 to 1 @param {number} [digits] */
export function formatPercent(share, digits = 0) {
  return formatNumber(share, { style: "percent", maximumFractionDigits: digits });
}

/** @param {string} localTime `2026-12-25` or `2026-12-25T18:30:00` */
export function formatDate(localTime) {
  const day = new Date(`${localTime.slice(0, 10)}T12:00`);
  return day.toLocaleDateString(current === "en" ? "en-GB" : current, { dateStyle: "medium" });
}
