// The chart of a distribution, with the same odds in words and as a table.
import { fill, h, svg } from "../shell/dom.js";
import { formatNumber, formatPercent, t } from "../shell/i18n.js";
import { ledger } from "../shell/widgets.js";

/**
 * @typedef {{lowest: number | null, highest: number | null, mean: number}} Extent
 * @typedef {[from: number, to: number, chance: number, atLeast: number]} Bar
 * @typedef {{value: number, at_least: number, at_most: number, percentile: number, possible: boolean, certain: boolean}} Mark
 * @typedef {Extent & {usual: number[], bars: Bar[], mark: Mark | null}} Chart
 */

const FINEST_SHARE = 1e-5;
const MOST_TICKS = 7;

/** @param {number} low @param {number} high */
export function formatSpan(low, high) {
  return low === high ? formatNumber(low) : t(low < 0 ? "odds.span_words" : "odds.span", { low, high });
}

/** @param {Extent} extent */
function formatRange({ lowest, highest }) {
  if (lowest === null) return highest === null ? t("odds.unbounded") : t("odds.up_to", { high: highest });
  return highest === null ? t("odds.from", { low: lowest }) : formatSpan(lowest, highest);
}

/** @param {Extent} extent */
const formatMean = ({ mean }) => formatNumber(mean, { maximumFractionDigits: 2, signDisplay: "negative" });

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

/** The range and the mean, and what is usual if that is known. @param {Extent & {usual?: number[]}} extent */
export function oddsFacts(extent) {
  const fact = (/** @type {string} */ key, /** @type {string} */ text) =>
    h("div", {}, h("dt", {}, t(key)), h("dd", {}, text));
  return h(
    "dl",
    { class: "odds-facts" },
    fact("odds.range", formatRange(extent)),
    fact("odds.mean", formatMean(extent)),
    extent.usual && fact("odds.usual", formatSpan(extent.usual[0], extent.usual[1])),
  );
}

/** The bars alone. @param {Bar[]} bars @param {(bar: Bar) => boolean} isLit */
export function drawBars(bars, isLit) {
  const tallest = Math.max(...bars.map(([, , chance]) => chance));
  const gap = bars.length > 40 ? 0.06 : 0.09;
  const path = (/** @type {boolean} */ lit) =>
    bars.map((bar, index) => {
      const height = bar[2] && isLit(bar) === lit ? Math.max(1, (100 * bar[2]) / tallest) : 0;
      return height ? `M${index + gap} 100v${-height}h${1 - 2 * gap}v${height}z` : "";
    });
  return svg(
    "svg",
    {
      class: "odds-bars",
      viewBox: `0 0 ${bars.length} 100`,
      preserveAspectRatio: "none",
      "aria-hidden": true,
    },
    svg("path", { d: path(false).join("") }),
    svg("path", { class: "lit", d: path(true).join("") }),
  );
}

/** Round values along the axis. @param {number} low @param {number} high */
function ticks(low, high) {
  const most = Math.max(-low, high) > 9999 ? MOST_TICKS - 2 : MOST_TICKS;
  const least = Math.max(1, (high - low + 1) / most);
  const power = 10 ** Math.floor(Math.log10(least));
  const step = power * ([1, 2, 5].find((factor) => factor * power >= least) ?? 10);
  const first = Math.ceil(low / step) * step;
  return Array.from({ length: Math.floor((high - first) / step) + 1 }, (_, index) => first + index * step);
}

/** Its rows are made when it is opened. @param {Chart} chart */
function oddsTable({ bars, lowest }) {
  const headings = [t("odds.value"), t("odds.chance"), t("odds.or_more")];
  const row = (/** @type {Bar} */ [from, to, chance, atLeast]) => [
    formatSpan(from, to),
    formatChance(chance, chance === 0 || bars.length === 1),
    formatChance(atLeast, from === lowest),
  ];
  const rows = h("div");
  const ontoggle = () => fill(rows, ledger(t("odds.table"), headings, bars.map(row)));
  return h("details", { class: "odds-table", ontoggle }, h("summary", {}, t("odds.table")), rows);
}

/**
 * @param {Chart} chart
 * @param {string} name what it shows the odds of
 * @param {object} [options]
 * @param {boolean} [options.downwards] lights the bars up to the mark, not from it on
 * @param {(value: number) => void} [options.onPick] for a click on a bar
 */
export function oddsChart(chart, name, { downwards = false, onPick } = {}) {
  const { bars, mark, usual } = chart;
  const [low, width] = [bars[0][0], bars[0][1] - bars[0][0] + 1];
  const high = bars[bars.length - 1][1];
  /** @param {string} look @param {number} value */
  const label = (look, value) => {
    const left = `${(100 * (value - low + 0.5)) / (bars.length * width)}%`;
    return h("span", { class: look, style: { left } }, h("span", {}, formatNumber(value)));
  };
  const isLit = (/** @type {Bar} */ [from, to]) =>
    !!mark && (downwards ? from <= mark.value : to >= mark.value);
  const words = {
    name,
    range: formatRange(chart),
    mean: formatMean(chart),
    usual: formatSpan(usual[0], usual[1]),
  };
  const readout = h("span", { class: "odds-readout" });
  const plot = h(
    "div",
    { class: `odds-plot ${onPick ? "pickable" : ""}`, role: "img", "aria-label": t("odds.described", words) },
    drawBars(bars, isLit),
    ticks(low, high).map((value) => label("odds-tick", value)),
    mark && mark.value >= low && mark.value <= high && label("odds-mark", mark.value),
    readout,
  );
  /** @param {MouseEvent} event */
  const shareAt = ({ clientX }) => {
    const box = plot.getBoundingClientRect();
    return Math.min(0.999, Math.max(0, (clientX - box.left) / box.width));
  };
  const barAt = (/** @type {MouseEvent} */ event) => bars[Math.floor(shareAt(event) * bars.length)];
  plot.addEventListener("pointermove", (event) => {
    const [from, to, chance] = barAt(event);
    readout.textContent = `${formatSpan(from, to)}: ${formatChance(chance, chance === 0 || bars.length === 1)}`;
    readout.style.setProperty("--share", `${100 * shareAt(event)}%`);
  });
  plot.addEventListener("pointerleave", () => readout.replaceChildren());
  plot.addEventListener("click", (event) => onPick?.(barAt(event)[0]));
  return h("div", { class: "odds-chart" }, plot, oddsTable(chart));
}
