// The training that a character has, for the game master to add to or take from.
import { useState } from "preact/hooks";
import { t } from "../../shell/i18n.js";
import { call } from "../../shell/python/rpc.js";
import { useCall } from "../../shell/python/use-call.js";
import { button, iconButton, select } from "../../shell/ui/widgets.js";
import { apply } from "../generator.js";

/** @param {{who: import("../generator.js").Who, member: Py.npc.CharacterView}} props */
export function Training({ who, member }) {
  const [view] = useCall(() => call("npc.training.show", who), [member]);
  const [chosen, setChosen] = useState("");
  if (!view || !(view.had.length || view.offers.length)) return null;
  const [, , facts] = view.offers.find(([value]) => value === chosen) ?? [];
  const grant = () => {
    setChosen("");
    apply(call("npc.training.grant", { ...who, training: chosen }));
  };
  const prompt = t("arms.new_training");
  return (
    <section>
      <h3>
        {t("arms.training")} <span class="hint">{t("arms.free", { count: view.free })}</span>
      </h3>
      <ul class="npc-edit-weapons npc-training">
        {view.had.map(([value, label]) => (
          <li key={value}>
            <span>{label}</span>
            {iconButton("gi:trash-can", t("arms.withdraw", { name: label }), () =>
              apply(call("npc.training.withdraw", { ...who, training: value })),
            )}
          </li>
        ))}
        <li>
          {select([["", `${prompt}…`], ...view.offers], chosen, setChosen, { "aria-label": prompt })}
          {button(t("arms.grant"), grant, { class: "small", disabled: !facts })}
        </li>
      </ul>
      {facts && <p class="hint">{facts}</p>}
    </section>
  );
}
