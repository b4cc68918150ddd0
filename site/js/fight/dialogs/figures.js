// A fighter's figures as a form: for one who is typed in, and for changing anyone's.
import { DAMAGE_TYPES, FIGURES, MAX_TYPED_ATTACKS } from "generated/fight";
import { useState } from "preact/hooks";
import { t } from "../../shell/i18n.js";
import { call } from "../../shell/python/rpc.js";
import { useDraft } from "../../shell/ui/text-input.js";
import { button, toggle } from "../../shell/ui/widgets.js";
import { showAnswer } from "./answers.js";
import { Form, FormDialog, fieldsOf, NAME, SIGNED, sendButton, sideChoice, useFields } from "./forms.js";

/** @typedef {import("../table.js").Table} Table @typedef {import("preact").ComponentChildren} Children */

/** @typedef {ReturnType<typeof fieldsOf>} Input */

/** @param {string} legend @param {Children} fields */
function group(legend, fields) {
  return (
    <fieldset key={legend} class="ft-group">
      <legend>{legend}</legend>
      <div class="ft-fields">{fields}</div>
    </fieldset>
  );
}

/** @param {Input} input */
function attackFields(input) {
  return [
    input("to_hit"),
    input("delay"),
    input("attacks", { placeholder: 1 }),
    ...DAMAGE_TYPES.map((type) => input(`damage_${type}`)),
  ];
}

/** @param {Input} input @param {Children} attacks @param {boolean} hasLevel @param {Children} [besideName] */
function figureFields(input, attacks, hasLevel, besideName) {
  const others = FIGURES.filter((name) => name !== "ŻYW" && name !== "SZ");
  return (
    <>
      <div class="ft-fields named">
        {input("name", NAME)}
        {besideName}
      </div>
      <div class="ft-fields">
        {input("life")}
        {input("speed")}
        {hasLevel && input("level")}
      </div>
      {attacks}
      {group(t("fight.figures.defence"), [
        ...DAMAGE_TYPES.map((type) => input(`absorb_${type}`)),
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

/**
 * A stat block as it is printed, for `typed_fighters.typed_fighter`.
 * @param {{values: Record<string, string>, setValues: (values: Record<string, string>) => void, besideName?: Children}} props
 */
export function StatBlockFields({ values, setValues, besideName }) {
  const input = fieldsOf(values, setValues);
  const numbers = Object.keys(values).map((name) => Number.parseInt(name, 10) || 1);
  const count = Math.min(MAX_TYPED_ATTACKS, Math.max(1, ...numbers));
  const attacks = Array.from({ length: count }, (_, place) => {
    /** @type {Input} */
    const own = (name, props) =>
      input(place ? `${place + 1}.${name}` : name, { label: t(`fight.field.${name}`), ...props });
    return group(t("fight.figures.attack") + (count > 1 ? ` ${place + 1}` : ""), [
      ...attackFields(own),
      own("attack", NAME),
      own("limbs", { placeholder: 1 }),
      own("range"),
    ]);
  });
  const add = () => setValues({ ...values, [`${count + 1}.attack`]: "" });
  const more = (
    <div key="more" class="beside">
      {count < MAX_TYPED_ATTACKS && button(t("fight.figures.another"), add, { icon: "plus", class: "small" })}
      {count > 1 && <p class="hint">{t("fight.figures.several")}</p>}
    </div>
  );
  return figureFields(input, [...attacks, more], true, besideName);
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
  const setValues = (/** @type {Record<string, string>} */ changed) => setDraft(JSON.stringify(changed));
  const howMany = fieldsOf(values, setValues)("count", { placeholder: 1 });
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
      buttons={[toggle(t("fight.player"), args.player, setPlayer), sendButton(t("fight.add"))]}
    >
      <p class="hint">{t("fight.figures.hint")}</p>
      <StatBlockFields values={values} setValues={setValues} besideName={howMany} />
    </Form>
  );
}

/** @param {Table} table @param {Py.fight.FighterView} fighter */
export function openFigures(table, fighter) {
  const who = fighter.id;
  return showAnswer(
    "wide ft-editing",
    call("fight.sides.figures", { stamp: table.stamp, who }),
    (known, close) => {
      const { values: fields, input } = useFields(known);
      const [player, setPlayer] = useState(fighter.player);
      const [side, setSide] = useState(fighter.side);
      return (
        <FormDialog
          title={t("fight.figures")}
          send={(options) => table.send("fight.sides.change_figures", { who, fields, player, side }, options)}
          onDone={close}
          buttons={[toggle(t("fight.player"), player, setPlayer), sendButton(t("fight.change.apply"))]}
        >
          <p class="hint">{t("fight.figures.lasting")}</p>
          {sideChoice(side, setSide)}
          {figureFields(input, group(t("fight.figures.attack"), attackFields(input)), "level" in known)}
        </FormDialog>
      );
    },
  );
}
