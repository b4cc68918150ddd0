// Beginning a spell in a fight.
import { t } from "../../shell/i18n.js";
import { call } from "../../shell/python/rpc.js";
import { lazily } from "../../shell/ui/lazily.js";

const showCasting = lazily(async () => (await import("../../magic/casting.js")).showCasting);

/** @param {import("../table.js").Table} table @param {Py.fight.FighterView} caster @returns {import("./sheet.js").Action} */
export function spellAction(table, { id: who, person }) {
  /** @type {import("../../magic/casting.js").Place["cast"]} */
  const begin = (order, ownDice) =>
    new Promise((resolve, reject) => {
      const args = { who, order, own_dice: ownDice };
      table.send("fight.spells.begin", args, { onRefusal: reject }).then(() => resolve(null));
    });
  const scene = (/** @type {Py.magic.Choice} */ choice) => call("fight.spells.scene", { who, choice });
  const place = { person, scene, cast: begin, isAtOnce: table.fight.round === 0 };
  return [t("fight.tab.spell"), "gi:magic-swirl", () => showCasting(place, "", table.picked.value)];
}
