// The fields of a paper sheet, in the order in which one is read out.
import { ATTRIBUTES, SLOTS } from "generated/npc";
import { t } from "../../../shell/i18n.js";
import { icon } from "../../../shell/ui/icons.js";
import { optionList } from "../../../shell/ui/widgets.js";
import { combatLine } from "../../card/combat-line.js";

/**
 * @typedef {import("preact").ComponentChildren} Children @typedef {import("preact").VNode<{}>} Control
 * @typedef {object} Paper
 * @property {Py.npc.PaperLists} lists
 * @property {Py.npc.CharacterView} member as far as it is typed
 * @property {Record<string, string>} texts
 * @property {(name: string) => string | null} problem
 * @property {(name: string, props?: Record<string, unknown>, tag?: string, children?: Children) => Control} control
 * @property {(label: Children, name: string, control: Control, look?: string) => Children} field
 */

const KINDS = ["kl", "tn", "ob"];
const ATTACK = ["to_hit", ...KINDS.map((kind) => `damage.${kind}`), "delay", "attacks"];
const DEFENCE = ["near", "far", ...KINDS.map((kind) => `absorb.${kind}`)];
const LEAST_PROFICIENCIES = 3;

/** @param {Paper} paper @param {Children} label @param {string} name */
const number = (paper, label, name, inputMode = "numeric") =>
  paper.field(label, name, paper.control(name, { inputMode }), "paper-number");

/** @param {string} id @param {string[]} names */
const suggestions = (id, names) => (
  <datalist key={id} id={id}>
    {names.map((value) => (
      <option key={value} value={value} />
    ))}
  </datalist>
);

/** @param {Paper} paper @param {string} label @param {string} name @param {string[]} names @param {object} [props] */
function words(paper, label, name, names, props) {
  const list = `paper-${name}-list`;
  return [paper.field(label, name, paper.control(name, { list, ...props })), suggestions(list, names)];
}

/** @param {Paper} paper @param {string} label @param {string} name @param {string[][]} options */
function select(paper, label, name, options) {
  return paper.field(label, name, paper.control(name, {}, "select", optionList(options)));
}

/** @param {Py.npc.Option[]} options */
const orNone = (options) => [["", "—"], ...options.map(({ value, label }) => [value, label])];

/** @param {string} picture @param {string} title @param {string} look @param {Children[]} children */
function section(picture, title, look, ...children) {
  return (
    <fieldset key={look} class={`paper-section ${look}`}>
      <legend>
        {icon(picture)}
        {title}
      </legend>
      <div>{children}</div>
    </fieldset>
  );
}

/** @param {string} title @param {Children[]} children */
const folded = (title, ...children) => (
  <details key={title} class="paper-section">
    <summary>{title}</summary>
    <div>{children}</div>
  </details>
);

/** @param {Paper} paper */
function nameField(paper) {
  const autofocus = matchMedia("(pointer: fine)").matches;
  return paper.field(t("players.row.name"), "name", paper.control("name", { autofocus }), "paper-name");
}

/** @param {Paper} paper */
function groupField(paper) {
  const { usual, names } = paper.lists.groups;
  return words(paper, t("players.group"), "group", names, { placeholder: usual });
}

/** @param {Paper} paper @param {string[]} names */
const combatFigures = (paper, names) => names.map((name) => number(paper, t(`players.figure.${name}`), name));

/** @param {Paper} paper @param {number} slot */
function career(paper, slot) {
  const label = t(slot ? "players.row.second" : "players.row.profession");
  return [
    select(paper, label, `profession${slot}`, orNone(paper.lists.options.profession)),
    number(paper, t("players.paper.level"), `level${slot}`),
  ];
}

/** There is always one blank row more. @param {Paper} paper */
function proficiencies(paper) {
  const { lists, texts } = paper;
  const places = Array.from({ length: lists.maxProficiencies }, (_, place) => place);
  const last = places.findLast((place) => texts[`group${place}`] || texts[`proficiency${place}`]) ?? -1;
  const rows = places.slice(0, Math.max(LEAST_PROFICIENCIES, last + 2)).map((place) => {
    const [group, value, values] = [`group${place}`, `proficiency${place}`, { number: place + 1 }];
    const placeholder = place ? "" : t("players.paper.weapon_example");
    return (
      <div key={place} class="paper-pair">
        {paper.field(
          t("players.paper.weapon_group", values),
          group,
          paper.control(group, { list: "paper-weapons", placeholder }),
        )}
        {number(paper, t("players.paper.weapon_value", values), value)}
      </div>
    );
  });
  return [rows, suggestions("paper-weapons", lists.weaponGroups)];
}

/** @param {Paper} paper */
function restOfSheet(paper) {
  const { alignments, gods } = paper.lists;
  /** @param {string} label @param {string} name */
  const lines = (label, name) =>
    paper.field(label, name, paper.control(name, { rows: 2 }, "textarea"), "paper-wide");
  return [
    career(paper, 1),
    select(paper, t("players.sheet.alignment"), "alignment", [["", "—"], ...alignments]),
    words(paper, t("players.sheet.god"), "god", gods),
    number(paper, t("players.sheet.age"), "age"),
    number(paper, t("players.paper.height"), "height"),
    number(paper, t("players.paper.mass"), "mass"),
    number(paper, t("players.paper.gold"), "purse", "decimal"),
    number(paper, "PM", "points"),
    lines(t("players.paper.spells"), "spells"),
    lines(t("players.sheet.notes"), "note"),
  ];
}

/** @param {Paper} paper */
export function wholeSections(paper) {
  const { options, gear } = paper.lists;
  const sexes = ["m", "k"].map((sex, at) => [at ? sex : "", t(`npc.sex.${sex}`)]);
  const resistances = Array.from({ length: 10 }, (_, at) =>
    number(paper, `${at + 1}\u00a0${t(`npc.resistance.${at + 1}`)}`, `Odp${at + 1}`),
  );
  return (
    <>
      <div key="who" class="paper-who">
        {nameField(paper)}
        {select(paper, t("players.row.race"), "race", orNone(options.race))}
        {select(paper, t("players.row.sex"), "sex", sexes)}
        {career(paper, 0)}
        {number(paper, "PD", "experience")}
        {groupField(paper)}
      </div>
      {section(
        "gi:muscle-up",
        t("players.step.attributes"),
        "attributes",
        ATTRIBUTES.map((name) => number(paper, name, name)),
      )}
      {section("gi:magic-shield", t("players.step.resistances"), "resistances", resistances)}
      {section("gi:crossed-swords", t("players.step.weapons"), "proficiencies", proficiencies(paper))}
      {section(
        "gi:chain-mail",
        t("players.sheet.equipment"),
        "gear",
        SLOTS.map((slot) => words(paper, t(`npc.slot.${slot}`), slot, gear[slot])),
        <p class="hint paper-wide">{t("players.paper.gear_hint")}</p>,
        <div class="paper-wide">{combatLine({ member: paper.member })}</div>,
      )}
      {folded(t("players.paper.own_combat"), combatFigures(paper, [...ATTACK, ...DEFENCE]))}
      {folded(t("players.paper.rest"), restOfSheet(paper))}
    </>
  );
}

/** @param {Paper} paper */
export function fightSections(paper) {
  return (
    <>
      <div key="who" class="paper-who">
        {nameField(paper)}
        {["ŻYW", "SZ"].map((name) => number(paper, name, name))}
        {groupField(paper)}
      </div>
      {section("gi:broadsword", t("players.paper.attack"), "attack", combatFigures(paper, ATTACK))}
      {section("gi:round-shield", t("players.paper.defence"), "defence", combatFigures(paper, DEFENCE))}
    </>
  );
}
