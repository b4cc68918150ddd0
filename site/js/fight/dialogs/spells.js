// Beginning a spell in a fight.
import { call } from "../../shell/python/rpc.js";
import { lazily } from "../../shell/ui/lazily.js";

const showCasting = lazily(async () => (await import("../../magic/casting.js")).showCasting);

/** @param {import("../table.js").Table} table @param {Py.fight.FighterView} caster */
export function openSpells(table, { id: who, person }) {
  /** @type {import("../../magic/casting.js").Place["cast"]} */
  const begin = (order, ownDice) =>
    new Promise((resolve, reject) => {
      const args = { who, order, own_dice: ownDice };
      table.send("fight.spells.begin", args, { onRefusal: reject }).then(() => resolve(null));
    });
  const scene = (/** @type {Py.magic.Choice} */ choice) => call("fight.spells.scene", { who, choice });
  return showCasting(
    { person, scene, cast: begin, isAtOnce: table.fight.round === 0 },
    "",
    table.picked.value,
  );
}
