// A character's whole sheet, one to an A4 page, with room for a pencil.
import { ATTRIBUTES } from "generated/npc";
import { formatNumber, t } from "../../shell/i18n.js";
import { call } from "../../shell/python/rpc.js";
import { icon } from "../../shell/ui/icons.js";
import { factList, plainTable } from "../../shell/ui/widgets.js";
import { skillWords } from "../../skills/list.js";
import { featureWords, nameOf, rateOf, traitsOf } from "../card/labels.js";
import { portrait } from "../card/portrait.js";
import { printOnPaper } from "../export/paper.js";

/** @typedef {import("preact").ComponentChildren} Children @typedef {Py.npc.SheetView} Sheet */

/** @type {(keyof Py.npc.SheetFacts)[]} */
const FACTS = ["alignment", "god", "age", "height", "mass", "socialClass", "birthplace", "literacy"];
const KINDS = ["kl", "tn", "ob"];
const LEAST_PROFICIENCIES = 10;

/** @param {string} picture @param {string} title @param {string} look @param {Children[]} children */
const box = (picture, title, look, ...children) => (
  <section class={`sheet-${look}`}>
    <h3>
      {icon(picture)}
      {title}
    </h3>
    {children}
  </section>
);

/** @param {Py.npc.CharacterView} member */
function combat({ melee, ranged, defence, gear }) {
  const kinds = KINDS.map((kind) => t(`npc.text.${kind}`));
  /** @param {Py.npc.AttackView} attack */
  const cells = (attack) => [
    attack.weapon,
    attack.proficiency,
    <b>{attack.toHit}</b>,
    ...KINDS.map((kind) => <b>{attack.damage[kind] ?? "–"}</b>),
    attack.delay,
    rateOf(attack),
    attack.range ? `${attack.range} m` : "–",
  ];
  const damages = kinds.map((kind) => `${t("npc.card.damage")} ${kind}`);
  const headings = [t("npc.slot.weapon"), "BG", t("npc.card.to_hit"), ...damages];
  const attacks = plainTable(
    [...headings, t("npc.card.delay"), t("npc.card.attacks"), t("npc.card.range")],
    [cells(melee), ...(ranged ? [cells(ranged)] : []), cells(melee).map(() => "\u00a0")],
  );
  const worn = [gear.armour || t("npc.card.no_armour"), gear.shield].filter(Boolean).join(", ");
  const figures = [defence.near, defence.far, ...KINDS.map((kind) => defence.absorb[kind])];
  const defences = plainTable(
    [
      t("npc.slot.armour"),
      t("players.figure.near"),
      t("players.figure.far"),
      ...kinds.map((kind) => `${t("npc.card.absorb")} ${kind}`),
      t("npc.card.dexterity"),
      t("npc.card.speed"),
    ],
    [[worn, ...figures.map((value) => <b>{formatNumber(value)}</b>), defence.dexterity, defence.speed]],
  );
  return box("gi:crossed-swords", t("npc.card.in_combat"), "combat", attacks, defences);
}

/** @param {Sheet} sheet */
function features({ flaws, gifts, trades }) {
  const lists = Object.entries({ flaws, gifts, trades }).map(([kind, list]) => (
    <p>
      <b>{t(`players.sheet.${kind}`)}:</b> {featureWords(list) || "–"}
    </p>
  ));
  return box("gi:clover", t("players.sheet.past"), "features", ...lists);
}

/** @param {Py.magic.MagicView} magic */
function spells(magic) {
  const headings = ["spell", "circle", "cost", "time", "range"].map((name) => t(`npc.card.${name}`));
  const rows = magic.spells.map(({ name, circle, cost, time, range }) => [name, circle, cost, time, range]);
  const half = Math.ceil(rows.length / 2);
  const tables = [rows.slice(0, half), rows.slice(half)].map(
    (part) => part.length > 0 && plainTable(headings, part),
  );
  const { circle, points } = magic;
  const title = `${t("npc.card.spells")}: ${t("npc.card.magic", { circle, points })}`;
  return box("gi:spell-book", title, "spells", <div>{tables}</div>);
}

/** @param {Sheet} sheet */
function heading({ member, facts, nextLevel }) {
  const sex = member.sex && t(`npc.sex.${member.sex}`);
  const next = nextLevel !== null && <small>{t("players.sheet.next_level", { points: nextLevel })}</small>;
  const points = member.experience === null ? "" : `${formatNumber(member.experience)} PD`;
  const particulars = FACTS.map((name) => [t(`players.sheet.${name}`), facts[name]]);
  return (
    <>
      <header>
        {portrait(member)}
        <div>
          <h2>{nameOf(member)}</h2>
          <p>{[member.calling, sex].filter(Boolean).join(" · ")}</p>
          <i>{traitsOf(member)}</i>
        </div>
        {factList(
          [
            [t("players.sheet.player"), ""],
            [t("players.sheet.experience"), [points, " ", next]],
          ],
          "",
        )}
      </header>
      {factList(particulars, "sheet-facts")}
    </>
  );
}

/** @param {Sheet} sheet */
function wholeSheet(sheet) {
  const { member, facts, load } = sheet;
  const attributes = ATTRIBUTES.map((name, at) => [name, member.attributes[at]]);
  const resistances = member.resistances.map((value, at) => [
    `${at + 1}. ${t(`npc.resistance.${at + 1}`)}`,
    value,
  ]);
  const lines = member.weapons.filter(({ struck }) => !struck).map(({ label, value }) => [label, value]);
  while (lines.length < LEAST_PROFICIENCIES) lines.push(["\u00a0", ""]);
  const life = member.life === member.attributes[0] ? "" : formatNumber(member.life);
  const wounds = <p>{`${t("players.sheet.wounds")}: ${life}`}</p>;
  const skills = <p>{member.skills.map(skillWords).join(", ") || "–"}</p>;
  const money = [
    [t("players.sheet.purse"), facts.purse],
    [t("players.sheet.income"), facts.income],
  ];
  const worn = Object.values(member.gear).filter(Boolean).join(", ");
  const gear = (
    <p>{worn && `${worn} (${t("players.sheet.load", { load, strength: member.attributes[1] })})`}</p>
  );
  const notes = <p>{[member.note, ...member.limits].filter(Boolean).join("\n")}</p>;
  return (
    <div class="player-sheet flex-column">
      {heading(sheet)}
      {box("gi:muscle-up", t("players.step.attributes"), "attributes", factList(attributes, ""), wounds)}
      {combat(member)}
      <div class="sheet-columns">
        {box("gi:magic-shield", t("players.step.resistances"), "list", factList(resistances, ""))}
        {box("gi:broadsword", t("players.step.weapons"), "list", factList(lines, ""))}
        <div>
          {features(sheet)}
          {box("gi:laurels", t("npc.card.skills"), "skills", skills)}
        </div>
      </div>
      {member.magic && spells(member.magic)}
      <div class="sheet-columns sheet-rest">
        {box("gi:knapsack", t("players.sheet.equipment"), "ruled", factList(money, ""), gear)}
        {box("gi:notebook", t("players.sheet.notes"), "ruled", notes)}
      </div>
    </div>
  );
}

/** One member's, or everyone's in a group. @param {{group?: string, member?: string | null}} who */
export async function printWholeSheets({ group, member }) {
  const sheets = await call("npc.players.sheets.whole", { group, member });
  await printOnPaper(sheets.map(wholeSheet));
}
