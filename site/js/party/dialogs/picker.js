// Picks people out of the players' characters, the generator's table or a group.
import { useState } from "preact/hooks";
import { t } from "../../shell/i18n.js";
import { call } from "../../shell/python/rpc.js";
import { useCall } from "../../shell/python/use-call.js";
import { button, field, select } from "../../shell/ui/widgets.js";
import { tickList } from "../faces.js";
import { toggled } from "../state.js";

/** @param {{from: string, taken: string[], who: string[], setWho: (ids: string[]) => void}} props `taken` are left out */
export function Picker({ from, taken, who, setWho }) {
  const [source, setSource] = useState(from);
  const [found] = useCall(() => call("party.members.candidates", { source }), [source]);
  if (!found) return null;
  const free = found.people.filter(({ id }) => !taken.includes(id));
  const pickAll = () => setWho([...new Set([...who, ...free.map(({ id }) => id)])]);
  return (
    <div class="stack">
      <div class="pt-source beside">
        {field(t("party.from_where"), select(found.sources, source, setSource))}
        {button(t("party.pick_all"), pickAll, { disabled: free.length === 0 })}
      </div>
      {tickList(free, who, (id) => setWho(toggled(who, id)))}
      {free.length === 0 && (
        <p>
          {t("party.nobody_there")} <a href="#/npc">{t("party.make_characters")}</a>
        </p>
      )}
      {found.more > 0 && <p class="hint">{t("party.and_more", { count: found.more })}</p>}
    </div>
  );
}
