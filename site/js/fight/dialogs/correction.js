// Changing a blow's result: any roll of the latest, and the wounds of any.
import { useState } from "preact/hooks";
import { t } from "../../shell/i18n.js";
import { call } from "../../shell/python/rpc.js";
import { DialogFrame, showDialog } from "../../shell/ui/dialog.js";
import { report } from "../../shell/ui/toast.js";
import { segmented } from "../../shell/ui/widgets.js";
import { blowOutcome, blowSums, blowTitle, figureName } from "../log/words.js";
import { Form, submitButton, useFields } from "./forms.js";

/** @param {import("../table.js").Table} table @param {Py.fight.LineView} line */
export async function openCorrection(table, { step, blow }) {
  const { stamp } = table;
  const was = await call("fight.corrections.describe", { stamp, step }).catch(report);
  if (!was || !blow || document.querySelector(".ft-correction")) return;
  const isLatest = was.rolls.length > 0;
  const rolled = Object.fromEntries(was.rolls.map(({ name, result }) => [name, String(result)]));
  showDialog(
    ({ close }) => {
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
      const form = (
        <Form
          send={(options) =>
            isLatest
              ? table.send("fight.corrections.strike_again", { stamp, rolls, type, wounds }, options)
              : table.send("fight.corrections.set_wounds", { stamp, step, wounds }, options)
          }
          onDone={close}
          buttons={submitButton(t("fight.change.apply"))}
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
        </Form>
      );
      return <DialogFrame title={t("fight.change")}>{form}</DialogFrame>;
    },
    { look: "ft-correction" },
  );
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
      <DialogFrame title={t("fight.players_rolls")}>
        <Form
          send={(options) => table.send("fight.corrections.own_rolls", { stamp, rolls }, options)}
          onDone={close}
          buttons={submitButton(t("fight.change.apply"))}
        >
          <p class="hint">{t("fight.players_rolls.hint")}</p>
          <div class="ft-fields wide">{fields}</div>
        </Form>
      </DialogFrame>
    );
  });
}
