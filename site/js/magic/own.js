// The form in which a user writes a spell, in the terms of the book's, with its figures shown as it is typed.
import { AREA_UNITS, MAX_CHANGES, ON_SAVE, TIME_UNITS, WHOM } from "generated/magic";
import { useState } from "preact/hooks";
import { t } from "../shell/i18n.js";
import { call, recordsChanged } from "../shell/python/rpc.js";
import { useCall } from "../shell/python/use-call.js";
import { DialogFrame, showDialog } from "../shell/ui/dialog.js";
import { useDraft } from "../shell/ui/text-input.js";
import { report } from "../shell/ui/toast.js";
import {
  button,
  factList,
  field,
  fieldError,
  guideLink,
  iconButton,
  select,
  submitButton,
  textBox,
  useUniqueId,
} from "../shell/ui/widgets.js";

/** @typedef {Py.magic.Draft} Draft @typedef {Py.magic.ChangeFields} Change */

const SIGNS = { "+": "+", "-": "−", "*": "×", "/": "÷" };
const FOLDED = ["cost_step", "cost_most", "needs_skill_over", "effect_save", "backlash", "ends"];

/** Blank, or from a spell. A user's own is rewritten, and the book's is copied. @param {string} person @param {Py.magic.SpellLine} [spell] */
export async function openOwnSpell(person, spell) {
  const opening = await call("magic.own.opening", { person, spell: spell?.key ?? "" }).catch(report);
  const props = { person, from: spell?.key ?? "", replacing: spell?.isOwn ? spell.key : "" };
  if (opening)
    showDialog(({ close }) => <OwnSpell {...props} {...{ opening, close }} />, { look: "wide magic-own" });
}

/** @param {{person: string, from: string, replacing: string, opening: Py.magic.Opening, close: () => void}} props */
function OwnSpell({ person, from, replacing, opening, close }) {
  const [kept, keepDraft] = useDraft(`magic.own.${person}.${from}`);
  const draft = /** @type {Draft} */ (kept ? JSON.parse(kept) : opening.draft);
  const [trial] = useCall(() => call("magic.own.preview", { person, draft }), [kept]);
  const [refused, setRefused] = useState(/** @type {Py.magic.Fault | null} */ (null));
  const formId = useUniqueId();
  const edit = (/** @type {Partial<Draft>} */ part) => {
    setRefused(null);
    keepDraft(JSON.stringify({ ...draft, ...part }));
  };
  const fault = refused ?? trial?.fault;
  const errorOf = (/** @type {string} */ name) => (fault?.field === name ? fault.text : null);
  const set = (/** @type {string} */ name, /** @type {string} */ text) => {
    const texts = { ...draft.texts, [name]: text };
    // A time that is typed for an instant spell is in rounds.
    if (name === "lasts" && text && (texts.lasts_unit || "instant") === "instant") texts.lasts_unit = "round";
    edit({ texts });
  };

  const text = (/** @type {string} */ name, placeholder = "") => {
    const props = { name, placeholder, maxLength: 200, autocapitalize: "off", spellcheck: false };
    const input = textBox(draft.texts[name] ?? "", (typed) => set(name, typed), props);
    return field(t(`magic.own.${name}`), input, {
      error: errorOf(name),
      key: name,
      class: `magic-own-${name}`,
    });
  };
  /** @param {string} name @param {readonly string[]} values @param {string} prefix of their messages */
  const pick = (name, values, prefix) => {
    const options = values.map((value) => [value, value ? t(`${prefix}.${value}`) : "–"]);
    const list = select(options, draft.texts[name] || values[0], (value) => set(name, value));
    return field(t(`magic.own.${name}`), list);
  };
  const changes = (/** @type {Change["part"]} */ part) => (
    <Changes {...{ part, opening }} changes={draft.changes} onChange={(all) => edit({ changes: all })} />
  );

  async function save(/** @type {Event} */ event) {
    event.preventDefault();
    const undoText = t("magic.done.learn", { name: draft.texts.name });
    const saved = await call("magic.own.save", { person, draft, replacing }, { undoText }).catch(report);
    if (!saved || saved.fault) return setRefused(saved?.fault ?? null);
    keepDraft(null);
    recordsChanged();
    close();
  }

  const actions = [
    guideLink("magic"),
    submitButton(t("magic.own.keep"), { class: "primary", form: formId, "data-once": true }),
  ];
  return (
    <DialogFrame title={t("magic.own.title")} actions={actions}>
      <form id={formId} class="magic-own-form stack" onSubmit={save}>
        <div class="stack">
          <div class="magic-fields">
            {[text("name"), text("circle"), text("cost"), text("segments"), text("range")]}
          </div>
          <div class="magic-fields">
            {[
              text("area"),
              pick("area_unit", AREA_UNITS, "magic.own.unit"),
              text("lasts", "5+POZ"),
              pick("lasts_unit", TIME_UNITS, "magic.own.time"),
            ]}
          </div>
          <div class="magic-fields">
            {[
              text("damage", "(1+POZ/2)k10*10"),
              text("healing", "10*POZ"),
              text("save", "Odp8"),
              pick("on_save", ON_SAVE, "magic.on_save"),
            ]}
          </div>
          <p class="hint">{t("magic.own.hint")}</p>
          {changes("effect")}
          {fieldError(errorOf("effect"))}
          <details open={FOLDED.includes(fault?.field ?? "") || undefined}>
            <summary>{t("magic.own.more")}</summary>
            <div class="stack">
              <div class="magic-fields">
                {[
                  pick("repeats", ["", "each", "caught"], "magic.own.repeat"),
                  pick("only", WHOM, "magic.only"),
                ]}
                {[
                  pick("aim", ["", "defence", "dodge"], "magic.aim"),
                  pick("stays", ["", "once", "again"], "magic.stays"),
                ]}
                {FOLDED.map((name) => text(name))}
              </div>
              {[changes("saved_effect"), changes("caster_effect")]}
            </div>
          </details>
        </div>
        <aside class="inlay" aria-label={t("magic.own.preview")}>
          <h3>{t("magic.own.preview")}</h3>
          {trial?.spell ? (
            factList(trial.spell.forms[0].facts, "magic-facts")
          ) : (
            <p class="hint">{trial?.fault?.text}</p>
          )}
        </aside>
      </form>
    </DialogFrame>
  );
}

/** @param {{part: Change["part"], opening: Py.magic.Opening, changes: Change[], onChange: (changes: Change[]) => void}} props */
function Changes({ part, opening: { figures, states }, changes, onChange }) {
  const isFigure = (/** @type {string} */ target) => figures.some(([name]) => name === target);
  const rows = changes.map((change, place) => {
    if (change.part !== part) return null;
    const edit = (/** @type {Partial<Change>} */ fields) =>
      onChange(changes.map((one) => (one === change ? { ...one, ...fields } : one)));
    const retarget = (/** @type {string} */ target) => {
      if (isFigure(target) === isFigure(change.target)) return edit({ target });
      edit({ target, operation: isFigure(target) ? "+" : "gives", amount: "" });
    };
    const operations = isFigure(change.target)
      ? Object.entries(SIGNS)
      : ["gives", "lifts"].map((value) => [value, t(`magic.own.${value}`)]);
    const input = (/** @type {"amount" | "rounds"} */ name) =>
      textBox(change[name], (typed) => edit({ [name]: typed }), {
        "aria-label": t(`magic.own.${name}`),
        placeholder: t(`magic.own.${name}`),
        maxLength: 200,
        disabled: name === "amount" ? !isFigure(change.target) : change.operation === "lifts",
      });
    const operate = (/** @type {string} */ value) =>
      edit({ operation: /** @type {Change["operation"]} */ (value) });
    return (
      <div key={place} class="magic-change">
        {select([...figures, ...states], change.target, retarget, { "aria-label": t("magic.own.what") })}
        {select(operations, change.operation, operate, { "aria-label": t("magic.own.how") })}
        {[input("amount"), input("rounds")]}
        {iconButton("close", t("magic.own.remove"), () => onChange(changes.filter((one) => one !== change)))}
      </div>
    );
  });
  const add = () => onChange([...changes, { part, target: "TR", operation: "+", amount: "10", rounds: "" }]);
  return (
    <fieldset class="magic-changes stack">
      <legend>{t(`magic.fact.${part}`)}</legend>
      {rows}
      {changes.length < MAX_CHANGES && button(t("magic.own.add"), add, { class: "small", icon: "plus" })}
    </fieldset>
  );
}
