// A character's whole sheet, one to an A4 page, with room for a pencil.
import { ATTRIBUTES } from "generated/npc";
import { formatNumber, t } from "../../shell/i18n.js";
import { call } from "../../shell/python/rpc.js";
import { icon } from "../../shell/ui/icons.js";
import { skillWords } from "../../skills/list.js";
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

/** @param {Children} label @param {Children} value */
const entry = (label, value) => (
  <div>
    <dt>{label}</dt>
    <dd>{value}</dd>
  </div>
);

/** @param {Children[]} headings @param {Children[][]} rows */
function table(headings, rows) {
  const body = rows.map((cells) => (
    <tr>
      {cells.map((cell) => (
        <td>{cell}</td>
      ))}
    </tr>
  ));
  return (
    <table>
      <thead>
        <tr>
          {headings.map((heading) => (
            <th>{heading}</th>
          ))}
        </tr>
      </thead>
      <tbody>{body}</tbody>
    </table>
  );
}

/** @param {Py.npc.CharacterView} member */
function combat({ melee, ranged, defence, gear }) {
  const kinds = KINDS.map((kind) => t(`npc.text.${kind}`));
  /** @param {Py.npc.AttackView} attack */
  const cells = ({ weapon, proficiency, toHit, damage, delay, attacks, perRounds, range }) => [
    weapon,
    proficiency,
    <b>{toHit}</b>,
    ...KINDS.map((kind) => <b>{damage[kind] ?? "–"}</b>),
    delay,
    perRounds > 1 ? `${attacks}/${perRounds}` : attacks,
    range ? `${range} m` : "–",
  ];
  const damages = kinds.map((kind) => `${t("npc.card.damage")} ${kind}`);
  const headings = [t("npc.slot.weapon"), "BG", t("npc.card.to_hit"), ...damages];
  const attacks = table(
    [...headings, t("npc.card.delay"), t("npc.card.attacks"), t("npc.card.range")],
    [cells(melee), ...(ranged ? [cells(ranged)] : []), cells(melee).map(() => "\u00a0")],
  );
  const worn = [gear.armour || t("npc.card.no_armour"), gear.shield].filter(Boolean).join(", ");
  const figures = [defence.near, defence.far, ...KINDS.map((kind) => defence.absorb[kind])];
  const defences = table(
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
  const lists = Object.entries({ flaws, gifts, trades }).map(([kind, list]) => {
    const words = list.map(([name, effects]) => (effects ? `${name} (${effects})` : name)).join("; ");
    return (
      <p>
        <b>{`${t(`players.sheet.${kind}`)}: `}</b>
        {words || "–"}
      </p>
    );
  });
  return box("gi:clover", t("players.sheet.past"), "features", ...lists);
}

/** @param {Py.magic.MagicView} magic */
function spells(magic) {
  const headings = ["spell", "circle", "cost", "time", "range"].map((name) => t(`npc.card.${name}`));
  const rows = magic.spells.map(({ name, circle, cost, time, range }) => [name, circle, cost, time, range]);
  const half = Math.ceil(rows.length / 2);
  const tables = [rows.slice(0, half), rows.slice(half)].map(
    (part) => part.length > 0 && table(headings, part),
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
  return (
    <>
      <header>
        {portrait(member)}
        <div>
          <h2>{member.name || member.calling}</h2>
          <p>{[member.calling, sex].filter(Boolean).join(" · ")}</p>
          <i>{[member.look, member.manner].filter(Boolean).join("; ")}</i>
        </div>
        <dl>
          {entry(t("players.sheet.player"), "")}
          {entry(t("players.sheet.experience"), [points, " ", next])}
        </dl>
      </header>
      <dl class="sheet-facts">{FACTS.map((name) => entry(t(`players.sheet.${name}`), facts[name]))}</dl>
    </>
  );
}

/** @param {Sheet} sheet */
function wholeSheet(sheet) {
  const { member, facts, load } = sheet;
  const attributes = ATTRIBUTES.map((name, at) => entry(name, member.attributes[at]));
  const resistances = member.resistances.map((value, at) =>
    entry(`${at + 1}. ${t(`npc.resistance.${at + 1}`)}`, value),
  );
  const lines = member.weapons.filter(({ struck }) => !struck).map(({ label, value }) => entry(label, value));
  const blanks = Array.from({ length: Math.max(0, LEAST_PROFICIENCIES - lines.length) }, () =>
    entry("\u00a0", ""),
  );
  const isWounded = member.life !== member.attributes[0];
  const carried = t("players.sheet.load", { load, strength: member.attributes[1] });
  const money = [
    entry(t("players.sheet.purse"), facts.purse),
    entry(t("players.sheet.income"), facts.income),
  ];
  const gear = Object.values(member.gear).filter(Boolean).join(", ");
  return (
    <div class="player-sheet flex-column">
      {heading(sheet)}
      {box(
        "gi:muscle-up",
        t("players.step.attributes"),
        "attributes",
        <dl>{attributes}</dl>,
        <p>{`${t("players.sheet.wounds")}: ${isWounded ? formatNumber(member.life) : ""}`}</p>,
      )}
      {combat(member)}
      <div class="sheet-columns">
        {box("gi:magic-shield", t("players.step.resistances"), "list", <dl>{resistances}</dl>)}
        {box(
          "gi:broadsword",
          t("players.step.weapons"),
          "list",
          <dl>
            {lines}
            {blanks}
          </dl>,
        )}
        <div>
          {features(sheet)}
          {box(
            "gi:laurels",
            t("npc.card.skills"),
            "skills",
            <p>{member.skills.map(skillWords).join(", ") || "–"}</p>,
          )}
        </div>
      </div>
      {member.magic && spells(member.magic)}
      <div class="sheet-columns sheet-rest">
        {box(
          "gi:knapsack",
          t("players.sheet.equipment"),
          "ruled",
          <dl>{money}</dl>,
          <p>{gear && `${gear} (${carried})`}</p>,
        )}
        {box(
          "gi:notebook",
          t("players.sheet.notes"),
          "ruled",
          <p>{[member.note, ...member.limits].filter(Boolean).join("\n")}</p>,
        )}
      </div>
    </div>
  );
}

/** @param {{group?: string, member?: string | null}} who */
export async function printWholeSheets({ group, member }) {
  const sheets = await call("npc.players.sheets.whole", { group, member });
  await printOnPaper(sheets.map(wholeSheet));
}
