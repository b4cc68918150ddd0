// One page of characters, as cards, a table or plain text.
import { useMemo, useState } from "preact/hooks";
import { copyFormatted } from "../../shell/files/clipboard.js";
import { call } from "../../shell/python/rpc.js";
import { Card } from "../card/card.js";
import { wound } from "../card/wounds.js";
import { openCharacter, openFigure, openGear } from "../dialogs/open.js";
import { characterTable } from "./table.js";

/** @param {string} party @param {import("../card/figure.js").Actions["fold"]} fold @returns {import("../card/figure.js").Actions} */
function actionsIn(party, fold) {
  return {
    fold,
    explain: (member, figure) => openFigure({ party, member }, figure),
    equip: (member, slot) => openGear({ party, member }, slot),
    edit: (member) => openCharacter({ party, member }),
    copy: (member) => copyFormatted(call("npc.sharing.formatted", { party, member })),
    wound: (member, amount, heal) => wound({ party, member }, amount, heal),
  };
}

/** Key it by the party and the view, which each have their own folds. @param {{party: Py.npc.PartyView}} props */
export function Listing({ party }) {
  const [folds, setFolds] = useState(/** @type {Record<number, boolean>} */ ({}));
  const actions = useMemo(
    () => actionsIn(party.id, (member, open) => setFolds((others) => ({ ...others, [member]: open }))),
    [party.id],
  );
  const { view, members, total } = party;
  const isOpen = (/** @type {Py.npc.CharacterView} */ { number }) =>
    folds[number] ?? (view === "sheets" || total === 1);
  const content = () => {
    if (!total) return null;
    if (view === "table") return characterTable(members, actions);
    if (view === "text") return <pre class="npc-text parchment">{party.text}</pre>;
    return members.map((member) => (
      <Card key={member.number} member={member} actions={actions} open={isOpen(member)} />
    ));
  };
  const isUneven = new Set(members.map(isOpen)).size > 1;
  const look = `npc-listing ${total === 1 ? "alone" : ""} ${isUneven ? "uneven" : ""}`;
  return (
    <div class={look} data-view={view}>
      {content()}
    </div>
  );
}
