// One fighter: their whole card, and all that can be done to them.
import { MONSTER } from "generated/fight";
import { useEffect } from "preact/hooks";
import { t } from "../../shell/i18n.js";
import { call } from "../../shell/python/rpc.js";
import { DialogFrame } from "../../shell/ui/dialog.js";
import { button } from "../../shell/ui/widgets.js";
import { FoldedSkills } from "../../skills/list.js";
import { WholeCard } from "../whole-card.js";
import { ActionForms } from "./action-forms.js";
import { showAnswer, useFollowing } from "./answers.js";
import { openBlow } from "./blow.js";
import { openFigures } from "./figures.js";
import { openManoeuvres } from "./manoeuvres.js";
import { openBestiary } from "./on-demand.js";
import { powerAction } from "./powers.js";
import { spellAction } from "./spells.js";

/** @typedef {import("../table.js").Table} Table @typedef {[label: string, picture: string, run: () => unknown]} Action */

/** @param {Table} table @param {Py.fight.FighterView} fighter @param {Py.fight.CardView} card @returns {(Action | false)[]} */
function actionsFor(table, fighter, card) {
  const { id, side, person, race, health } = fighter;
  const { turn } = table.fight;
  const canBeStruck = turn !== null && turn.attack !== null && turn.card.id !== id && health !== "dead";
  return [
    [t("fight.leave"), "gi:exit-door", () => table.send("fight.sides.leave", { who: [id] })],
    [t("fight.figures"), "gi:quill-ink", () => openFigures(table, fighter)],
    race.startsWith(MONSTER) && [t("nav.book"), "gi:bookshelf", () => openBestiary(table, side, person)],
    card.canDeclare && [t("fight.manoeuvre"), "gi:fencer", () => openManoeuvres(table, card)],
    (card.knowsSpells || card.magic > 0) && spellAction(table, fighter),
    powerAction(table, card),
    canBeStruck && [t("fight.strike_at"), "gi:sword-clash", () => openBlow(table, id)],
  ];
}

/** @param {Table} table @param {number} who @param {string} [first] the form to start on */
export function openSheet(table, who, first) {
  const ask = () => call("fight.actions.sheet", { stamp: table.stamp, who });
  return showAnswer("wide ft-sheet", ask(), (known, close) => {
    const fighter = table.fighter(who);
    const { card } = useFollowing(table, known, ask, [JSON.stringify(fighter?.conditions)]);
    useEffect(() => void (fighter || close()), [fighter]);
    if (!fighter) return null;
    const { ended } = table.fight;
    const leaveFor = (/** @type {Action} */ [label, picture, run]) => {
      const go = () => {
        close();
        run();
      };
      return button(label, go, { class: "small", icon: picture });
    };
    const actions = !ended && actionsFor(table, fighter, card).map((action) => action && leaveFor(action));
    const opening = first ?? (fighter.health === "agony" ? "condition" : "life");
    return (
      <DialogFrame title={fighter.name} actions={actions}>
        <div class="ft-columns">
          <div class="stack">
            <WholeCard table={table} fighter={fighter} card={card} />
            <FoldedSkills person={fighter.person} />
          </div>
          {!ended && <ActionForms table={table} who={[who]} close={close} first={opening} card={card} />}
        </div>
      </DialogFrame>
    );
  });
}
