// Controls tied to the fields of the stored form.
import { MAX_FIELD_LENGTH } from "generated/npc";
import { t } from "../../shell/i18n.js";
import { segmented, toggle } from "../../shell/ui/widgets.js";
import { change, form, view } from "../generator.js";

/** @typedef {import("../generator.js").FieldName} FieldName @typedef {Record<string, unknown>} Props */

const STEPS = new Map([
  ["ArrowUp", 1],
  ["ArrowDown", -1],
]);

export const fieldId = (/** @type {FieldName} */ name) => `npc-${name}`;
const controlOf = (/** @type {Event} */ event) => /** @type {HTMLInputElement} */ (event.currentTarget);

/** @param {FieldName} name */
function bound(name) {
  const onInput = (/** @type {Event} */ event) => change({ [name]: controlOf(event).value });
  return { name, id: fieldId(name), value: String(form.value[name]), onInput };
}

/** @param {FieldName} name @param {Props} [props] */
export function textField(name, props) {
  return <input {...bound(name)} autocomplete="off" maxlength={MAX_FIELD_LENGTH} {...props} />;
}

/** Typed as text, so that Python sees a wrong number and says so. @param {FieldName} name @param {Props} [props] */
export function numberField(name, props) {
  const isWrong = Boolean(view.value?.problems[name]);
  return textField(name, {
    class: "npc-number",
    inputmode: "numeric",
    "aria-invalid": isWrong || undefined,
    "aria-describedby": isWrong ? `${fieldId(name)}-problem` : undefined,
    onFocus: (/** @type {Event} */ event) => controlOf(event).select(),
    onKeyDown: (/** @type {KeyboardEvent} */ event) => {
      const [step, number] = [STEPS.get(event.key), Number(controlOf(event).value)];
      if (!step || !Number.isInteger(number)) return;
      event.preventDefault();
      change({ [name]: String(Math.max(0, number + step)) });
    },
    ...props,
  });
}

/** What is wrong with any of these fields. @param {FieldName[]} names */
export function problemsOf(...names) {
  return names.map((name) => {
    const problem = view.value?.problems[name];
    return (
      problem && (
        <p key={name} class="field-error" id={`${fieldId(name)}-problem`} role="alert">
          {t(problem.key, problem.values)}
        </p>
      )
    );
  });
}

/** @param {FieldName} name @param {string} label @param {Props} [props] */
export function flagField(name, label, props) {
  const set = (/** @type {boolean} */ checked) => change({ [name]: checked });
  return toggle(label, Boolean(form.value[name]), set, { name, ...props });
}

/** @param {FieldName} name @param {readonly string[]} values */
const optionsOf = (name, values) =>
  values.map((value) => ({ value, label: t(`npc.choice.${name}.${value}`) }));

/** @param {FieldName} name @param {readonly string[]} values @param {{hideLegend?: boolean}} [look] */
export function choiceField(name, values, look) {
  const set = (/** @type {string} */ value) => change({ [name]: value });
  return segmented(t(`npc.choice.${name}`), optionsOf(name, values), String(form.value[name]), set, look);
}

/** @param {FieldName} name @param {readonly string[]} values */
export function listField(name, values) {
  const options = optionsOf(name, values).map(({ value, label }) => <option value={value}>{label}</option>);
  return <select {...bound(name)}>{options}</select>;
}

/** @param {"race" | "profession"} kind @param {Py.npc.Option[]} options */
function templateOptions(kind, options) {
  const sections = [...new Set(options.map(({ section }) => section))].map((section) => {
    const own = options.filter((option) => option.section === section);
    const items = own.map(({ value, label }) => (
      <option key={value} value={value}>
        {label}
      </option>
    ));
    return (
      <optgroup key={section} label={t(`npc.section.${section}`)}>
        {items}
      </optgroup>
    );
  });
  return (
    <>
      <option value="">{t("npc.none")}</option>
      <option value="any">{t(`npc.any.${kind}`)}</option>
      {kind === "profession" && <option value="commoner">{t("npc.any.trade")}</option>}
      {sections}
    </>
  );
}

/** @param {{name: FieldName, kind: "race" | "profession", label: string}} props */
export function TemplateSelect({ name, kind, label }) {
  const options = view.value?.options[kind];
  return (
    <select {...bound(name)} aria-label={label}>
      {templateOptions(kind, options ?? [])}
    </select>
  );
}
