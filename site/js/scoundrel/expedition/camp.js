// The camp: the choice of a hero and a rank, and the week's expedition.
import { useEffect, useState } from "preact/hooks";
import { useToday } from "../../game/today.js";
import { t } from "../../shell/i18n.js";
import { icon } from "../../shell/ui/icons.js";
import { button } from "../../shell/ui/widgets.js";
import { archway } from "../art.js";
import { openDeeds } from "../deeds.js";
import { Sheet } from "../table/felt.js";
import { LOOKS, medallion, NUMERALS, traitName, traitText } from "./traits.js";

/** @typedef {import("./controller.js").ExpeditionController} Controller @typedef {Py.scoundrel.Camp} Camp */

/** @param {Camp} camp @param {string} chosen @param {(hero: string) => void} choose */
function heroCards({ heroes, ranks }, chosen, choose) {
  const cards = heroes.map((hero) => {
    const [picture, suit] = LOOKS[hero.name];
    const laurels = t(hero.laurels ? "expedition.laurels" : "expedition.laurels.none", {
      rank: NUMERALS[hero.laurels],
    });
    return (
      <label key={hero.name} class={`sc-pick suit-${suit} ${hero.name === chosen ? "chosen" : ""}`}>
        <input type="radio" name="hero" checked={hero.name === chosen} onChange={() => choose(hero.name)} />
        {archway(picture)}
        <b>{traitName(hero)}</b>
        <span class="sc-pick-text">{traitText(hero)}</span>
        <span class="ex-laurels" role="img" aria-label={laurels} title={laurels}>
          {ranks.map((_, index) => icon("gi:round-star", index < hero.laurels ? "won" : ""))}
        </span>
      </label>
    );
  });
  return (
    <fieldset class="ex-heroes" aria-label={t("expedition.hero")}>
      {cards}
    </fieldset>
  );
}

/** @param {Camp} camp @param {number} chosen @param {(rank: number) => void} choose */
function rankLadder({ ranks, openRank }, chosen, choose) {
  const rungs = ranks.map((trait, index) => {
    const rank = index + 1;
    const shut = rank > openRank;
    return (
      <label key={trait.name} class={rank === chosen ? "chosen" : ""}>
        <input
          type="radio"
          name="rank"
          aria-label={`${NUMERALS[rank]}: ${traitName(trait)}`}
          checked={rank === chosen}
          disabled={shut}
          onChange={() => choose(rank)}
        />
        {shut ? icon("gi:padlock") : NUMERALS[rank]}
      </label>
    );
  });
  const trait = ranks[chosen - 1];
  const more = [
    chosen > 2 && t("expedition.rank.earlier"),
    chosen === openRank && chosen < ranks.length && t("expedition.rank.next"),
  ];
  return (
    <div class="ex-ranks">
      <fieldset aria-label={t("expedition.rank")}>{rungs}</fieldset>
      <p aria-live="polite">
        <b>{traitName(trait)}</b> {[traitText(trait), ...more].filter(Boolean).join(" ")}
      </p>
    </div>
  );
}

/** @param {Controller} expedition @param {Py.scoundrel.WeeklyView} weekly */
function weeklyPanel(expedition, { charter, week, best }) {
  const run = expedition.session.view?.game;
  const running = run?.outcome === "playing" && run.week !== null && run.charter.seed === charter.seed;
  const label = t(running ? "expedition.weekly.resume" : "expedition.weekly.play");
  const state = best ? (best.won ? "won" : "lost") : "open";
  return (
    <section class="panel sc-entry ex-weekly">
      {medallion(...LOOKS[charter.hero])}
      <p>
        <b>{t("expedition.weekly", { week })}</b>{" "}
        {t(`expedition.weekly.${state}`, {
          hero: charter.hero,
          rank: NUMERALS[charter.rank],
          score: best?.score ?? 0,
        })}
      </p>
      {button(label, () => expedition.setOut({ weekly: true }), { class: "small", "data-once": true })}
    </section>
  );
}

/** @param {{expedition: Controller, camp: Camp}} props */
export function CampSheet({ expedition, camp }) {
  const last = expedition.session.view?.game;
  const [hero, setHero] = useState(last?.charter.hero ?? camp.heroes[0].name);
  const [picked, setRank] = useState(
    last?.outcome === "lost" && last.week === null ? last.charter.rank : Infinity,
  );
  const rank = Math.min(picked, camp.openRank);
  useEffect(() => void expedition.session.refresh(), [useToday()]);
  const setOut = () => expedition.setOut({ hero, rank: String(rank) });
  const actions = [
    button(t("deeds.title"), openDeeds, { icon: "gi:ribbon-medal" }),
    button(t("expedition.go"), setOut, { class: "primary", "data-once": true }),
  ];
  return (
    <Sheet
      label={t("expedition.title")}
      look="ex-sheet ex-camp"
      close={last ? [t("scoundrel.calendar.resume"), () => expedition.showCamp(false)] : undefined}
      actions={actions}
    >
      <header>
        <h2>{t("expedition.camp.title")}</h2>
        <p>{t("expedition.pitch")}</p>
      </header>
      {heroCards(camp, hero, setHero)}
      <div class="ex-terms">
        {rankLadder(camp, rank, setRank)}
        {weeklyPanel(expedition, camp.weekly)}
      </div>
    </Sheet>
  );
}
