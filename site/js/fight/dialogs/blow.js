// A blow with its circumstances: from behind, with a modifier, or at anyone at all.
import { useState } from "preact/hooks";
import { t } from "../../shell/i18n.js";
import { call } from "../../shell/python/rpc.js";
import { DialogFrame, showDialog } from "../../shell/ui/dialog.js";
import { report } from "../../shell/ui/toast.js";
import { toggle } from "../../shell/ui/widgets.js";
import { typeChoice } from "../dock/type-choice.js";
import { useFollowing } from "./following.js";
import { Form, SIGNED, submitButton, useFields } from "./forms.js";

/**
 * @param {import("../table.js").Table} table @param {number} target
 * @param {{type?: string | null, rolls?: Record<string, string>}} [begun] what was chosen in the dock
 */
export async function openBlow(table, target, begun = {}) {
  const { stamp } = table;
  const first = await call("fight.play.aim", { stamp, target }).catch(report);
  if (!first || document.querySelector(".ft-blow")) return;
  const title = `${table.actor?.name} → ${table.fighter(target)?.name}`;
  showDialog(
    ({ close }) => {
      const { values, input } = useFields(begun.rolls);
      const [behind, setBehind] = useState(false);
      const [charge, setCharge] = useState(false);
      const [type, setType] = useState(begun.type ?? first.best);
      const { modifier = "", attackers = "", ...rolls } = values;
      const how = { stamp, target, behind, charge, modifier, attackers };
      const aim = useFollowing(table, first, () => call("fight.play.aim", how), [
        behind,
        charge,
        modifier,
        attackers,
      ]);
      const onDone = () => {
        table.picked.value = [];
        close();
      };
      const form = (
        <Form
          send={(options) => table.send("fight.play.strike", { ...how, type, rolls }, options)}
          onDone={onDone}
          buttons={submitButton(t("fight.strike"), { picture: "gi:sword-clash" })}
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
        </Form>
      );
      return <DialogFrame title={title}>{form}</DialogFrame>;
    },
    { look: "ft-blow" },
  );
}
