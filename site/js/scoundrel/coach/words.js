// How the coach names moves and chances.
import { formatPercent, t } from "../../shell/i18n.js";

/** @param {import("../types.js").Move} move */
export function nameMove({ how, card }) {
  return t(`coach.move.${how}`, { card: card ?? "", value: Number.parseInt(card ?? "0", 10) });
}

/** @param {number} value */
export function percent(value) {
  return formatPercent(value / 100);
}

/** @param {import("./types.js").Rated[]} options */
export function chanceNotes(options) {
  return Object.fromEntries(options.map((option) => [option.move, percent(option.percent)]));
}
