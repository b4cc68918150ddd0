// The chart of a distribution, with the same odds in words and as a table.
import { useState } from "preact/hooks";
import { formatNumber, t } from "../../shell/i18n.js";
import { ledger } from "../../shell/ui/widgets.js";
import { formatChance, formatMean, formatRange, formatSpan } from "./format.js";

/** @typedef {Py.dice.Chart["bars"][number]} Bar */

const MOST_TICKS = 7;

/** The range and the mean, and what is usual if that is known. @param {import("./format.js").Extent & {usual?: number[]}} extent */
export function oddsFacts(extent) {
  const fact = (/** @type {string} */ key, /** @type {string} */ text) => (
    <div>
      <dt>{t(key)}</dt>
      <dd>{text}</dd>
    </div>
  );
  return (
    <dl class="odds-facts">
      {fact("odds.range", formatRange(extent))}
      {extent.mean !== null && fact("odds.mean", formatMean(extent))}
      {extent.usual && fact("odds.usual", formatSpan(extent.usual[0], extent.usual[1]))}
    </dl>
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
  return (
    <svg class="odds-bars" viewBox={`0 0 ${bars.length} 100`} preserveAspectRatio="none" aria-hidden="true">
      <path d={path(false).join("")} />
      <path class="lit" d={path(true).join("")} />
    </svg>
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

/** Its rows are made when it is opened. @param {{chart: Py.dice.Chart}} props */
function OddsTable({ chart: { bars, lowest } }) {
  const [open, setOpen] = useState(false);
  const headings = [t("odds.value"), t("odds.chance"), t("odds.or_more")];
  const row = (/** @type {Bar} */ [from, to, chance, atLeast]) => [
    formatSpan(from, to),
    formatChance(chance, chance === 0 || bars.length === 1),
    formatChance(atLeast, from === lowest),
  ];
  const onToggle = (/** @type {Event} */ { currentTarget }) =>
    setOpen(/** @type {HTMLDetailsElement} */ (currentTarget).open);
  return (
    <details class="odds-table" onToggle={onToggle}>
      <summary>{t("odds.table")}</summary>
      {open && ledger(t("odds.table"), headings, bars.map(row))}
    </details>
  );
}

/** How far across its element the pointer is. @param {MouseEvent} event */
function shareAt({ clientX, currentTarget }) {
  const box = /** @type {HTMLElement} */ (currentTarget).getBoundingClientRect();
  return Math.min(0.999, Math.max(0, (clientX - box.left) / box.width));
}

/**
 * @param {object} props
 * @param {Py.dice.Chart} props.chart
 * @param {string} props.name what it shows the odds of
 * @param {boolean} [props.downwards] lights the bars up to the mark, not from it on
 * @param {(value: number) => void} [props.onPick] for a click on a bar
 */
export function OddsChart({ chart, name, downwards = false, onPick }) {
  const [pointed, setPointed] = useState(/** @type {number | null} */ (null));
  const { bars, mark, usual, check } = chart;
  const [low, width] = [bars[0][0], bars[0][1] - bars[0][0] + 1];
  const high = bars[bars.length - 1][1];
  const barAt = (/** @type {number} */ share) => bars[Math.floor(share * bars.length)];
  /** @param {string} look @param {number} value */
  const label = (look, value) => {
    const left = `${(100 * (value - low + 0.5)) / (bars.length * width)}%`;
    return (
      <span class={look} style={{ left }}>
        <span>{formatNumber(value)}</span>
      </span>
    );
  };
  const readout = (/** @type {number} */ share) => {
    const [from, to, chance] = barAt(share);
    const text = `${formatSpan(from, to)}: ${formatChance(chance, chance === 0 || bars.length === 1)}`;
    return (
      <span class="odds-readout" style={{ "--share": `${100 * share}%` }}>
        {text}
      </span>
    );
  };
  const isLit = (/** @type {Bar} */ [from, to]) =>
    check
      ? to >= (check.low ?? to) && from <= (check.high ?? from)
      : !!mark && (downwards ? from <= mark.value : to >= mark.value);
  const words = { name, range: formatRange(chart), mean: formatMean(chart), usual: formatSpan(...usual) };
  const plot = (
    <div
      class={`odds-plot ${onPick ? "pickable" : ""}`}
      role="img"
      aria-label={t("odds.described", words)}
      onPointerMove={(/** @type {MouseEvent} */ event) => setPointed(shareAt(event))}
      onPointerLeave={() => setPointed(null)}
      onClick={(/** @type {MouseEvent} */ event) => onPick?.(barAt(shareAt(event))[0])}
    >
      {drawBars(bars, isLit)}
      {ticks(low, high).map((value) => label("odds-tick", value))}
      {pointed !== null && readout(pointed)}
      {mark && mark.value >= low && mark.value <= high && label("odds-mark", mark.value)}
    </div>
  );
  return (
    <div class="odds-chart">
      {plot}
      <OddsTable chart={chart} />
    </div>
  );
}
