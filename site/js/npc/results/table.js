// Characters as rows, to compare them.
import { ATTRIBUTES } from "generated/npc";
import { formatNumber, t } from "../../shell/i18n.js";
import { tableHead } from "../../shell/ui/widgets.js";
import { figure } from "../card/figure.js";
import { nameOf } from "../card/labels.js";
import { isDown } from "../card/life.js";

/** @param {Required<import("../card/figure.js").Shown>} shown */
function Row(shown) {
  const { member, actions } = shown;
  const { life, attributes, melee, defence } = member;
  /** @param {string} name @param {import("preact").ComponentChildren} content */
  const cell = (name, content) => <td>{figure(shown, name, content, { isStop: name === "ŻYW" })}</td>;
  const wounds = life < attributes[0] && (
    <>
      <b class="npc-wounded">{formatNumber(life)}</b>
      {" / "}
    </>
  );
  const damage = Object.entries(melee.damage).map(([kind, amount]) =>
    figure(shown, `damage.${kind}`, [amount, <small>{t(`npc.text.${kind}`)}</small>, " "]),
  );
  const known = member.weapons.flatMap(({ label, value, struck }) => (struck ? [] : `${label} ${value}`));
  return (
    <tr data-member={member.id} class={isDown(member) ? "down" : undefined}>
      <th scope="row">
        <button type="button" class="npc-table-name" onClick={() => actions.edit(member.id)}>
          <b>{nameOf(member)}</b> {member.name && <small>{member.calling}</small>}
        </button>
      </th>
      {ATTRIBUTES.map((attribute, index) => cell(attribute, [index === 0 && wounds, attributes[index]]))}
      {cell("to_hit", melee.toHit)}
      <td>{damage}</td>
      {cell("near", formatNumber(defence.near))}
      {member.resistances.map((value, index) => cell(`Odp${index + 1}`, value))}
      <td>{known.join(", ")}</td>
    </tr>
  );
}

/** @param {Py.npc.CharacterView[]} members @param {import("../card/figure.js").Actions} actions */
export function characterTable(members, actions) {
  const short = (/** @type {string | number} */ text, /** @type {string} */ key) => (
    <abbr title={t(key)}>{text}</abbr>
  );
  const headings = [
    t("npc.character"),
    ...ATTRIBUTES.map((name, index) => short(name, `npc.attribute.${index}`)),
    short(t("npc.card.to_hit"), "npc.figure.to_hit"),
    t("npc.card.damage"),
    short(t("npc.card.defence"), "npc.figure.near"),
    ...members[0].resistances.map((_, index) => short(index + 1, `npc.resistance.${index + 1}`)),
    t("npc.proficiencies"),
  ];
  const rows = members.map((member) => <Row key={member.id} member={member} actions={actions} />);
  return (
    <div class="npc-table parchment">
      <div class="ledger" role="group" aria-label={t("npc.choice.view.table")} tabindex={0}>
        <table>
          {tableHead(headings)}
          <tbody>{rows}</tbody>
        </table>
      </div>
    </div>
  );
}
