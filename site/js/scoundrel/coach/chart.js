// The chance to win, move by move. The whole plot is a slider that picks a move.
import { t } from "../../shell/i18n.js";
import { icon } from "../../shell/ui/icons.js";
import { nameMove, percent } from "./words.js";

/** Where in a move's width the player's choice has had its effect. The rest is the luck of the deal. */
const CHOICE_SHARE = 0.7;

/** @param {Py.scoundrel.ReviewView} review @param {number} picked @param {(turn: number) => void} onPick */
export function chanceChart({ turns, mistakes, hindsight, outcome }, picked, onPick) {
  const across = (/** @type {number} */ turn) => `${(100 * turn) / turns.length}%`;
  const choices = turns.map(
    ({ advice: { best }, played }, turn) =>
      `${turn},${100 - best.percent} ${turn + CHOICE_SHARE},${100 - played.percent}`,
  );
  const line = `${choices.join(" ")} ${turns.length},${outcome === "won" ? 0 : 100}`;
  const drawing = (
    <svg viewBox={`0 0 ${turns.length} 100`} preserveAspectRatio="none" aria-hidden="true">
      <polygon points={`0,100 ${line} ${turns.length},100`} />
      <polyline points={line} />
      {turns.map(({ mistake }, turn) => mistake && <polyline class="drop" points={choices[turn]} />)}
    </svg>
  );
  const pins = mistakes.map((turn, rank) => {
    const style = { left: across(turn), bottom: `${turns[turn].advice.best.percent}%` };
    return (
      <b class="coach-pin centred" style={style} aria-hidden="true">
        {rank + 1}
      </b>
    );
  });
  const lastChance = hindsight?.proven ? hindsight.turn : null;
  const doomed = lastChance !== null && (
    <span class="coach-doomed" style={{ left: across(lastChance) }}>
      {icon("gi:crystal-ball")}
    </span>
  );
  const { played } = turns[picked];
  const slider = (
    <input
      type="range"
      min={0}
      max={turns.length - 1}
      value={picked}
      autofocus
      aria-label={t("coach.chart")}
      aria-valuetext={`${t("coach.turn", { number: picked + 1 })}: ${nameMove(played)}, ${percent(played.percent)}`}
      style={{ "--thumb": across(1) }}
      onInput={(/** @type {Event} */ event) =>
        onPick(/** @type {HTMLInputElement} */ (event.target).valueAsNumber)
      }
    />
  );
  const scale = [100, 50, 0].map((level) => <span>{percent(level)}</span>);
  return (
    <figure class="coach-chart">
      <figcaption>
        <b>{t("coach.chart")}</b>
        {mistakes.length > 0 && <span class="coach-key-drop">{t("coach.chart.mistake")}</span>}
        {doomed && <span class="coach-key-doomed">{t("coach.chart.doomed")}</span>}
      </figcaption>
      <div class="coach-scale" aria-hidden="true">
        {scale}
      </div>
      <div class="coach-plot">
        {doomed}
        <span class="coach-cursor" style={{ width: across(1), left: across(picked) }} />
        {drawing}
        {pins}
        {slider}
      </div>
    </figure>
  );
}
