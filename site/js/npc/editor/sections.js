// The editor's rows of cells, for a race and for a profession.
import { t } from "../../shell/i18n.js";

/**
 * @typedef {import("preact").ComponentChildren} Children
 * @typedef {object} Fields
 * @property {Py.npc.EditorStart} start
 * @property {(name: string, props?: Record<string, unknown>) => Children} input
 * @property {() => Children} like the choice of a bundled race to take after
 * @property {(...names: string[]) => Children} errors
 */

/** @param {string} name */
export const inputId = (name) => `editor-${name}`;

/** @param {Fields} fields @param {string} prefix */
const namesOf = ({ start }, prefix) => Object.keys(start.draft).filter((name) => name.startsWith(prefix));

/** @param {string} title @param {string[]} columns @param {Children} rows */
function section(title, columns, rows) {
  const headings = columns.map((column) => <small aria-hidden="true">{column}</small>);
  return (
    <fieldset class="editor-section">
      <legend>
        <span>{title}</span>
        {headings}
      </legend>
      {rows}
    </fieldset>
  );
}

/**
 * @param {Fields} fields @param {string} short @param {string} long @param {string} name
 * @param {{before?: Children, gain?: string}} [more]
 */
function row({ input, errors }, short, long, name, { before, gain } = {}) {
  return (
    <div class="field editor-row">
      <label for={inputId(name)}>
        <b>{short}</b> <span>{long}</span>
      </label>
      {before}
      {input(name)}
      {gain && input(gain, { "aria-label": `${short}: ${t("editor.gain")}` })}
      {errors(name, gain ?? "")}
    </div>
  );
}

/** @param {Fields} fields */
function resistances(fields) {
  const rows = namesOf(fields, "resistance").map((name, index) =>
    row(fields, `${index + 1}`, t(`npc.resistance.${index + 1}`), name),
  );
  return section(t("editor.resistances"), [], rows);
}

/** @param {Fields} fields */
export function raceSections(fields) {
  const { start, input, errors } = fields;
  const attributes = start.attributes.map(([short, die], index) => {
    const before = <small class="editor-die">{die && `${die} +`}</small>;
    return row(fields, short, t(`npc.attribute.${index}`), `attribute${index}`, { before });
  });
  const weapons = namesOf(fields, "weapon").map((name, index) => {
    const label = t("editor.weapon", { number: index + 1 });
    return (
      <div class="field editor-row">
        {input(name, { "aria-label": label, placeholder: label, "data-words": true })}
        {input(`bonus${index}`, { "aria-label": `${label}: ${t("editor.bonus")}` })}
        {errors(name, `bonus${index}`)}
      </div>
    );
  });
  return [
    section(t("editor.attributes"), [], attributes),
    resistances(fields),
    section(t("editor.weapons"), [t("editor.bonus")], [weapons, fields.like()]),
  ];
}

/** @param {Fields} fields */
export function professionSections(fields) {
  const attributes = fields.start.attributes.map(([short], index) =>
    row(fields, short, t(`npc.attribute.${index}`), `attribute${index}`, { gain: `gain${index}` }),
  );
  const proficiencies = [
    row(fields, "bg_min", t("editor.minimum"), "proficiency0"),
    row(fields, "premia", t("editor.premia"), "proficiency1"),
    row(fields, "BG", t("editor.training"), `gain${attributes.length}`),
  ];
  return [
    section(t("editor.attributes"), [t("editor.start"), t("editor.gain")], attributes),
    resistances(fields),
    section(t("editor.proficiencies"), [], proficiencies),
  ];
}
