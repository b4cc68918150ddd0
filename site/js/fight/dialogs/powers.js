// A monster's breath, gaze or howl: whom it catches, and their saves.
import { useState } from "preact/hooks";
import { t } from "../../shell/i18n.js";
import { call } from "../../shell/python/rpc.js";
import { DialogFrame, showDialog } from "../../shell/ui/dialog.js";
import { report } from "../../shell/ui/toast.js";
import { button } from "../../shell/ui/widgets.js";
import { Form, selectField, submitButton, useFields } from "./forms.js";
import { fighterPicker } from "./several.js";

/** @typedef {import("../table.js").Table} Table */

const PICTURE = "gi:dragon-breath";

/** For one who has any ready. @param {Table} table @param {Py.fight.CardView} card @param {{class?: string, before?: () => void}} [options] */
export function powerButton(table, { id, powers }, { before, ...look } = {}) {
  const open = () => {
    before?.();
    openPowers(table, id);
  };
  const label = powers.length > 1 ? t("arms.power") : powers[0];
  return powers.length > 0 && button(label, open, { ...look, icon: PICTURE });
}

/** @param {Table} table @param {number} who */
async function openPowers(table, who) {
  const { stamp } = table;
  const powers = await call("fight.powers.ready", { stamp, who }).catch(report);
  if (!powers?.length || document.querySelector(".ft-powers")) return;
  showDialog(
    ({ close }) => {
      const [power, setPower] = useState(powers[0]);
      const [targets, setTargets] = useState(power.targets);
      const { values: saves, input } = useFields();
      const others = table.fight.fighters.filter(({ id, health }) => id !== who && health !== "dead");
      const players = others.filter(({ id, player }) => player && power.hasSave && targets.includes(id));
      const choose = (/** @type {string} */ key) => {
        const chosen = powers.find((one) => one.key === key) ?? power;
        setPower(chosen);
        setTargets(chosen.targets);
      };
      /** @type {[string, string][]} */
      const names = powers.map(({ key, name }) => [key, name]);
      const args = { stamp, who, power: power.key, targets, saves };
      return (
        <DialogFrame title={`${table.fighter(who)?.name}: ${power.name}`}>
          <Form
            send={(options) => table.send("fight.powers.use", args, options)}
            onDone={close}
            buttons={submitButton(t("arms.power.use"), { picture: PICTURE })}
          >
            {powers.length > 1 && selectField(t("arms.power"), power.key, names, choose)}
            <p>{power.text}</p>
            {fighterPicker(others, targets, setTargets)}
            {players.length > 0 && <p class="hint">{t("arms.power.saves")}</p>}
            <div class="ft-fields">
              {players.map(({ id, name }) => input(String(id), { label: name, placeholder: "k100" }))}
            </div>
          </Form>
        </DialogFrame>
      );
    },
    { look: "ft-powers" },
  );
}
