// Choices laid out to be picked: cards for one of several, and chips for several.
import { t } from "../../../shell/i18n.js";
import { problemOf } from "./rows.js";

/**
 * @typedef {import("./dialog.js").Creator} Creator @typedef {Py.npc.RowView} Row
 * @typedef {import("preact").ComponentChildren} Children
 * @typedef {object} Look
 * @property {(value: string) => Children} [picture]
 * @property {(section: string) => string} [heading] for each section of the options
 * @property {Record<string, string>} [alsoEnters] what a pick enters besides
 */

/** @param {Row} row @param {Py.npc.ChoiceOption[]} options @param {Look} look @param {(option: Py.npc.ChoiceOption) => Children} draw */
function laidOut(row, options, { heading }, draw) {
  const { count, chosen } = row.choice;
  const names = heading ? [...new Set(options.map(({ section }) => section))] : [""];
  const sections = [...names.filter(Boolean), ...names.filter((name) => !name)].map((name) => (
    <div key={name} class="creator-section">
      {heading && <h4>{heading(name)}</h4>}
      <div>{options.filter(({ section }) => !heading || section === name).map(draw)}</div>
    </div>
  ));
  const tally = count > 1 && <span>{t("players.chosen_of", { chosen: chosen.length, total: count })}</span>;
  return (
    <fieldset
      key={row.key}
      class="creator-picks"
      data-kind={row.kind}
      data-unsettled={row.settled ? undefined : ""}
    >
      <legend class={row.kind === "race" || row.kind === "profession" ? "visually-hidden" : undefined}>
        {row.title} {tally}
      </legend>
      {problemOf(row.choice)}
      <div class="creator-sections stack">{sections}</div>
    </fieldset>
  );
}

/** @param {Creator} creator @param {Row} row @param {Look} [look] */
export function cards(creator, row, look = {}) {
  const { key, chosen, options } = row.choice;
  return laidOut(row, options, look, ({ value, label, detail, barred }) => {
    const onChange = () => creator.choose({ ...look.alsoEnters, [key]: value });
    return (
      <label key={value}>
        <input
          type="radio"
          name={key}
          value={value}
          checked={chosen.includes(value)}
          disabled={!!barred}
          onChange={onChange}
        />
        <span class="creator-card beside">
          {look.picture?.(value)}
          <span>
            <b>{label}</b>
            {(barred || detail) && <small>{barred || detail}</small>}
          </span>
        </span>
      </label>
    );
  });
}

/** What is barred is left out. @param {Creator} creator @param {Row} row @param {Look} [look] */
export function chips(creator, row, look = {}) {
  const { key, chosen, options } = row.choice;
  const allowed = options.filter(({ barred }) => !barred);
  return laidOut(row, allowed, look, ({ value, label, detail }) => {
    const onClick = () => creator.toggle(key, value);
    return (
      <button
        key={value}
        type="button"
        class="creator-chip"
        aria-pressed={chosen.includes(value)}
        onClick={onClick}
      >
        <b>{label}</b> {detail && <small>{detail}</small>}
      </button>
    );
  });
}
