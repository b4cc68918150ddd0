// Odds in words.
import { formatNumber, formatPercent, t } from "../../shell/i18n.js";

/** @typedef {Omit<Py.dice.Outline, "expression" | "note">} Extent */

const FINEST_SHARE = 1e-5;

/** @param {number} low @param {number} high */
export function formatSpan(low, high) {
  return low === high ? formatNumber(low) : t(low < 0 ? "odds.span_words" : "odds.span", { low, high });
}

/** @param {Extent} extent */
export function formatRange({ lowest, highest }) {
  if (lowest === null) return highest === null ? t("odds.unbounded") : t("odds.up_to", { high: highest });
  return highest === null ? t("odds.from", { low: lowest }) : formatSpan(lowest, highest);
}

/** @param {Extent} extent */
export const formatMean = ({ mean }) =>
  formatNumber(mean ?? 0, { maximumFractionDigits: 2, signDisplay: "negative" });

/** Never rounds to 0% or 100%. @param {number} share @param {boolean} [exact] whether a 0 or a 1 is truly so */
export function formatChance(share, exact = false) {
  if (exact) return formatPercent(share);
  if (share < FINEST_SHARE) return t("odds.under", { chance: formatPercent(FINEST_SHARE, 3) });
  if (share > 1 - FINEST_SHARE) return t("odds.over", { chance: formatPercent(1 - FINEST_SHARE, 3) });
  const margin = Math.min(share, 1 - share);
  return formatPercent(share, margin < 0.001 ? 3 : margin < 0.01 ? 2 : 1);
}

/** `1 in 40`, for a chance small enough to be thought of so. @param {number} share */
export function formatOneIn(share) {
  if (share > 0.1) return "";
  if (!share) return t("odds.rarer");
  return t("odds.one_in", { count: formatNumber(Math.round(1 / share), { maximumSignificantDigits: 3 }) });
}
