// Changing a blow's result: any roll of the latest, and the wounds of any.
import { useState } from "preact/hooks";
import { t } from "../../shell/i18n.js";
import { call } from "../../shell/python/rpc.js";
import { showDialog } from "../../shell/ui/dialog.js";
import { segmented } from "../../shell/ui/widgets.js";
import { blowOutcome, blowSums, blowTitle, figureName } from "../log/words.js";
import { showAnswer } from "./answers.js";
import { FormDialog, sendButton, useFields } from "./forms.js";

/** @param {import("../table.js").Table} table @param {number} step @param {Py.fight.BlowView} blow */
export function openCorrection(table, step, blow) {
  const { stamp } = table;
  return showAnswer("ft-correction", call("fight.corrections.describe", { stamp, step }), (was, close) => {
    const isLatest = was.rolls.length > 0;
    const rolled = Object.fromEntries(was.rolls.map(({ name, result }) => [name, String(result)]));
    const { values, input } = useFields({
      ...rolled,
      wounds: isLatest && !was.overruled ? "" : String(was.wounds),
    });
    const [type, setType] = useState(was.type);
    const { wounds, ...rolls } = values;
    const types = was.types.map((value) => ({ value, label: t(`fight.blow.${value}`) }));
    const rollFields = was.rolls.map(({ name, sides }) =>
      input(name, { label: `${t(`fight.roll.${name.split(".")[0]}`)} (k${sides})` }),
    );
    return (
      <FormDialog
        title={t("fight.change")}
        send={(options) =>
          isLatest
            ? table.send("fight.corrections.strike_again", { stamp, rolls, type, wounds }, options)
            : table.send("fight.corrections.set_wounds", { stamp, step, wounds }, options)
        }
        onDone={close}
        buttons={sendButton(t("fight.change.apply"))}
      >
        <div>
          <h3>{`${blowTitle(blow)}: ${blowOutcome(blow)}`}</h3>
          {blowSums(blow).map((sum) => (
            <p class="hint">{sum}</p>
          ))}
        </div>
        {isLatest && <div class="ft-fields wide">{rollFields}</div>}
        {isLatest && type && types.length > 1 && segmented(t("fight.dock.type"), types, type, setType)}
        {input("wounds", { hint: t(isLatest ? "fight.change.latest" : "fight.change.earlier") })}
      </FormDialog>
    );
  });
}

/** The players' real dice, for the tests that the latest step has rolled for them. @param {import("../table.js").Table} table */
export function openOwnRolls(table) {
  const { stamp } = table;
  const { ownRolls } = table.fight;
  showDialog(({ close }) => {
    const { values: rolls, input } = useFields();
    const fields = ownRolls.map(({ die, who, figure, needed, roll }) =>
      input(die, {
        label: `${table.fighter(who)?.name}: ${figureName(figure)} ≤ ${needed}`,
        placeholder: roll,
      }),
    );
    return (
      <FormDialog
        title={t("fight.players_rolls")}
        send={(options) => table.send("fight.corrections.own_rolls", { stamp, rolls }, options)}
        onDone={close}
        buttons={sendButton(t("fight.change.apply"))}
      >
        <p class="hint">{t("fight.players_rolls.hint")}</p>
        <div class="ft-fields wide">{fields}</div>
      </FormDialog>
    );
  });
}
