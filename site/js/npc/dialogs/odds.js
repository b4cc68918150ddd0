// The generator's odds: every attribute of the form, and how rare a rolled figure is.
import { ATTRIBUTES } from "generated/npc";
import { useState } from "preact/hooks";
import { drawBars, OddsChart, oddsFacts } from "../../dice/odds/chart.js";
import { counting, OddsExplorer } from "../../dice/odds/explorer.js";
import { formatChance, formatOneIn, formatSpan } from "../../dice/odds/format.js";
import { formatNumber, t } from "../../shell/i18n.js";
import { Refusal } from "../../shell/python/refusal.js";
import { call } from "../../shell/python/rpc.js";
import { useCall } from "../../shell/python/use-call.js";
import { openDialog } from "../../shell/ui/dialog.js";
import { fieldError } from "../../shell/ui/widgets.js";
import { figureTitle } from "../card/labels.js";

// ŻYW has no standard die, so SF makes the better first picture.
const FIRST_SHOWN = ATTRIBUTES.indexOf("SF");

/** A refusal takes the place of the chart. @param {unknown} error */
function asAnswer(error) {
  if (error instanceof Refusal) return error;
  throw error;
}

/** @param {Py.npc.FormOdds} odds */
function AttributeBrowser({ builds, charts }) {
  const [chosen, setChosen] = useState(FIRST_SHOWN);
  const rows = charts.map((chart, index) => (
    <label title={t(`npc.attribute.${index}`)} class={index === chosen ? "chosen" : undefined}>
      <input type="radio" name="odds" checked={index === chosen} onChange={() => setChosen(index)} />
      <b>{ATTRIBUTES[index]}</b>
      {drawBars(chart.bars, () => false)}
      <span>{formatSpan(chart.usual[0], chart.usual[1])}</span>
      <span>{formatNumber(chart.mean, { minimumFractionDigits: 1, maximumFractionDigits: 1 })}</span>
    </label>
  ));
  const headings = ["odds.attribute", "odds.usual", "odds.mean"].map((key) => <span>{t(key)}</span>);
  const name = `${ATTRIBUTES[chosen]} · ${t(`npc.attribute.${chosen}`)}`;
  const ask = (/** @type {string} */ target) => call("npc.odds.of_attribute", { index: chosen, target });
  return (
    <>
      <fieldset class="odds-attributes">
        <legend>{headings}</legend>
        {rows}
      </fieldset>
      <div class="stack">
        <h3>{name}</h3>
        {oddsFacts(charts[chosen])}
        <OddsExplorer key={chosen} name={name} ask={ask} />
      </div>
      <p class="hint">
        {t("odds.usual_hint")} {builds > 1 && t("odds.mixed", { count: builds })}
      </p>
    </>
  );
}

function FormOdds() {
  const [share, onProgress] = useState(0);
  const [odds] = useCall((signal) => call("npc.odds.of_form", {}, { signal, onProgress }).catch(asAnswer));
  const waiting = (
    <>
      {counting()}
      <progress max={1} value={share} aria-label={t("odds.counting")} />
    </>
  );
  const content =
    odds instanceof Refusal ? fieldError(odds.message) : odds ? <AttributeBrowser {...odds} /> : waiting;
  return <div class="odds-form">{content}</div>;
}

export function openOdds() {
  openDialog({ title: t("odds.form_title"), body: <FormOdds />, look: "wide" });
}

/** @param {Py.npc.RarityView} rarity @param {string} name */
function rarityParts({ chart, set }, name) {
  if (!chart?.mark) return null;
  const { value, at_least, at_most, percentile } = chart.mark;
  const downwards = at_most < at_least;
  const share = downwards ? at_most : at_least;
  const oneIn = formatOneIn(share);
  const chance = formatChance(share) + (oneIn && ` (${oneIn})`);
  return (
    <>
      <h3>
        {t("odds.rarity")} <span class="chip">{t("odds.percentile", { percentile })}</span>
      </h3>
      <p>{t(downwards ? "odds.rarity_low" : "odds.rarity_high", { value, chance })}</p>
      {set && <p class="hint">{t("odds.was_set")}</p>}
      <OddsChart chart={chart} name={name} downwards={downwards} />
    </>
  );
}

/** @param {{who: import("../generator.js").Who, member: Py.npc.CharacterView, figure: string}} props */
export function Rarity({ who, member, figure }) {
  const [found] = useCall(() => call("npc.odds.rarity", { ...who, figure }).catch(asAnswer), [member]);
  const name = figureTitle(member, figure);
  const content =
    found instanceof Refusal ? fieldError(found.message) : found ? rarityParts(found, name) : counting();
  return <div class="odds-rarity">{content}</div>;
}
