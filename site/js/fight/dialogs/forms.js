// What the fight's forms share: fields that hold text as it was typed, and a place for Python's refusal.
import { MAX_NAME, MAX_SIDES } from "generated/fight";
import { useState } from "preact/hooks";
import { t } from "../../shell/i18n.js";
import { DialogFrame } from "../../shell/ui/dialog.js";
import { icon } from "../../shell/ui/icons.js";
import { errorText, isCancellation } from "../../shell/ui/toast.js";
import { useAlone } from "../../shell/ui/use-alone.js";
import { field, fieldError, segmented, submitButton, textBox } from "../../shell/ui/widgets.js";
import { EMBLEMS } from "../pictures.js";
import { sideName } from "../sides.js";

/** @typedef {Record<string, string>} Values @typedef {import("preact").ComponentChildren} Children */

/**
 * @param {Values} values @param {(values: Values) => void} setValues
 * @returns {(name: string, props?: Record<string, unknown> & {label?: string, hint?: string}) => Children} draws a field, by default for a number
 */
export function fieldsOf(values, setValues) {
  return (name, { label = t(`fight.field.${name}`), hint, ...props } = {}) => {
    const type = (/** @type {string} */ text) => setValues({ ...values, [name]: text });
    const input = textBox(values[name] ?? "", type, { name, inputmode: "numeric", ...props });
    return field(label, input, { key: name, hint });
  };
}

/** @param {Values} [initial] */
export function useFields(initial = {}) {
  const [values, setValues] = useState(initial);
  return { values, setValues, input: fieldsOf(values, setValues) };
}

/** A phone's keypad for numbers has no minus. */
export const SIGNED = { inputmode: "text" };
export const NAME = { inputmode: "text", maxlength: MAX_NAME };

/**
 * @typedef {object} FormProps
 * @property {(options: {onRefusal: (error: unknown) => void}, choice: string) => Promise<boolean>} send `choice` is the pressed button's value
 * @property {() => void} onDone
 * @property {Children} buttons
 * @property {Children} [children]
 */

/** A form that is sent once at a time. A refusal stands above its buttons, and all that was typed stays. @param {FormProps} props */
export function Form({ send, onDone, buttons, children }) {
  const [error, setError] = useState("");
  const alone = useAlone();
  const onRefusal = (/** @type {unknown} */ reason) => isCancellation(reason) || setError(errorText(reason));
  function submit(/** @type {SubmitEvent} */ event) {
    event.preventDefault();
    alone(async () => {
      if (!(await send({ onRefusal }, event.submitter?.getAttribute("value") ?? ""))) return;
      setError("");
      onDone();
    });
  }
  return (
    <form class="stack ft-form" onSubmit={submit}>
      {children}
      <div class="ft-form-end">
        {fieldError(error)}
        <div class="ft-buttons row">{buttons}</div>
      </div>
    </form>
  );
}

/** A dialog that holds one form. @param {FormProps & {title: string}} props */
export function FormDialog({ title, ...form }) {
  return (
    <DialogFrame title={title}>
      <Form {...form} />
    </DialogFrame>
  );
}

/** @param {Children} label @param {Parameters<typeof submitButton>[1]} [props] */
export function sendButton(label, props) {
  return submitButton(label, { class: "primary", "data-once": true, ...props });
}

/** @param {number} chosen @param {(side: number) => unknown} onChange */
export function sideChoice(chosen, onChange) {
  const options = Array.from({ length: MAX_SIDES }, (_, side) => ({
    value: String(side),
    label: [icon(EMBLEMS[side]), sideName(side)],
  }));
  return (
    <div class="ft-side-choice">
      {segmented(t("fight.side"), options, String(chosen), (value) => onChange(Number(value)))}
    </div>
  );
}

/** A box to tick, laid out as a row. @param {string | number} key @param {boolean} checked @param {(checked: boolean) => void} onChange @param {Children} content @param {boolean} [disabled] */
export function tickRow(key, checked, onChange, content, disabled = false) {
  return (
    <label key={key} class="ft-tick beside">
      <input
        type="checkbox"
        checked={checked}
        disabled={disabled}
        onChange={({ currentTarget }) => onChange(currentTarget.checked)}
      />
      {content}
    </label>
  );
}

/** @template Item @param {Item[]} list @param {Item} item @param {boolean} wanted */
export function ticked(list, item, wanted) {
  const others = list.filter((other) => other !== item);
  return wanted ? [...others, item] : others;
}
