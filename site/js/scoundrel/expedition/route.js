// Where the expedition stands: the five floors and the boss, the bar over the table, and the whole of it in words.
import { t } from "../../shell/i18n.js";
import { openDialog } from "../../shell/ui/dialog.js";
import { icon } from "../../shell/ui/icons.js";
import { pictureOf, strengthOf } from "../art.js";
import { medallion, nameRun, traitMedallion, traitName, traitText } from "./traits.js";

/** @typedef {Py.scoundrel.RunView} Run */

/** @param {Run} run */
export function bossOf({ boss }) {
  const [card, suit] = [boss[0], boss[0].slice(-1)];
  return {
    sign: medallion(pictureOf(card), suit),
    name: t(`scoundrel.card.${card}`),
    text: `${t("expedition.boss", { strengths: boss.map(strengthOf).join(", ") })} ${t(`expedition.card.${suit}`)}`,
  };
}

/** The floors as a path. @param {Run} run @param {number} [marked] the floor to point at, from 1 */
export function routePath(run, marked = run.depth) {
  const boss = bossOf(run);
  const stops = run.floors.map(({ twist, points }, index) => {
    const fell = run.outcome === "lost" && index + 1 === run.depth;
    return (
      <li
        key={twist.name}
        class={points === null ? (fell ? "fell" : "") : "cleared"}
        aria-current={run.outcome === "playing" && index + 1 === marked ? "step" : undefined}
      >
        {traitMedallion(twist)}
        <small>{traitName(twist)}</small>
        {points !== null && <b>{`+${points}`}</b>}
        {fell && (
          <b role="img" aria-label={t("scoundrel.end.lost")}>
            {icon("gi:death-skull")}
          </b>
        )}
      </li>
    );
  });
  return (
    <ol class="ex-route" aria-label={t("expedition.route")}>
      {stops}
      <li class={`boss ${run.outcome === "won" ? "cleared" : ""}`}>
        {boss.sign}
        <small>{boss.name}</small>
      </li>
    </ol>
  );
}

/** @param {import("preact").ComponentChildren} sign @param {string} name @param {string} text */
export function entry(sign, name, text) {
  return (
    <div key={name} class="sc-entry">
      {sign}
      <p>
        <b>{name}</b> {text}
      </p>
    </div>
  );
}

/** @param {Py.scoundrel.TraitView} trait */
export function traitEntry(trait, name = traitName(trait)) {
  return entry(traitMedallion(trait), name, traitText(trait));
}

/** @param {Run} run */
export function openMap(run) {
  const boss = bossOf(run);
  const floors = run.floors.map(({ twist }, index) =>
    traitEntry(twist, t("expedition.floor.named", { number: index + 1, twist: twist.name })),
  );
  const rank = run.ranks[run.ranks.length - 1];
  const body = (
    <>
      <section>
        <h3>{t("expedition.kit")}</h3>
        {[run.hero, ...run.boons].map((trait) => traitEntry(trait))}
        {entry(medallion("gi:laurels", "D"), traitName(rank), run.ranks.map(traitText).join(" "))}
      </section>
      <section>
        <h3>{t("expedition.route")}</h3>
        {floors}
        {entry(boss.sign, boss.name, boss.text)}
      </section>
    </>
  );
  openDialog({ title: nameRun(run), body, look: "wide ex-map" });
}

/** This floor's twist, always in view, between the route and the hero's kit. @param {Run} run */
export function routeBar(run) {
  const { twist } = run.floors[run.depth - 1];
  return (
    <div class="ex-bar">
      {routePath(run)}
      {traitEntry(twist)}
      <button
        type="button"
        class="ex-kit beside"
        aria-label={t("expedition.map")}
        onClick={() => openMap(run)}
      >
        {[run.hero, ...run.boons].map(traitMedallion)}
      </button>
    </div>
  );
}
