// Controls tied to the fields of the stored form.
import { MAX_FIELD_LENGTH } from "generated/npc";
import { t } from "../../shell/i18n.js";
import { fieldError, segmented, select, textBox, toggle, typedText } from "../../shell/ui/widgets.js";
import { change, form, view } from "../generator.js";

/** @typedef {import("../generator.js").FieldName} FieldName @typedef {Record<string, unknown>} Props */

const STEPS = new Map([
  ["ArrowUp", 1],
  ["ArrowDown", -1],
]);

export const fieldId = (/** @type {FieldName} */ name) => `npc-${name}`;
const held = (/** @type {FieldName} */ name) => String(form.value[name]);
const setter = (/** @type {FieldName} */ name) => (/** @type {string | boolean} */ value) =>
  change({ [name]: value });

/** @param {FieldName} name @param {Props} [props] */
export function textField(name, props) {
  return textBox(held(name), setter(name), {
    name,
    id: fieldId(name),
    maxlength: MAX_FIELD_LENGTH,
    ...props,
  });
}

/** Typed as text, so that Python sees a wrong number and says so. @param {FieldName} name @param {Props} [props] */
export function numberField(name, props) {
  const isWrong = Boolean(view.value?.problems[name]);
  return textField(name, {
    class: "npc-number",
    inputmode: "numeric",
    "aria-invalid": isWrong || undefined,
    "aria-describedby": isWrong ? `${fieldId(name)}-problem` : undefined,
    onFocus: (/** @type {{currentTarget: HTMLInputElement}} */ event) => event.currentTarget.select(),
    onKeyDown: (/** @type {KeyboardEvent} */ event) => {
      const [step, number] = [STEPS.get(event.key), Number(typedText(event))];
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
      problem && fieldError(t(problem.key, problem.values), { key: name, id: `${fieldId(name)}-problem` })
    );
  });
}

/** @param {FieldName} name @param {string} label @param {Props} [props] */
export function flagField(name, label, props) {
  return toggle(label, Boolean(form.value[name]), setter(name), { name, ...props });
}

/** @param {FieldName} name @param {readonly string[]} values @param {{hideLegend?: boolean}} [look] */
export function choiceField(name, values, look) {
  const options = values.map((value) => ({ value, label: t(`npc.choice.${name}.${value}`) }));
  return segmented(t(`npc.choice.${name}`), options, held(name), setter(name), look);
}

/** @param {FieldName} name @param {readonly string[]} values */
export function listField(name, values) {
  const options = values.map((value) => [value, t(`npc.choice.${name}.${value}`)]);
  return select(options, held(name), setter(name), { name, id: fieldId(name) });
}

/** @param {{name: FieldName, kind: "race" | "profession", label: string}} props */
export function TemplateSelect({ name, kind, label }) {
  const listed = view.value?.options[kind] ?? [];
  /** @type {[string, string[][]][]} */
  const groups = [...new Set(listed.map(({ section }) => section))].map((section) => [
    t(`npc.section.${section}`),
    listed.filter((option) => option.section === section).map(({ value, label }) => [value, label]),
  ]);
  const open = [
    ["", t("npc.none")],
    ["any", t(`npc.any.${kind}`)],
  ];
  if (kind === "profession") open.push(["commoner", t("npc.any.trade")]);
  return select(open, held(name), setter(name), { name, id: fieldId(name), "aria-label": label, groups });
}
