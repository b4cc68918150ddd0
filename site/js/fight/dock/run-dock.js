// The turn of one who has no foe in reach.
import { USUAL_GAIT } from "generated/fight";
import { useState } from "preact/hooks";
import { t } from "../../shell/i18n.js";
import { icon } from "../../shell/ui/icons.js";
import { button, segmented } from "../../shell/ui/widgets.js";
import { powerButton } from "../dialogs/powers.js";
import { npcsButton, person } from "./parts.js";
import { spellButton } from "./spell-dock.js";
import { passTurn } from "./turns.js";

/** @typedef {NonNullable<import("../../shell/python/rpc.js").Args<"fight.play.run">["gait"]>} Gait */

/** @param {{table: import("../table.js").Table, metres: Record<string, number>, card: Py.fight.CardView, actor: Py.fight.FighterView}} props */
export function RunDock({ table, metres, card, actor }) {
  const [chosen, choose] = useState({ stamp: "", gait: String(USUAL_GAIT) });
  const gait = /** @type {Gait} */ (chosen.stamp === table.stamp ? chosen.gait : USUAL_GAIT);
  const options = Object.entries(metres).map(([value, covered]) => ({
    value,
    label: (
      <>
        <small>{t(`fight.gait.${value}`)}</small>
        <b>{t("fight.metres", { metres: covered })}</b>
      </>
    ),
  }));
  const fresh = table.forThisTurn();
  const run = () => table.send("fight.play.run", (view) => fresh(view) && { gait });
  const setGait = (/** @type {string} */ value) => choose({ stamp: table.stamp, gait: value });
  return (
    <div class="ft-dock ft-turn panel" data-dock="run">
      <div class="ft-pair">
        {person(table, actor, "actor", t("fight.dock.gap", { metres: actor.gap }))}
        {button(t("fight.hold_ground"), () => passTurn(table), { "data-once": true })}
      </div>
      <div class="ft-options">
        <div class="ft-types">{segmented(t("fight.gait"), options, gait, setGait, { hideLegend: true })}</div>
      </div>
      <div class="ft-rolls">
        {spellButton(table, actor, card)}
        {powerButton(table, card)}
        {npcsButton(table)}
      </div>
      <button type="button" class="button primary large ft-go" onClick={run} data-once={true}>
        {icon("gi:run")}
        <span>{t("fight.close_in")}</span>
      </button>
    </div>
  );
}
