// A monster's breath, gaze or howl: whom it catches, and their saves.
import { useState } from "preact/hooks";
import { t } from "../../shell/i18n.js";
import { call } from "../../shell/python/rpc.js";
import { field, select } from "../../shell/ui/widgets.js";
import { showAnswer } from "./answers.js";
import { FormDialog, sendButton, useFields } from "./forms.js";
import { fighterPicker } from "./several.js";

/** @typedef {import("../table.js").Table} Table */

const PICTURE = "gi:dragon-breath";

/** For one who has any ready. @param {Table} table @param {Py.fight.CardView} card @returns {import("./sheet.js").Action | false} */
export function powerAction(table, { id, powers }) {
  const label = powers.length > 1 ? t("arms.power") : powers[0];
  return powers.length > 0 && [label, PICTURE, () => openPowers(table, id)];
}

/** @param {Table} table @param {number} who */
function openPowers(table, who) {
  const { stamp } = table;
  return showAnswer("ft-powers", call("fight.powers.ready", { stamp, who }), (powers, close) => {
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
    const names = powers.map(({ key, name }) => [key, name]);
    const args = { stamp, who, power: power.key, targets, saves };
    return (
      <FormDialog
        title={`${table.fighter(who)?.name}: ${power.name}`}
        send={(options) => table.send("fight.powers.use", args, options)}
        onDone={close}
        buttons={sendButton(t("arms.power.use"), { icon: PICTURE })}
      >
        {powers.length > 1 && field(t("arms.power"), select(names, power.key, choose))}
        <p>{power.text}</p>
        {fighterPicker(others, targets, setTargets)}
        {players.length > 0 && <p class="hint">{t("arms.power.saves")}</p>}
        <div class="ft-fields">
          {players.map(({ id, name }) => input(String(id), { label: name, placeholder: "k100" }))}
        </div>
      </FormDialog>
    );
  });
}
