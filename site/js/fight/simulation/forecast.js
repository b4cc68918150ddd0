// What came of playing the fight many times.
import { formatPercent, t } from "../../shell/i18n.js";
import { icon } from "../../shell/ui/icons.js";
import { ledger } from "../../shell/ui/widgets.js";
import { EMBLEMS } from "../pictures.js";
import { sideName } from "../sides.js";

/** @type {Record<Py.fight.Forecast["verdict"], string>} */
export const VERDICT_PICTURES = {
  easy: "gi:beer-stein",
  favourable: "gi:laurels",
  even: "gi:scales",
  deadly: "gi:skull-crossed-bones",
  hopeless: "gi:grim-reaper",
};

/** A sample shows nothing to be certain, or impossible. @param {number} count @param {number} games */
export function formatShare(count, games) {
  const share = count / games;
  if (share < 0.01) return `<\u00a0${formatPercent(0.01)}`;
  return share > 0.99 ? `>\u00a0${formatPercent(0.99)}` : formatPercent(share);
}

/** @param {Py.fight.Forecast} forecast */
function sideChances({ wins, draws, games }) {
  const parts = [
    ...wins.map(([side, count]) => ({ side, count, name: sideName(side) })),
    ...(draws >= games / 200 ? [{ side: undefined, count: draws, name: t("deadly.draws") }] : []),
  ];
  const stretch = parts.map(({ side, count }) => <i data-side={side} style={{ flexGrow: count }} />);
  const legend = parts.map(({ side, count, name }) => (
    <li data-side={side}>
      {side !== undefined && icon(EMBLEMS[side])}
      {name} <b>{formatShare(count, games)}</b>
    </li>
  ));
  return (
    <>
      <div class="dl-bar">{stretch}</div>
      <ul class="dl-sides row" aria-label={t("deadly.chances")}>
        {legend}
      </ul>
    </>
  );
}

/** @param {number} count @param {number} games @param {string} look */
function risk(count, games, look) {
  return (
    <span class={`dl-risk ${look}`} style={{ "--share": `${(100 * count) / games}%` }}>
      <i />
      {formatShare(count, games)}
    </span>
  );
}

/** @param {Py.fight.Forecast} forecast */
export function forecastView(forecast) {
  const { verdict, party, games, rounds, risks, immune } = forecast;
  const wins = forecast.wins.find(([side]) => side === party)?.[1] ?? 0;
  const rows = risks.map(({ name, fell, died }) => [
    name,
    risk(fell, games, "falls"),
    risk(died, games, "dies"),
  ]);
  return (
    <>
      <div class={`dl-verdict beside ${verdict}`} role="status">
        {icon(VERDICT_PICTURES[verdict])}
        <div>
          <h3>{t(`deadly.verdict.${verdict}`)}</h3>
          <p>
            {t("deadly.wins", { side: sideName(party), wins, games })}{" "}
            {t(rounds[1] > rounds[0] ? "deadly.length" : "deadly.length_sure", {
              usual: rounds[0],
              late: rounds[1],
            })}
          </p>
        </div>
      </div>
      {sideChances(forecast)}
      {immune.length > 0 && (
        <p class="dl-warning">
          {icon("gi:hazard-sign")}
          {t("deadly.immune", { names: immune.join(", ") })}
        </p>
      )}
      {ledger(t("deadly.risks"), [t("deadly.who"), t("deadly.falls"), t("deadly.dies")], rows)}
      <p class="hint">
        {t("deadly.risks_hint")} {t("deadly.left_out")}
      </p>
    </>
  );
}
