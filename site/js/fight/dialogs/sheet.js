// One fighter: their whole card, and all that can be done to them.
import { MONSTER } from "generated/fight";
import { useEffect } from "preact/hooks";
import { t } from "../../shell/i18n.js";
import { call } from "../../shell/python/rpc.js";
import { DialogFrame, showDialog } from "../../shell/ui/dialog.js";
import { report } from "../../shell/ui/toast.js";
import { button } from "../../shell/ui/widgets.js";
import { FoldedSkills } from "../../skills/list.js";
import { WholeCard } from "../whole-card.js";
import { ActionForms } from "./action-forms.js";
import { openBlow } from "./blow.js";
import { openFigures } from "./figures.js";
import { useFollowing } from "./following.js";
import { openManoeuvres } from "./manoeuvres.js";
import { openBestiary } from "./on-demand.js";
import { powerButton } from "./powers.js";
import { openSpells } from "./spells.js";

/** @param {import("../table.js").Table} table @param {number} who @param {string} [first] the form to start on */
export async function openSheet(table, who, first) {
  const ask = () => call("fight.actions.sheet", { stamp: table.stamp, who });
  const known = await ask().catch(report);
  if (!known || document.querySelector(".ft-sheet")) return;
  showDialog(
    ({ close }) => {
      const fighter = table.fighter(who);
      const { card } = useFollowing(table, known, ask, [JSON.stringify(fighter?.conditions)]);
      useEffect(() => void (fighter || close()), [fighter]);
      if (!fighter) return null;
      const { turn, ended } = table.fight;
      const then = (/** @type {() => unknown} */ next) => () => {
        close();
        next();
      };
      const canBeStruck = turn && turn.attack !== null && turn.card.id !== who && fighter.health !== "dead";
      const small = { class: "small" };
      const actions = !ended && [
        button(
          t("fight.leave"),
          then(() => table.send("fight.sides.leave", { who: [who] })),
          { ...small, icon: "gi:exit-door" },
        ),
        button(
          t("fight.figures"),
          then(() => openFigures(table, who)),
          { ...small, icon: "gi:quill-ink" },
        ),
        fighter.race.startsWith(MONSTER) &&
          button(
            t("nav.book"),
            then(() => openBestiary(table, fighter.side, fighter.person)),
            { ...small, icon: "gi:bookshelf" },
          ),
        card.manoeuvres.length > 0 &&
          card.canDeclare &&
          button(
            t("fight.manoeuvre"),
            then(() => openManoeuvres(table, card)),
            { ...small, icon: "gi:fencer" },
          ),
        button(
          t("fight.tab.spell"),
          then(() => openSpells(table, fighter)),
          { ...small, icon: "gi:magic-swirl" },
        ),
        powerButton(table, card, { ...small, before: close }),
        canBeStruck &&
          button(
            t("fight.strike_at"),
            then(() => openBlow(table, who)),
            { ...small, icon: "gi:sword-clash" },
          ),
      ];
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
    },
    { look: "wide ft-sheet" },
  );
}
