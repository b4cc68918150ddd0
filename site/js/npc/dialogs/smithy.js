// The metal and the magic of the weapon in a slot.
import { t } from "../../shell/i18n.js";
import { call } from "../../shell/python/rpc.js";
import { useCall } from "../../shell/python/use-call.js";
import { field, select } from "../../shell/ui/widgets.js";
import { apply } from "../generator.js";

/** @param {import("./gear.js").GearProps & {onTaken: () => void}} props */
export function Smithy({ who, member, slot, onTaken }) {
  const [smithy] = useCall(() => call("npc.smithing.show", { ...who, slot }), [member]);
  if (!smithy) return null;
  /** @param {"metal" | "magic"} name @param {Py.npc.Choice[]} choices */
  const choice = (name, choices) => {
    const forge = async (/** @type {string} */ value) => {
      if (await apply(call("npc.smithing.forge", { ...who, slot, [name]: value }))) onTaken();
    };
    return field(t(`arms.${name}`), select(choices, smithy[name], forge, { name }));
  };
  return (
    <div class="npc-smithy">
      {choice("metal", smithy.metals)}
      {choice("magic", smithy.magics)}
    </div>
  );
}
