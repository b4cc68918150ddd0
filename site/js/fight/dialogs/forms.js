// What the fight's forms share: fields that hold text as it was typed, and a place for Python's refusal.
import { MAX_SIDES } from "generated/fight";
import { useState } from "preact/hooks";
import { t } from "../../shell/i18n.js";
import { icon } from "../../shell/ui/icons.js";
import { errorText, isCancellation } from "../../shell/ui/toast.js";
import { field, segmented } from "../../shell/ui/widgets.js";
import { EMBLEMS } from "../pictures.js";
import { sideName } from "../sides.js";

/** @typedef {Record<string, string>} Values @typedef {import("preact").ComponentChildren} Children */

/**
 * @param {Values} values @param {(values: Values) => void} setValues
 * @returns {(name: string, props?: Record<string, unknown> & {label?: string, hint?: string}) => Children} draws a field, by default for a number
 */
export function fieldsOf(values, setValues) {
  return (name, { label = t(`fight.field.${name}`), hint, ...props } = {}) => {
    const onInput = (/** @type {Event} */ { currentTarget }) =>
      setValues({ ...values, [name]: /** @type {HTMLInputElement} */ (currentTarget).value });
    const input = (
      <input
        name={name}
        inputmode="numeric"
        autocomplete="off"
        value={values[name] ?? ""}
        onInput={onInput}
        {...props}
      />
    );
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

/**
 * A form that is sent once at a time. A refusal stands above its buttons, and all that was typed stays.
 * @param {object} props
 * @param {(options: {onRefusal: (error: unknown) => void}, choice: string) => Promise<boolean>} props.send `choice` is the pressed button's value
 * @param {() => void} [props.onDone]
 * @param {Children} props.buttons
 * @param {Children} [props.children]
 */
export function Form({ send, onDone, buttons, children }) {
  const [error, setError] = useState("");
  const [state] = useState({ busy: false });
  async function submit(/** @type {SubmitEvent} */ event) {
    event.preventDefault();
    if (state.busy) return;
    state.busy = true;
    const choice = /** @type {HTMLButtonElement | null} */ (event.submitter)?.value ?? "";
    const onRefusal = (/** @type {unknown} */ reason) =>
      isCancellation(reason) || setError(errorText(reason));
    const done = await send({ onRefusal }, choice);
    state.busy = false;
    if (!done) return;
    setError("");
    onDone?.();
  }
  return (
    <form class="stack ft-form" onSubmit={submit}>
      {children}
      <div class="ft-form-end">
        {error && (
          <p class="field-error" role="alert">
            {error}
          </p>
        )}
        <div class="ft-buttons row">{buttons}</div>
      </div>
    </form>
  );
}

/** @param {Children} label @param {{value?: string, look?: string, picture?: string, disabled?: boolean}} [options] */
export function submitButton(label, { value, look = "primary", picture, disabled } = {}) {
  return (
    <button type="submit" class={`button ${look}`} value={value} disabled={disabled} data-once={true}>
      {picture && icon(picture)}
      <span>{label}</span>
    </button>
  );
}

/** @param {Children} label @param {string} chosen @param {[value: string, label: string][]} options @param {(value: string) => void} onChange */
export function selectField(label, chosen, options, onChange) {
  const change = (/** @type {Event} */ { currentTarget }) =>
    onChange(/** @type {HTMLSelectElement} */ (currentTarget).value);
  const items = options.map(([value, text]) => (
    <option key={value} value={value}>
      {text}
    </option>
  ));
  return field(
    label,
    <select value={chosen} onChange={change}>
      {items}
    </select>,
  );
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
  const change = (/** @type {Event} */ { currentTarget }) =>
    onChange(/** @type {HTMLInputElement} */ (currentTarget).checked);
  return (
    <label key={key} class="ft-tick beside">
      <input type="checkbox" checked={checked} disabled={disabled} onChange={change} />
      {content}
    </label>
  );
}

/** @template Item @param {Item[]} list @param {Item} item @param {boolean} wanted */
export function ticked(list, item, wanted) {
  const others = list.filter((other) => other !== item);
  return wanted ? [...others, item] : others;
}
