// The race and the two professions, each with its ways to a file and to the editor.
import { SERIES_MODES, SEXES } from "generated/npc";
import { pickAndOpen } from "../../shell/files/open.js";
import { t } from "../../shell/i18n.js";
import { iconButton } from "../../shell/ui/widgets.js";
import { openEditor } from "../dialogs/open.js";
import { form, view } from "../generator.js";
import { choiceField, fieldId, flagField, numberField, problemsOf, TemplateSelect } from "./fields.js";

const SERIES_FIELDS = /** @type {const} */ (["start", "step", "stop"]);

/** @param {"race" | "profession0" | "profession1"} field @param {string} label */
function picker(field, label) {
  const edit = () => openEditor({ field, choice: String(form.value[field]), sex: String(form.value.sex) });
  return (
    <div class="npc-picker">
      <TemplateSelect name={field} kind={field === "race" ? "race" : "profession"} label={label} />
      {iconButton("gi:open-folder", t("npc.open_file", { slot: label }), () => pickAndOpen(field))}
      {iconButton("gi:anvil", t("npc.open_editor", { slot: label }), edit, {
        class: "icon-button npc-edit",
        "data-field": field,
      })}
    </div>
  );
}

export function raceSlot() {
  return (
    <div class="npc-slot" data-drop-target="race">
      <label class="npc-slot-name" for={fieldId("race")}>
        {t("npc.race")}
      </label>
      {picker("race", t("npc.race"))}
      {(view.value?.hasSex ?? true) && <div class="npc-inline">{choiceField("sex", SEXES)}</div>}
    </div>
  );
}

/** @param {0 | 1} slot */
export function professionSlot(slot) {
  const label = `${t("npc.profession")} ${slot + 1}`;
  const isSeries = SERIES_MODES.some((mode) => mode === form.value.mode);
  /** @param {"level" | "upto" | typeof SERIES_FIELDS[number]} name @param {object} [props] */
  const number = (name, props) =>
    numberField(`${name}${slot}`, { "aria-label": `${t(`npc.field.${name}`)}, ${label}`, ...props });
  const levels = (
    <div class="npc-levels">
      <label for={fieldId(`level${slot}`)}>{t("npc.level")}</label>
      {number("level")}
      {"–"}
      {number("upto", { placeholder: t("npc.upto"), title: t("npc.upto_hint") })}
    </div>
  );
  const series = (
    <fieldset class="npc-series">
      <legend>{t("npc.series")}</legend>
      {SERIES_FIELDS.map((name) => (
        <>
          <label for={fieldId(`${name}${slot}`)}>{t(`npc.field.${name}`)}</label>
          {number(name)}
        </>
      ))}
    </fieldset>
  );
  const active = flagField(`active${slot}`, label, { disabled: !form.value[`profession${slot}`] });
  return (
    <div
      class={`npc-slot ${form.value[`active${slot}`] ? "" : "idle"}`}
      data-drop-target={`profession${slot}`}
    >
      <div class="npc-slot-head">
        {active}
        {!isSeries && levels}
      </div>
      {picker(`profession${slot}`, label)}
      {isSeries && series}
      {problemsOf(`level${slot}`, `upto${slot}`, `start${slot}`, `step${slot}`, `stop${slot}`)}
    </div>
  );
}
