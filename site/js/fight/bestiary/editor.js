// A creature of one's own. What is typed is kept as a draft until it is saved or given up.
import { BODY, RESISTANCES } from "generated/fight";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { t } from "../../shell/i18n.js";
import { Refusal } from "../../shell/python/refusal.js";
import { call } from "../../shell/python/rpc.js";
import { readDraft, saveDraft } from "../../shell/storage/drafts.js";
import { DialogFrame, showDialog } from "../../shell/ui/dialog.js";
import { errorText, report } from "../../shell/ui/toast.js";
import { useAlone } from "../../shell/ui/use-alone.js";
import {
  button,
  field,
  fieldError,
  iconButton,
  select,
  submitButton,
  textBox,
  toggle,
} from "../../shell/ui/widgets.js";

/** @typedef {Py.fight.CreatureForm} Form @typedef {Record<string, string>} Row @typedef {(key: string) => void} OnSaved */

const DRAFT = "bestiary.creature";
const ATTACK = ["attack", "kl", "tn", "ob", "BG_bonus", "defence", "delay", "attacks", "limbs", "poison"];
const PRINTED_ATTACK = ["attack", "TR", "kl", "tn", "ob", "delay", "attacks", "limbs"];
const NEW_ATTACK = { delay: "3", attacks: "1", limbs: "1" };
/** The growths that have a form of their own. @type {Record<string, "fixed" | "printed" | undefined>} */
const FORMS = { Stały: "fixed", Gotowy: "printed" };
const FLAGS = ["magical", "poison"];
const NAMES = ["name", "attack"];
/** The messages that name a column's options. @type {Record<string, string>} */
const OPTION_WORDS = { category: "kind", growth: "growth", habitat: "habitat", harmed_by: "harmed_by" };

/** Each section's heading and columns. @type {Record<"creature" | "fixed" | "printed" | "template", [string, readonly string[]][]>} */
const SECTIONS = {
  creature: [
    ["", ["name", "category", "habitat", "growth", "magical"]],
    ["bestiary.attributes", [...BODY, "all_weapons_bonus"]],
    ["bestiary.editor.skin", ["skin_defence", "kl", "tn", "ob", "absorb_per_level", "antimagic"]],
    ["bestiary.editor.resistances", RESISTANCES],
    ["bestiary.usual", ["number_min", "number_max", "level_min", "level_max"]],
  ],
  fixed: [
    ["", ["name", "category", "habitat", "growth"]],
    ["bestiary.attributes", BODY],
    ["bestiary.editor.skin", ["skin_defence", "kl", "tn", "ob", "antimagic", "PD"]],
    ["bestiary.editor.gains", ["ŻYW", "SF", "ZR", "SZ", "PR", "BG", "Odp"].map((name) => `aw_${name}`)],
    ["bestiary.resistances", RESISTANCES],
    ["bestiary.usual", ["number_min", "number_max", "level_min", "level_max"]],
  ],
  printed: [
    ["", ["name", "category", "habitat", "growth"]],
    ["bestiary.attributes", BODY],
    ["bestiary.editor.printed", ["near", "far", "kl", "tn", "ob", "antimagic", "level", "PD"]],
    ["bestiary.resistances", RESISTANCES],
  ],
  template: [
    ["", ["name", "harmed_by", "type"]],
    ["bestiary.attributes", [...BODY, "BG"].map((name) => `x_${name}`)],
    ["bestiary.editor.skin", ["x_skin", "takes_kl", "takes_tn", "antimagic"]],
    ["bestiary.editor.resistances", RESISTANCES],
  ],
};

/** @param {string} column */
function labelOf(column) {
  if (column.startsWith("Odp")) return t(`npc.resistance.${column.slice(3)}`);
  if (column.startsWith("aw_")) return `+ ${column.slice(3)}`;
  return /^(x_)?\p{Lu}+$/u.test(column) ? column.replace("x_", "× ") : t(`bestiary.column.${column}`);
}

/** @param {{start: Form, options: Py.fight.BestiaryContents["options"], onSaved: OnSaved, close: () => void}} props */
function Editor({ start, options, onSaved, close }) {
  const [form, setForm] = useState(start);
  const [error, setError] = useState(/** @type {{field: unknown, text: string} | null} */ (null));
  const element = useRef(/** @type {HTMLFormElement | null} */ (null));
  const alone = useAlone();
  useLayoutEffect(
    () =>
      /** @type {HTMLElement | null | undefined} */ (
        element.current?.querySelector("[aria-invalid]")
      )?.focus(),
    [error],
  );
  const change = (/** @type {Partial<Form>} */ changed) => {
    setForm({ ...form, ...changed });
    setError(null);
    saveDraft(DRAFT, JSON.stringify({ ...form, ...changed }));
  };
  const finish = () => {
    saveDraft(DRAFT, null);
    close();
  };

  async function save() {
    try {
      const undoText = t("bestiary.changed", { name: form.fields.name });
      onSaved(await call("fight.bestiary.own.save", { creature: form }, { undoText }));
      finish();
    } catch (refusal) {
      const named = refusal instanceof Refusal && refusal.code.startsWith("bestiary.");
      setError({ field: named && refusal.values.field, text: errorText(refusal) });
    }
  }
  const submit = (/** @type {Event} */ event) => {
    event.preventDefault();
    alone(save);
  };

  /** @param {Row} row @param {string} prefix @param {(row: Row) => void} onChange */
  const control = (row, prefix, onChange) => (/** @type {string} */ column) => {
    const [name, value, label] = [prefix + column, row[column] ?? "", labelOf(column)];
    const set = (/** @type {string} */ text) => onChange({ ...row, [column]: text });
    if (FLAGS.includes(column)) return toggle(label, value === "1", (on) => set(on ? "1" : "0"), { name });
    const words = (/** @type {string} */ option) =>
      t(option || column === "growth" ? `bestiary.${OPTION_WORDS[column]}.${option}` : "bestiary.unknown");
    const choices = options[column]?.map((option) => [option, words(option)]);
    const inputmode = NAMES.includes(column) ? "text" : "decimal";
    const input = choices
      ? select(choices, value, set, { name })
      : textBox(value, set, { name, maxlength: 40, inputmode });
    const look = NAMES.includes(column) || options[column] ? "wide" : "";
    return field(label, input, { class: look, error: error?.field === name ? error.text : null });
  };

  const kind = options.category.includes(form.fields.category)
    ? (FORMS[form.fields.growth] ?? "creature")
    : "template";
  const sections = SECTIONS[kind].map(([title, columns]) => {
    const Section = title ? "fieldset" : "div";
    return (
      <Section>
        {title && <legend>{t(title)}</legend>}
        {title === "bestiary.attributes" && <p class="hint">{t(`bestiary.editor.${kind}_hint`)}</p>}
        <div class="bs-fields">{columns.map(control(form.fields, "", (fields) => change({ fields })))}</div>
      </Section>
    );
  });
  const attacks = form.attacks.map((attack, place) => {
    const replace = (/** @type {Row[]} */ ...rows) =>
      change({ attacks: form.attacks.flatMap((other, at) => (at === place ? rows : [other])) });
    return (
      <fieldset key={`${place} of ${form.attacks.length}`}>
        <legend>{t("bestiary.editor.attack", { number: place + 1 })}</legend>
        <div class="bs-fields">
          {(kind === "printed" ? PRINTED_ATTACK : ATTACK).map(control(attack, `${place}.`, replace))}
          {iconButton("gi:trash-can", t("bestiary.editor.remove_attack", { number: place + 1 }), () =>
            replace(),
          )}
        </div>
      </fieldset>
    );
  });
  const actions = [
    fieldError(!error?.field && error?.text),
    button(t("common.cancel"), finish),
    submitButton(t("bestiary.save"), { class: "primary", form: "bs-editor" }),
  ];
  return (
    <DialogFrame title={t("bestiary.editor")} actions={actions}>
      <form class="bs-editor stack" id="bs-editor" onSubmit={submit} ref={element}>
        {sections.slice(0, 3)}
        {attacks}
        {button(t("bestiary.editor.add_attack"), () => change({ attacks: [...form.attacks, NEW_ATTACK] }), {
          class: "small",
          icon: "plus",
        })}
        {sections.slice(3)}
      </form>
    </DialogFrame>
  );
}

/** @param {Form} start @param {OnSaved} onSaved */
async function show(start, onSaved) {
  const { options } = await call("fight.bestiary.pages.contents");
  if (document.getElementById("bs-editor")) return;
  showDialog(({ close }) => <Editor start={start} options={options} onSaved={onSaved} close={close} />, {
    look: "wide",
  });
}

/** @returns {Form | undefined} */
function draft() {
  try {
    const form = JSON.parse(readDraft(DRAFT) ?? "");
    return form.fields.category && form.attacks.every(Boolean) ? form : undefined;
  } catch {
    return undefined;
  }
}

/** It goes on from the draft, if that is of the same creature. @param {string} key @param {boolean} copy @param {OnSaved} onSaved */
export async function openEditor(key, copy, onSaved) {
  try {
    const [form, kept] = [await call("fight.bestiary.own.form", { key, copy }), draft()];
    await show(kept?.key === form.key && kept.like === form.like ? kept : form, onSaved);
  } catch (error) {
    report(error);
  }
}

/** Reopens a creature that was neither saved nor given up. @param {OnSaved} onSaved */
export function resumeEditing(onSaved) {
  const kept = draft();
  if (kept) show(kept, onSaved).catch(report);
}
