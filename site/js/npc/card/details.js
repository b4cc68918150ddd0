// The part of a card that folds away: attributes, resistances, proficiencies, skills and spells.
import { ATTRIBUTES } from "generated/npc";
import { SpellList } from "../../magic/spells.js";
import { t } from "../../shell/i18n.js";
import { icon } from "../../shell/ui/icons.js";
import { tableHead } from "../../shell/ui/widgets.js";
import { Skills } from "../../skills/list.js";
import { figure, labelled } from "./figure.js";

/** @typedef {import("./figure.js").Shown} Shown */

/** @param {string} title @param {import("preact").ComponentChildren} aside @param {import("preact").ComponentChildren[]} content */
function section(title, aside, ...content) {
  return (
    <section>
      <h4>
        {title}
        {aside ? <small>{aside}</small> : null}
      </h4>
      {content}
    </section>
  );
}

/** @param {Shown} shown */
function attributes(shown) {
  const { attributes, locked } = shown.member;
  const lock = (
    <i class="npc-lock" role="img" aria-label={t("npc.locked")}>
      {icon("gi:padlock")}
    </i>
  );
  const cells = ATTRIBUTES.map((name, index) =>
    figure(shown, name, [labelled(name, attributes[index]), locked.includes(index) && lock], {
      isStop: !index,
    }),
  );
  return <div class="npc-attributes">{cells}</div>;
}

/** @param {Shown} shown */
function resistances(shown) {
  const rows = shown.member.resistances.map((value, index) => {
    const label = (
      <>
        <i>{index + 1}</i> {t(`npc.resistance.${index + 1}`)}
      </>
    );
    return figure(shown, `Odp${index + 1}`, labelled(label, value));
  });
  return section(t("npc.resistances"), null, <div class="npc-list npc-resistances">{rows}</div>);
}

/** @param {Shown} shown */
function proficiencies(shown) {
  const { weapons, allowance, training } = shown.member;
  const rows = weapons.flatMap(({ label, value, struck }, index) =>
    struck ? [] : figure(shown, `BG${index + 1}`, labelled(label, value)),
  );
  const aside = allowance > 0 && t("npc.allowance", { count: allowance });
  const list = <div class="npc-list npc-proficiencies">{rows}</div>;
  const trained = training.length > 0 && <p class="npc-training">{training.join(" · ")}</p>;
  return rows.length > 0 && section(t("npc.proficiencies"), aside, list, trained);
}

/** The figures of the combat line that its rows leave out. @param {Shown} shown */
function inCombat(shown) {
  const { melee, defence } = shown.member;
  const values = {
    proficiency: melee.proficiency,
    attacks: melee.attacks,
    dexterity: defence.dexterity,
    speed: defence.speed,
  };
  const rows = Object.entries(values).map(([name, value]) =>
    figure(shown, name, labelled(t(`npc.card.${name}`), value)),
  );
  return section(t("npc.card.in_combat"), null, <div class="npc-list">{rows}</div>);
}

/** For a card that is only read. @param {Py.magic.MagicView} magic */
function spellTable({ circle, points, spells }) {
  const headings = ["spell", "circle", "cost", "time", "range"].map((key) => t(`npc.card.${key}`));
  const rows = spells.map(({ name, circle, cost, time, range }) => (
    <tr>
      <th scope="row">{name}</th>
      {[circle, cost, time, range].map((cell) => (
        <td>{cell}</td>
      ))}
    </tr>
  ));
  const table = (
    <table class="npc-spells">
      {tableHead(headings)}
      <tbody>{rows}</tbody>
    </table>
  );
  return section(t("npc.card.spells"), t("npc.card.magic", { circle, points }), rows.length > 0 && table);
}

/** @param {Shown} shown @param {Py.magic.MagicView} magic */
function spells({ member, actions }, magic) {
  if (!actions) return spellTable(magic);
  return section(t("npc.card.spells"), null, <SpellList person={member.id} magic={magic} leading={5} />);
}

/** @param {Shown} shown */
export function cardDetails(shown) {
  const { skills, magic } = shown.member;
  const skillList = <Skills person={shown.actions && shown.member.id} skills={skills} />;
  const skillSection = skills.length > 0 && section(t("npc.card.skills"), null, skillList);
  return (
    <>
      <div class="npc-more npc-stats">
        {attributes(shown)}
        {resistances(shown)}
        {proficiencies(shown)}
        {magic && skillSection}
      </div>
      {/* On a card that lies alone, this part balances the other under the combat line. */}
      <div class="npc-more">
        {shown.actions && inCombat(shown)}
        {magic ? spells(shown, magic) : skillSection}
      </div>
    </>
  );
}
