// A blow with its circumstances: from behind, with a modifier, or at anyone at all.
import { useState } from "preact/hooks";
import { t } from "../../shell/i18n.js";
import { call } from "../../shell/python/rpc.js";
import { toggle } from "../../shell/ui/widgets.js";
import { typeChoice } from "../dock/type-choice.js";
import { showAnswer, useFollowing } from "./answers.js";
import { FormDialog, SIGNED, sendButton, useFields } from "./forms.js";

/**
 * @param {import("../table.js").Table} table @param {number} target
 * @param {{type?: string | null, rolls?: Record<string, string>}} [begun] what was chosen in the dock
 */
export function openBlow(table, target, begun = {}) {
  const { stamp } = table;
  const title = `${table.actor?.name} → ${table.fighter(target)?.name}`;
  return showAnswer("ft-blow", call("fight.play.aim", { stamp, target }), (first, close) => {
    const { values, input } = useFields(begun.rolls);
    const [behind, setBehind] = useState(false);
    const [charge, setCharge] = useState(false);
    const [type, setType] = useState(begun.type ?? first.best);
    const { modifier = "", attackers = "", ...rolls } = values;
    const how = { stamp, target, behind, charge, modifier, attackers };
    const aim = useFollowing(table, first, () => call("fight.play.aim", how), Object.values(how));
    const onDone = () => {
      table.picked.value = [];
      close();
    };
    return (
      <FormDialog
        title={title}
        send={(options) => table.send("fight.play.strike", { ...how, type, rolls }, options)}
        onDone={onDone}
        buttons={sendButton(t("fight.strike"), { icon: "gi:sword-clash" })}
      >
        <p class="ft-chance" role="status">
          <b>{`${aim.percent}%`}</b>
          <span>{t("fight.chance_sum", { toHit: aim.toHit, defence: aim.defence })}</span>
        </p>
        {typeChoice(aim, type, setType)}
        {toggle(t("fight.behind"), behind, setBehind)}
        {toggle(t("fight.charge"), charge, setCharge)}
        <div class="ft-fields wide">
          {input("modifier", SIGNED)}
          {input("attackers", { placeholder: first.attackers })}
        </div>
        <fieldset>
          <legend>{t("fight.own_rolls")}</legend>
          <div class="ft-fields wide">
            {["hit", "damage"].map((name) =>
              input(name, { label: t(`fight.roll.${name}`), placeholder: "k100" }),
            )}
          </div>
        </fieldset>
      </FormDialog>
    );
  });
}
