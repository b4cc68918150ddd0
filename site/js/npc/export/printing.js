// Characters on paper: whole cards, or a list of combat lines to pencil a fight on.
import { t } from "../../shell/i18n.js";
import { call } from "../../shell/python/rpc.js";
import { tableHead } from "../../shell/ui/widgets.js";
import { Card } from "../card/card.js";
import { combatLine } from "../card/combat-line.js";
import { nameOf, traitsOf } from "../card/labels.js";
import { printOnPaper } from "./paper.js";

/** @typedef {import("../generator.js").Selection} Selection */

/** @param {Selection} selection @param {string} title */
export async function printCards(selection, title) {
  const members = await call("npc.sharing.cards", selection);
  const cards = members.map((member) => <Card member={member} open />);
  await printOnPaper([title && <h2>{title}</h2>, <div class="npc-print-cards">{cards}</div>]);
}

/** @param {Py.npc.CharacterView} member */
function listRow(member) {
  const { life, attributes, resistances, defence } = member;
  const traits = traitsOf(member);
  const saves = resistances.map((value, index) => (
    <span>
      <small>{index + 1}</small>
      {value}
    </span>
  ));
  return (
    <tr>
      <th scope="row">
        <b>{nameOf(member)}</b>
        {member.name && <span>{member.calling}</span>}
        {traits && <i>{traits}</i>}
      </th>
      <td>
        {combatLine({ member })}
        <p class="npc-print-saves">
          {t("npc.resistances")}
          {saves}
        </p>
        {member.note && <p class="npc-print-note">{member.note}</p>}
      </td>
      <td>
        <b>{defence.speed}</b>
      </td>
      <td>
        <b>{life}</b>
        {life < attributes[0] && ` / ${attributes[0]}`}
      </td>
    </tr>
  );
}

/** @param {Selection} selection @param {string} title */
export async function printList(selection, title) {
  const members = await call("npc.sharing.cards", selection);
  const headings = [t("npc.character"), t("npc.card.in_combat"), "SZ", t("npc.print.life")];
  const list = (
    <table class="npc-print-list">
      {tableHead(headings)}
      <tbody>{members.map(listRow)}</tbody>
    </table>
  );
  await printOnPaper([title && <h2>{title}</h2>, list]);
}
