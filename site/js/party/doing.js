// Asks Python for a change, tells what it did with an Undo, and has every open view ask again.
import { useRef, useState } from "preact/hooks";
import { t } from "../shell/i18n.js";
import { Refusal } from "../shell/python/refusal.js";
import { callWithUndo, recordsChanged } from "../shell/python/rpc.js";
import { playSound } from "../shell/sound.js";
import { useDraft } from "../shell/ui/text-input.js";
import { errorText, isCancellation, report, toast } from "../shell/ui/toast.js";
import { field, fieldError, typedText } from "../shell/ui/widgets.js";

/** @typedef {import("../shell/python/rpc.js").Op} Op */

/**
 * @template {Op} Name
 * @param {Name} op @param {import("../shell/python/rpc.js").Args<Name>} args
 * @param {Parameters<typeof playSound>[0]} [sound]
 * @returns {Promise<import("../shell/python/rpc.js").Result<Name>>}
 */
export async function change(op, args, sound) {
  const [result, action] = await callWithUndo(op, args);
  recordsChanged();
  const { said, warning, lines = [] } = /** @type {Partial<Py.party.Outcome>} */ (result ?? {});
  if (said) toast([said, ...lines, warning].filter(Boolean).join(" "), { action, error: Boolean(warning) });
  if (sound) playSound(sound);
  return result;
}

/** `change`, for a button with no field to show a refusal beside. @type {(...args: Parameters<typeof change>) => Promise<unknown>} */
export const attempt = (...args) => change(...args).catch(report);

/** @param {string | null} draft */
const textsOf = (draft) => Object.fromEntries(new URLSearchParams(draft ?? ""));

/**
 * A form whose typed texts outlast a reload, and which shows a refusal beside the field that it names.
 * @template {string} Name
 * @param {string} key @param {Record<Name, string>} blank
 */
export function useForm(key, blank) {
  const [draft, setDraft] = useDraft(`party/${key}`);
  const [fault, setFault] = useState(/** @type {{input: unknown, text: string} | undefined} */ (undefined));
  const sending = useRef(false);
  /** @type {Record<Name, string>} */
  const values = { ...blank, ...textsOf(draft) };
  const set = (/** @type {Partial<Record<Name, string>>} */ changed) => {
    setFault(undefined);
    setDraft(
      String(new URLSearchParams(/** @type {Record<string, string>} */ ({ ...textsOf(draft), ...changed }))),
    );
  };
  /** A second press while Python works would pay twice. @param {() => Promise<unknown>} act @param {() => void} [then] */
  const send = (act, then) => async (/** @type {Event} */ event) => {
    event.preventDefault();
    if (sending.current) return;
    sending.current = true;
    try {
      await act();
      setDraft(null);
      setFault(undefined);
      then?.();
    } catch (error) {
      const input = error instanceof Refusal ? error.values.input : undefined;
      if (!isCancellation(error)) setFault({ input, text: errorText(error) });
    }
    sending.current = false;
  };
  /** @param {Name} name @param {string} label @param {Record<string, unknown> & {hint?: string, multiline?: boolean}} [props] */
  const input = (name, label, { hint, multiline, ...props } = {}) => {
    const Control = multiline ? "textarea" : "input";
    const onInput = (/** @type {Event} */ event) => set(/** @type {any} */ ({ [name]: typedText(event) }));
    const control = (
      <Control
        name={name}
        value={values[name]}
        maxLength={60}
        autocomplete="off"
        onInput={onInput}
        {...props}
      />
    );
    return field(label, control, { hint, error: fault?.input === name ? fault.text : null });
  };
  const otherFault = fault && !(String(fault.input) in blank) && fieldError(fault.text);
  return { values, set, send, input, otherFault };
}

/** @template {string} Value @param {string} stem @param {Value[]} values */
export function worded(stem, values) {
  return values.map((value) => ({ value, label: t(`party.${stem}.${value}`) }));
}
