// Health over the course of a game.
import { formatNumber, t } from "../../shell/i18n.js";
import { describeMove } from "../art.js";

const WIDTH = 420;
const HEIGHT = 120;
const MARGIN = { left: 26, right: 8, top: 9, bottom: 9 };

/** @param {Py.scoundrel.EndingView} ending @param {number} maxHealth */
export function healthChart({ healths, moves }, maxHealth) {
  const lowest = Math.min(0, ...healths);
  const x = (/** @type {number} */ turn) =>
    MARGIN.left + (turn * (WIDTH - MARGIN.left - MARGIN.right)) / moves.length;
  const y = (/** @type {number} */ health) =>
    MARGIN.top + ((maxHealth - health) * (HEIGHT - MARGIN.top - MARGIN.bottom)) / (maxHealth - lowest);
  const line = healths.map((health, turn) => `${x(turn)},${y(health)}`).join(" ");
  const scale = [0, maxHealth].flatMap((level) => (
    <>
      <line x1={x(0)} x2={x(moves.length)} y1={y(level)} y2={y(level)} />
      <text x={MARGIN.left - 6} y={y(level) + 4}>
        {level}
      </text>
    </>
  ));
  const marks = moves.map((move, turn) => {
    const look = move.change > 0 ? "gain" : "loss";
    return move.change ? (
      <circle class={look} cx={x(turn + 1)} cy={y(healths[turn + 1])} r={3}>
        <title>{describeMove(move)}</title>
      </circle>
    ) : null;
  });
  const label = `${t("scoundrel.end.chart")}: ${healths.map((health) => formatNumber(health)).join(", ")}`;
  return (
    <figure class="sc-chart">
      <figcaption>{t("scoundrel.end.chart")}</figcaption>
      <svg viewBox={`0 0 ${WIDTH} ${HEIGHT}`} role="img" aria-label={label}>
        <polygon points={`${x(0)},${y(0)} ${line} ${x(moves.length)},${y(0)}`} />
        {scale}
        <polyline points={line} />
        {marks}
      </svg>
    </figure>
  );
}
