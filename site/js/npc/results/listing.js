// One page of characters, as cards, a table or plain text.
import { useMemo, useState } from "preact/hooks";
import { copyFormatted } from "../../shell/files/clipboard.js";
import { call } from "../../shell/python/rpc.js";
import { Card } from "../card/card.js";
import { wound } from "../card/wounds.js";
import { openCharacter, openFigure, openGear } from "../dialogs/open.js";
import { apply } from "../generator.js";
import { characterTable } from "./table.js";

/** @param {string} group @param {import("../card/figure.js").Actions["fold"]} fold @returns {import("../card/figure.js").Actions} */
function actionsIn(group, fold) {
  return {
    fold,
    explain: (member, figure) => openFigure({ group, member }, figure),
    equip: (member, slot) => openGear({ group, member }, slot),
    edit: (member) => openCharacter({ group, member }),
    copy: (member) => copyFormatted(call("npc.sharing.formatted", { group, member })),
    lift: (member, source, label) => apply(call("npc.members.lift", { member, source, label })),
    wound: (member, amount, heal) => wound({ group, member }, amount, heal),
  };
}

/** Key it by the group and the view, which each have their own folds. @param {{group: Py.npc.ShownView}} props */
export function Listing({ group }) {
  const [folds, setFolds] = useState(/** @type {Record<string, boolean>} */ ({}));
  const actions = useMemo(
    () => actionsIn(group.id, (member, open) => setFolds((others) => ({ ...others, [member]: open }))),
    [group.id],
  );
  const { view, members, total } = group;
  const isOpen = (/** @type {Py.npc.CharacterView} */ { id }) =>
    folds[id] ?? (view === "sheets" || total === 1);
  const content = () => {
    if (!total) return null;
    if (view === "table") return characterTable(members, actions);
    if (view === "text") return <pre class="npc-text parchment">{group.text}</pre>;
    return members.map((member) => (
      <Card key={member.id} member={member} actions={actions} open={isOpen(member)} />
    ));
  };
  const isUneven = new Set(members.map(isOpen)).size > 1;
  const look = `npc-listing stack ${total === 1 ? "alone" : ""} ${isUneven ? "uneven" : ""}`;
  return (
    <div class={look} data-view={view}>
      {content()}
    </div>
  );
}
