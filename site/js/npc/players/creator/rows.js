// One row of a step: its dice, or the choice made in their place, and what came of it.
import { t } from "../../../shell/i18n.js";
import { icon } from "../../../shell/ui/icons.js";
import { TextInput } from "../../../shell/ui/text-input.js";
import { fieldError, typedText } from "../../../shell/ui/widgets.js";

/** @typedef {import("./dialog.js").Creator} Creator @typedef {Py.npc.RowView} Row */

/** @type {Record<string, string>} */
const PICTURES = {
  height: "gi:body-height",
  mass: "gi:weight",
  flaw: "gi:raven",
  gift: "gi:falling-star",
  class: "gi:crenel-crown",
  birthplace: "gi:village",
  income: "gi:two-coins",
  trades: "gi:toolbox",
  trade: "gi:anvil",
  age: "gi:hourglass",
  experience: "gi:laurels",
  spell_count: "gi:spell-book",
  points: "gi:fire-spell-cast",
  ŻYW: "gi:hearts",
  SF: "gi:muscle-up",
  ZR: "gi:juggler",
  SZ: "gi:sprint",
  INT: "gi:brain",
  MD: "gi:owl",
  UM: "gi:wizard-staff",
  CH: "gi:public-speaker",
  PR: "gi:mirror-mirror",
  WI: "gi:prayer",
  ZW: "gi:all-seeing-eye",
  mental: "gi:psychic-waves",
  physical: "gi:abdominal-armor",
  1: "gi:duality-mask",
  2: "gi:spiral-bloom",
  3: "gi:magic-swirl",
  4: "gi:screaming",
  5: "gi:sun-radiations",
  6: "gi:poison-bottle",
  7: "gi:poison-cloud",
  8: "gi:frostfire",
  9: "gi:lightning-branches",
  10: "gi:frog",
};

const TILES = ["attribute", "resistance", "base", "proficiency"];

const errorId = (/** @type {string} */ key) => `creator-error-${encodeURIComponent(key)}`;

/** @param {{key: string, problem: string}} entry */
export function problemOf({ key, problem }) {
  return fieldError(problem, { key, id: errorId(key) });
}

/**
 * @param {Creator} creator @param {{key: string, text: string, problem: string}} entry
 * @param {Record<string, unknown>} props
 */
export function entryInput(creator, { key, text, problem }, props) {
  return (
    <TextInput
      key={key}
      name={key}
      value={text}
      draftKey={`creator/${key}`}
      onCommit={(/** @type {string} */ typed) => creator.enter({ [key]: typed })}
      live
      autocomplete="off"
      maxLength={200}
      aria-invalid={problem ? true : undefined}
      aria-errormessage={problem ? errorId(key) : undefined}
      {...props}
    />
  );
}

/** @param {Creator} creator @param {Row} row @param {Py.npc.DieView} die @param {number} place */
function dieOf(creator, row, die, place) {
  const { key, notation, total, dropped, problem } = die;
  const words = { title: `${row.title} ${row.hint}`.trim(), dice: notation, number: place + 1 };
  const face =
    creator.view.source !== "site" || problem ? (
      entryInput(creator, die, { inputMode: "numeric", "aria-label": t("players.die_label", words) })
    ) : total === null ? (
      <button
        type="button"
        aria-label={t("players.roll_die", words)}
        onClick={() => creator.roll({ row: row.key })}
      >
        ?
      </button>
    ) : (
      <b key={total}>
        {total}
        {dropped && <span class="visually-hidden">{` ${t("players.dropped")}`}</span>}
      </b>
    );
  return (
    <span
      key={key}
      class={`creator-die ${dropped ? "dropped" : ""}`}
      data-sides={die.sides}
      style={{ "--place": place }}
    >
      {face}
      <small aria-hidden="true">{notation}</small>
    </span>
  );
}

/** @param {Creator} creator @param {Row} row @param {string} [blank] */
export function choiceSelect(creator, { choice, title, value, result }, blank) {
  const { key, chosen, options, problem, text } = choice;
  const items = options.map((one) => (
    <option key={one.value} value={one.value} disabled={!!one.barred}>
      {one.label}
    </option>
  ));
  const rolled = value !== null && !chosen.length ? result : t("players.undecided");
  return (
    <select
      name={key}
      value={chosen[0] ?? (problem ? text : "")}
      aria-label={t("players.choice_label", { title })}
      aria-invalid={problem ? true : undefined}
      onChange={(event) => creator.choose({ [key]: typedText(event) })}
    >
      <option value="">{blank ?? rolled}</option>
      {items}
    </select>
  );
}

/** @param {Creator} creator @param {Row} row */
function choiceOf(creator, row) {
  const { choice, dice, title, hint, value } = row;
  const label = t("players.choice_label", { title: `${title} ${hint}`.trim() });
  if (row.kind === "invented")
    return entryInput(creator, choice, { "aria-label": label, class: "creator-words" });
  const isWanted = creator.view.source === "chosen" || choice.text !== "";
  if (choice.options.length) return (isWanted || !dice.length) && choiceSelect(creator, row);
  const placeholder = value ?? choice.span?.join("–");
  const props = { "aria-label": label, inputMode: "numeric", class: "creator-number", placeholder };
  return isWanted && entryInput(creator, choice, props);
}

/** @param {Creator} creator @param {Row} row @param {number} place */
export function rowOf(creator, row, place) {
  const { key, kind, subject, title, hint, base, value, result, effects, settled } = row;
  const isChoosing = creator.view.source === "chosen";
  const dice = row.dice.filter(({ followsChoice, problem }) => !isChoosing || followsChoice || problem);
  const picture = PICTURES[kind] ?? (TILES.includes(kind) ? PICTURES[subject] : undefined);
  const showsBase = base !== null && dice.length > 0;
  return (
    <div
      key={key}
      class={`creator-row ${TILES.includes(kind) ? "tile" : ""}`}
      data-kind={kind}
      data-key={key}
      style={{ "--row": place }}
      data-unsettled={settled ? undefined : ""}
      data-empty={value === "none" ? "" : undefined}
    >
      <div class="creator-label">
        {picture && icon(picture)}
        <b>{title}</b>
        <small>{hint}</small>
      </div>
      <div class="creator-dice row">
        {showsBase && <span class="creator-base">{`${base} +`}</span>}
        {choiceOf(creator, row)}
        {dice.map((die, at) => dieOf(creator, row, die, at))}
      </div>
      <div class="creator-result" key={result}>
        {kind !== "invented" && <strong>{result}</strong>}
        {effects.length > 0 && <small>{effects.join(" · ")}</small>}
      </div>
      {[...row.dice, row.choice].map(problemOf)}
    </div>
  );
}
