// Accuracy over time, and the habit that costs the most.

import { formatDate, t } from "../../shell/i18n.js";
import { archway } from "../art.js";
import { Chart } from "../coach/chart.js";
import { accuracySeal } from "./seal.js";

/** @type {Record<Py.scoundrel.CostliestHabit["habit"], [picture: string, suit: string]>} */
const HABITS = {
  faces_bad_rooms: ["gi:dungeon-gate", "S"],
  avoids_good_rooms: ["gi:run", "C"],
  wears_weapon: ["gi:shattered-sword", "D"],
  spares_weapon: ["gi:fist", "H"],
  wastes_potions: ["gi:broken-bottle", "H"],
  swaps_weapon: ["gi:switch-weapon", "D"],
  leaves_wrong_card: ["gi:card-pick", "S"],
  wrong_order: ["gi:card-exchange", "C"],
};

/** @param {Py.scoundrel.ChartedGame[]} games */
function accuracyChart(games) {
  const across = (/** @type {number} */ index) => (100 * (index + 0.5)) / games.length;
  const trend = games.map((game, index) => `${across(index)},${100 - game.trend}`).join(" ");
  const dots = games.map(({ won, accuracy, ended }, index) => (
    <i
      class={won ? "won" : "lost"}
      title={`${formatDate(ended)}: ${accuracy}`}
      style={{ left: `${across(index)}%`, bottom: `${accuracy}%` }}
    />
  ));
  const label = `${t("coach.progress.chart")}: ${games.map(({ accuracy }) => accuracy).join(", ")}`;
  const keys = ["won", "lost", "trend"].map((key) => <span class={key}>{t(`coach.progress.${key}`)}</span>);
  const dates = [games[0], games[games.length - 1]].map(({ ended }) => <span>{formatDate(ended)}</span>);
  return (
    <Chart title={t("coach.progress.chart")} keys={keys} look="sc-trend">
      <div class="coach-plot" role="img" aria-label={label}>
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
          <polygon points={`${across(0)},100 ${trend} ${across(games.length - 1)},100`} />
          <polyline points={trend} />
        </svg>
        {dots}
      </div>
      <div class="sc-trend-dates">{dates}</div>
    </Chart>
  );
}

/** @param {Py.scoundrel.CostliestHabit} found @param {number} count the games that it was drawn from */
function habitCard({ habit, cost, games }, count) {
  const [picture, suit] = HABITS[habit];
  return (
    <section class={`sc-habit sc-pictured suit-${suit}`}>
      {archway(picture)}
      <h3>
        <small>{t("coach.habit")}</small> {t(`coach.habit.${habit}`)}
      </h3>
      <p>
        {t(`coach.habit.${habit}.advice`)}{" "}
        <small>{t(count > 1 ? "coach.habit.cost" : "coach.habit.cost.only", { cost, games, count })}</small>
      </p>
    </section>
  );
}

/** @param {Py.scoundrel.Ranking} ranking */
export function progress({ chart, habit }) {
  const latest = chart.at(-1);
  if (!latest) return null;
  return (
    <div class="sc-progress">
      {accuracySeal(latest.trend)}
      {accuracyChart(chart)}
      {habit && habitCard(habit, chart.length)}
    </div>
  );
}
