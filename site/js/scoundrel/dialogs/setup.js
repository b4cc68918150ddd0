// The form that asks for a difficulty. It can be drawn and filled in before Python has said what is on offer.
import {
  HIGHEST_VALUE,
  LEVELS,
  LOWEST_VALUE,
  MAX_HEALTH,
  MAX_NAME_LENGTH,
  MAX_SEED_LENGTH,
} from "generated/scoundrel";
import { useState } from "preact/hooks";
import { t } from "../../shell/i18n.js";
import { call } from "../../shell/python/rpc.js";
import { useCall } from "../../shell/python/use-call.js";
import { readDraft, saveDraft } from "../../shell/storage/drafts.js";
import { icon } from "../../shell/ui/icons.js";
import { useDraft } from "../../shell/ui/text-input.js";
import { button, field, submitButton, textBox, toggle, useUniqueId } from "../../shell/ui/widgets.js";
import { archway } from "../art.js";
import { runningDaily } from "../moves.js";

/** @typedef {Py.scoundrel.SetupFields} Setup @typedef {Py.scoundrel.SettingsFields} Settings */
/** @typedef {Partial<Record<keyof Settings, string | boolean>>} Changes figures are held as they were typed */

/** @typedef {Py.scoundrel.Choices["difficulty"]} Level */

const LOOKS = {
  easy: { picture: "gi:rat", suit: "C" },
  normal: { picture: "gi:goblin-head", suit: "D" },
  hard: { picture: "gi:spiked-dragon-head", suit: "H" },
  custom: { picture: "gi:cog", suit: "S" },
};
const FIGURES = /** @type {const} */ (["health", "clubs", "spades", "diamonds", "hearts"]);
const SWITCHES = /** @type {const} */ (["potion_bonus", "strict_wear"]);
const NAME_DRAFT = "scoundrel.setup.name";
const SEED_DRAFT = "scoundrel.setup.seed";

export function forgetTyped() {
  for (const key of [NAME_DRAFT, SEED_DRAFT]) saveDraft(key, null);
}

/** @param {Py.scoundrel.Choices | undefined} choices @param {Level} chosen @param {(level: Level) => void} choose */
function levelCards(choices, chosen, choose) {
  const cards = LEVELS.map((value) => {
    const health = choices?.levels[value]?.settings.health;
    const about = health && (
      <>
        {icon("gi:hearts")}
        <span class="visually-hidden">{t("scoundrel.health")}</span>
        {` ${health}`}
      </>
    );
    return (
      <label class={`suit-${LOOKS[value].suit}`}>
        <input
          type="radio"
          name="difficulty"
          value={value}
          checked={value === chosen}
          onChange={() => choose(value)}
        />
        {archway(LOOKS[value].picture)}
        <b>{t(`scoundrel.level.${value}`)}</b>
        <small>{value === "custom" ? t("scoundrel.setup.yours") : about}</small>
      </label>
    );
  });
  return (
    <fieldset class="sc-levels" aria-label={t("scoundrel.setup.difficulty")}>
      {cards}
    </fieldset>
  );
}

/** @param {Partial<Record<keyof Settings, string | number | boolean>>} values @param {(changes: Changes) => void} change */
function customFields(values, change) {
  const figures = FIGURES.map((name) => {
    const [min, max] = name === "health" ? [1, MAX_HEALTH] : [LOWEST_VALUE, HIGHEST_VALUE];
    const props = { type: "number", name, min, max, required: true };
    const input = textBox(String(values[name] ?? ""), (text) => change({ [name]: text }), props);
    return field(t(`scoundrel.setup.${name}`), input);
  });
  const switches = SWITCHES.map((name) =>
    toggle(t(`scoundrel.setup.${name}`), Boolean(values[name]), (on) => change({ [name]: on }), { name }),
  );
  return (
    <fieldset class="sc-custom" aria-label={t("scoundrel.setup.yours")}>
      {figures}
      {switches}
    </fieldset>
  );
}

/**
 * @param {Py.scoundrel.View | null} view
 * @param {(setup: Setup) => Promise<boolean>} onDeal answers whether the cards were dealt
 */
export function useSetupForm(view, onDeal) {
  const id = useUniqueId();
  const choices = view?.choices;
  const [level, setLevel] = useState(/** @type {Level | undefined} */ (undefined));
  const [changes, setChanges] = useState(/** @type {Changes} */ ({}));
  const [winnable, setWinnable] = useState(view?.game?.aids.includes("winnable") ?? false);
  const [name, setName] = useDraft(NAME_DRAFT);
  const [seed, setSeed] = useDraft(SEED_DRAFT);
  const difficulty = level ?? choices?.difficulty ?? "normal";
  const values = { ...choices?.custom.settings, ...changes };
  const custom = /** @type {Settings} */ (
    Object.fromEntries([
      ...FIGURES.map((key) => [key, Number(values[key])]),
      ...SWITCHES.map((key) => [key, Boolean(values[key])]),
    ])
  );
  // A figure out of range is for the browser to point out, when the form is sent.
  const [customDeck] = useCall(
    async () =>
      difficulty === "custom"
        ? call("scoundrel.deals.describe", { setup: { difficulty, custom } }).catch(() => undefined)
        : undefined,
    [difficulty, JSON.stringify(custom)],
  );
  const deck = choices?.levels[difficulty] ?? customDeck;

  const send = async (/** @type {Setup} */ setup) => {
    if (await onDeal({ ...setup, name: readDraft(NAME_DRAFT) ?? undefined })) forgetTyped();
  };
  const onSubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    send({ difficulty, custom, winnable, seed: readDraft(SEED_DRAFT) ?? "" });
  };
  const nameInput = textBox(name ?? choices?.name ?? "", setName, {
    name: "name",
    autocomplete: "nickname",
    maxLength: MAX_NAME_LENGTH,
  });
  const seedInput = textBox(seed ?? "", setSeed, {
    name: "seed",
    autocapitalize: "off",
    spellcheck: false,
    maxLength: MAX_SEED_LENGTH,
    placeholder: t("scoundrel.setup.random"),
  });
  const form = (
    <form class="sc-setup" id={id} onSubmit={onSubmit}>
      {levelCards(choices, difficulty, setLevel)}
      <p class="sc-deck-line" aria-live="polite">
        {deck &&
          t("scoundrel.setup.deck", { monster: deck.monster, weapon: deck.weapon, potion: deck.potion })}
      </p>
      {difficulty === "custom" &&
        customFields(values, (change) => setChanges((before) => ({ ...before, ...change })))}
      <div class="sc-pair">
        {field(t("scoundrel.setup.name"), nameInput)}
        {field(t("scoundrel.seed"), seedInput)}
      </div>
      {toggle(t("coach.winnable.option"), winnable, setWinnable, { name: "winnable" })}
    </form>
  );
  const running = runningDaily(view);
  const daily = t(running ? "scoundrel.daily.resume" : "scoundrel.daily");
  const actions = [
    button(daily, () => send({ daily: running ?? true }), { icon: "gi:sun", "data-once": true }),
    submitButton(t("scoundrel.setup.deal"), { form: id, class: "primary", "data-once": true }),
  ];
  return { form, actions };
}
