// The chance to win, move by move. The whole plot is a slider that picks a move.
import { Scrubber } from "../../game/scrubber.js";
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
  const keys = [
    mistakes.length > 0 && <span class="coach-key-drop">{t("coach.chart.mistake")}</span>,
    doomed && <span class="coach-key-doomed">{t("coach.chart.doomed")}</span>,
  ];
  return (
    <Chart title={t("coach.chart")} keys={keys} nameLevel={percent}>
      <div class="coach-plot" style={{ "--thumb": across(1) }}>
        {doomed}
        <span class="coach-cursor" style={{ left: across(picked) }} />
        {drawing}
        {pins}
        <Scrubber
          label={t("coach.chart")}
          words={`${t("coach.turn", { number: picked + 1 })}: ${nameMove(played)}, ${percent(played.percent)}`}
          max={turns.length - 1}
          value={picked}
          onPick={onPick}
          autofocus
        />
      </div>
    </Chart>
  );
}

/**
 * The caption and the scale from 0 to 100 beside a `coach-plot`.
 * @typedef {import("preact").ComponentChildren} Children
 * @param {{title: string, keys: Children, nameLevel?: (level: number) => string, look?: string, children: Children}} props
 */
export function Chart({ title, keys, nameLevel = String, look = "", children }) {
  const scale = [100, 50, 0].map((level) => <span>{nameLevel(level)}</span>);
  return (
    <figure class={`coach-chart ${look}`}>
      <figcaption>
        <b>{title}</b>
        {keys}
      </figcaption>
      <div class="coach-scale" aria-hidden="true">
        {scale}
      </div>
      {children}
    </figure>
  );
}
