// After a fight: the way back to the party that fought it, and to its loot.

import { t } from "../../shell/i18n.js";
import { call } from "../../shell/python/rpc.js";
import { useCall } from "../../shell/python/use-call.js";
import { linkButton } from "../../shell/ui/widgets.js";

/** @param {{fighters: Py.fight.FighterView[]}} props */
export function ToParty({ fighters }) {
  const [hasLoot] = useCall(() => call("party.loot.awaits", { who: fighters.map(({ person }) => person) }));
  if (typeof hasLoot !== "boolean") return null;
  return hasLoot
    ? linkButton(t("party.part.loot"), "#/party/loot", { icon: "gi:open-treasure-chest" })
    : linkButton(t("nav.party"), "#/party", { icon: "gi:campfire" });
}
