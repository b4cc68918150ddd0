// The turn of one who has no foe in reach.
import { USUAL_GAIT } from "generated/fight";
import { useState } from "preact/hooks";
import { t } from "../../shell/i18n.js";
import { button, segmented } from "../../shell/ui/widgets.js";
import { MAIN, npcsButton, passButton, person, specialButtons } from "./parts.js";

/** @typedef {NonNullable<import("../../shell/python/rpc.js").Args<"fight.play.run">["gait"]>} Gait */

/** @param {{table: import("../table.js").Table, metres: Record<string, number>, card: Py.fight.CardView, actor: Py.fight.FighterView}} props */
export function RunDock({ table, metres, card, actor }) {
  const [chosen, choose] = useState({ stamp: "", gait: String(USUAL_GAIT) });
  const gait = /** @type {Gait} */ (chosen.stamp === table.stamp ? chosen.gait : USUAL_GAIT);
  const options = Object.entries(metres).map(([value, covered]) => ({
    value,
    label: [<small>{t(`fight.gait.${value}`)}</small>, <b>{t("fight.metres", { metres: covered })}</b>],
  }));
  const intent = table.forThisTurn({ gait });
  const specials = specialButtons(table, actor, card, table.canPlayNpcs);
  const setGait = (/** @type {string} */ value) => choose({ stamp: table.stamp, gait: value });
  return (
    <div class="ft-dock ft-turn panel" data-dock="run" data-crowded={specials.length > 0 || undefined}>
      <div class="ft-pair">
        {person(table, actor, "actor", t("fight.dock.gap", { metres: actor.gap }))}
        {passButton(table, t("fight.hold_ground"))}
      </div>
      <div class="ft-options">
        <div class="ft-types">{segmented(t("fight.gait"), options, gait, setGait, { hideLegend: true })}</div>
      </div>
      <div class="ft-rolls">
        {specials}
        {npcsButton(table)}
      </div>
      {button(t("fight.close_in"), () => table.send("fight.play.run", intent), { ...MAIN, icon: "gi:run" })}
    </div>
  );
}
