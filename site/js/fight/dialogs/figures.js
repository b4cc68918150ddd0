// A fighter's figures as a form: for one who is typed in, and for changing anyone's.
import { DAMAGE_TYPES, FIGURES, MAX_NAME } from "generated/fight";
import { useState } from "preact/hooks";
import { t } from "../../shell/i18n.js";
import { call } from "../../shell/python/rpc.js";
import { DialogFrame, showDialog } from "../../shell/ui/dialog.js";
import { useDraft } from "../../shell/ui/text-input.js";
import { report } from "../../shell/ui/toast.js";
import { toggle } from "../../shell/ui/widgets.js";
import { Form, fieldsOf, SIGNED, sideChoice, submitButton, useFields } from "./forms.js";

/** @typedef {import("../table.js").Table} Table @typedef {import("preact").ComponentChildren} Children */

/** @param {ReturnType<typeof fieldsOf>} input @param {boolean} hasLevel @param {Children} [besideName] */
function figureFields(input, hasLevel, besideName) {
  const group = (/** @type {string} */ name, /** @type {Children} */ fields) => (
    <fieldset class="ft-group">
      <legend>{t(`fight.figures.${name}`)}</legend>
      <div class="ft-fields">{fields}</div>
    </fieldset>
  );
  const byType = (/** @type {string} */ prefix) => DAMAGE_TYPES.map((type) => input(`${prefix}_${type}`));
  const others = FIGURES.filter((name) => name !== "ŻYW" && name !== "SZ");
  return (
    <>
      <div class="ft-fields named">
        {input("name", { inputmode: "text", maxlength: MAX_NAME })}
        {besideName}
      </div>
      <div class="ft-fields">
        {input("life")}
        {input("speed")}
        {hasLevel && input("level")}
      </div>
      {group("attack", [
        input("to_hit"),
        input("delay"),
        input("attacks", { placeholder: 1 }),
        ...byType("damage"),
      ])}
      {group("defence", [
        ...byType("absorb"),
        input("near", SIGNED),
        input("far", { ...SIGNED, placeholder: "=" }),
      ])}
      <details>
        <summary>{t("fight.figures.more")}</summary>
        <div class="ft-fields small">
          {others.map((name) => input(name, { label: name }))}
          {input("magic")}
        </div>
      </details>
    </>
  );
}

/** @param {string | null} draft @returns {Record<string, string>} */
function valuesOf(draft) {
  try {
    return { ...JSON.parse(draft ?? "") };
  } catch {
    return {};
  }
}

/** @param {{table: Table, side: number, close: () => void}} props */
export function TypedFighter({ table, side, close }) {
  const [draft, setDraft] = useDraft("fight.typed");
  const values = valuesOf(draft);
  const input = fieldsOf(values, (changed) => setDraft(JSON.stringify(changed)));
  const [player, setPlayer] = useState(/** @type {boolean | null} */ (null));
  const { count = "", ...fields } = values;
  const args = { side, fields, count, player: player ?? side === 0 };
  const onDone = () => {
    setDraft(null);
    close();
  };
  return (
    <Form
      send={(options) => table.send("fight.sides.add_typed", args, options)}
      onDone={onDone}
      buttons={[toggle(t("fight.player"), args.player, setPlayer), submitButton(t("fight.add"))]}
    >
      <p class="hint">{t("fight.figures.hint")}</p>
      {figureFields(input, true, input("count", { placeholder: 1 }))}
    </Form>
  );
}

/** @param {Table} table @param {number} who */
export async function openFigures(table, who) {
  const fighter = table.fighter(who);
  const known = await call("fight.sides.figures", { stamp: table.stamp, who }).catch(report);
  if (!known || !fighter) return;
  showDialog(
    ({ close }) => {
      const { values: fields, input } = useFields(known);
      const [player, setPlayer] = useState(fighter.player);
      const [side, setSide] = useState(fighter.side);
      const form = (
        <Form
          send={(options) => table.send("fight.sides.change_figures", { who, fields, player, side }, options)}
          onDone={close}
          buttons={[toggle(t("fight.player"), player, setPlayer), submitButton(t("fight.change.apply"))]}
        >
          <p class="hint">{t("fight.figures.lasting")}</p>
          {sideChoice(side, setSide)}
          {figureFields(input, "level" in known)}
        </Form>
      );
      return <DialogFrame title={t("fight.figures")}>{form}</DialogFrame>;
    },
    { look: "wide" },
  );
}
