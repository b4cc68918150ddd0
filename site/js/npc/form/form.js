// The form: who is to be rolled, and the three buttons that do it.
import { MODES, RULE_SETS } from "generated/npc";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { t } from "../../shell/i18n.js";
import { button, field, iconButton, submitButton } from "../../shell/ui/widgets.js";
import { openHelp, openOdds, openPresets } from "../dialogs/open.js";
import { form, view } from "../generator.js";
import { openNewPlayer } from "../players/entry.js";
import { roll } from "../rolling.js";
import { choiceField, fieldId, flagField, listField, numberField, problemsOf, textField } from "./fields.js";
import { professionSlot, raceSlot } from "./slots.js";

function showDice() {
  const dice = /** @type {HTMLElement} */ (document.querySelector(".npc-dice"));
  dice.scrollIntoView({ block: "nearest" });
  dice.focus({ preventScroll: true });
}

function heading() {
  return (
    <div class="npc-form-head">
      <h1>{t("npc.title")}</h1>
      {iconButton("gi:rolling-dice-cup", t("npc.show_dice"), showDice)}
      {iconButton("gi:histogram", t("npc.odds"), openOdds, { class: "icon-button npc-open-odds" })}
      {iconButton("help", t("common.rules"), openHelp)}
    </div>
  );
}

/** One line until it is wanted. Once shown it stays, so that nothing jumps from under the pointer. */
function SecondProfession() {
  const [asked, setAsked] = useState(false);
  const shown = useRef(false);
  shown.current ||= asked || Boolean(form.value.profession1);
  useLayoutEffect(() => {
    if (asked) document.getElementById(fieldId("profession1"))?.focus();
  }, [asked]);
  if (shown.current) return professionSlot(1);
  const props = { icon: "plus", class: "quiet small npc-second", "data-drop-target": "profession1" };
  return button(t("npc.second_profession"), () => setAsked(true), props);
}

function amounts() {
  return (
    <div class="npc-amounts">
      {field(t("npc.field.copies"), numberField("copies", { disabled: form.value.mode === "replace_last" }))}
      {field(t("npc.choice.mode"), listField("mode", MODES))}
      {problemsOf("copies")}
    </div>
  );
}

/** @param {"update" | "weighted"} name @param {string} icon */
function action(name, icon) {
  const label = (
    <span class="npc-action-words">
      {t(`npc.action.${name}`)}
      <small aria-hidden="true">{t(`npc.action.${name}.gloss`)}</small>
    </span>
  );
  return button(label, () => roll(name), { icon, title: t(`npc.action.${name}.hint`) });
}

function actions() {
  const size = view.value?.size ?? 1;
  const times = size > 1 && (
    <span class="npc-size" aria-hidden="true">
      {t("npc.times", { count: size })}
    </span>
  );
  const weighByEnter = (/** @type {KeyboardEvent} */ event) => {
    if (event.key !== "Enter" || !(event.target instanceof HTMLInputElement)) return;
    event.preventDefault();
    roll("weighted");
  };
  return (
    <>
      <div class="npc-actions">
        {submitButton([t("npc.action.roll"), times], { icon: "gi:rolling-dices", class: "primary large" })}
        {action("update", "gi:cycle")}
      </div>
      <div class="npc-weighted beside" onKeyDown={weighByEnter}>
        {action("weighted", "gi:scales")}
        <label for={fieldId("weight")}>{t("npc.field.weight")}</label>
        {numberField("weight", { title: t("npc.weight_hint") })}
        <span class="hint">{t("npc.weight_unit")}</span>
      </div>
      <p class="hint npc-weight-gloss">{t("npc.weight_gloss")}</p>
      {problemsOf("weight")}
    </>
  );
}

function rules() {
  const { rules, premium_everywhere, round_up, seed } = form.value;
  const count = [rules !== RULE_SETS[0], premium_everywhere, round_up, seed].filter(Boolean).length;
  /** @param {import("preact").ComponentChild} control @param {string} hint */
  const explained = (control, hint) => (
    <div>
      {control}
      <p class="hint">{t(hint)}</p>
    </div>
  );
  const houseRule = (/** @type {"premium_everywhere" | "round_up"} */ name) =>
    explained(flagField(name, t(`npc.rule.${name}`)), `npc.rule.${name}.why`);
  const inUse = count > 0 && <span class="chip">{t("npc.in_use", { count })}</span>;
  return (
    <details>
      <summary>
        {t("npc.house_rules")} {inUse}
      </summary>
      <div class="stack">
        {explained(choiceField("rules", RULE_SETS), `npc.choice.rules.${rules}.hint`)}
        {houseRule("premium_everywhere")}
        {houseRule("round_up")}
        {field(t("npc.seed"), textField("seed", { autocapitalize: "off" }), { hint: t("npc.seed_hint") })}
      </div>
    </details>
  );
}

export function Form() {
  const onSubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    roll("roll");
  };
  return (
    <form class="npc-form stack panel" aria-label={t("npc.title")} onSubmit={onSubmit}>
      {heading()}
      {raceSlot()}
      {professionSlot(0)}
      <SecondProfession />
      {amounts()}
      {actions()}
      <div class="npc-other-ways">
        {button(t("npc.presets"), openPresets, { icon: "gi:guards", class: "quiet small" })}
        {button(t("players.new"), openNewPlayer, {
          icon: "gi:swordman",
          class: "quiet small",
          "data-do": "new-player",
        })}
      </div>
      {rules()}
    </form>
  );
}
