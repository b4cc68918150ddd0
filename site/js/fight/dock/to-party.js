// After a fight: the way back to the party that fought it, and to its loot.
import { t } from "../../shell/i18n.js";
import { call } from "../../shell/python/rpc.js";
import { useCall } from "../../shell/python/use-call.js";
import { icon } from "../../shell/ui/icons.js";

/** @param {{fighters: Py.fight.FighterView[]}} props */
export function ToParty({ fighters }) {
  const [hasLoot] = useCall(() => call("party.loot.awaits", { who: fighters.map(({ person }) => person) }));
  if (typeof hasLoot !== "boolean") return null;
  return (
    <a class="button" href={hasLoot ? "#/party/loot" : "#/party"}>
      {icon(hasLoot ? "gi:open-treasure-chest" : "gi:campfire")}
      <span>{t(hasLoot ? "party.part.loot" : "nav.party")}</span>
    </a>
  );
}
