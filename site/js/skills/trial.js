// The test of a skill, an attribute or a resistance. Its die takes the site's roll or a real one.
import { useEffect, useRef, useState } from "preact/hooks";
import { formatNumber, t } from "../shell/i18n.js";
import { call, recordEvents } from "../shell/python/rpc.js";
import { playSound } from "../shell/sound.js";
import { icon } from "../shell/ui/icons.js";
import { announce, errorText } from "../shell/ui/toast.js";
import {
  button,
  factList,
  field,
  fieldError,
  iconButton,
  segmented,
  textBox,
  typedText,
} from "../shell/ui/widgets.js";

/**
 * @typedef {Py.skills.TrialRow} Row
 * @typedef {Omit<Py.skills.TrialChoice, "subject"> & {typed: Dice, thrown: Dice}} State
 * @typedef {Record<string, string>} Dice by person
 */

const DIVISORS = /** @type {const} */ ([1, 2, 10]);
const STEP = 10;

/** @param {boolean | null} passed */
const verdictOf = (passed) => (passed === null ? "" : passed ? "passed" : "failed");

/**
 * A k100's face, which a real roll can be typed into.
 * @param {{name: string, text: string, passed: boolean | null, throws: number, onType: (text: string) => void}} props
 */
export function Die({ name, text, passed, throws, onType }) {
  return (
    <span class={`sk-die ${verdictOf(passed)}`}>
      <svg key={throws} class={throws ? "thrown" : undefined} viewBox="0 0 40 40" aria-hidden="true">
        <path d="M20 1 39 17v7L20 39 1 24v-7z" />
        <path d="M20 1 7 25l13 8 13-8zM1 24l6 1m32-1-6 1M20 33v6" />
      </svg>
      <input
        value={text}
        placeholder="k100"
        inputmode="numeric"
        autocomplete="off"
        maxlength={3}
        aria-label={t("skills.die_of", { name })}
        onFocus={({ currentTarget }) => currentTarget.select()}
        onInput={(event) => onType(typedText(event))}
      />
    </span>
  );
}

/** @param {boolean | null} passed @param {string} [words] */
export function verdict(passed, words) {
  return (
    <p class={`sk-verdict beside ${verdictOf(passed)}`}>
      {passed !== null && [icon(passed ? "check" : "close"), words ?? t(`skills.${verdictOf(passed)}`)]}
    </p>
  );
}

/** @param {Row["parts"]} parts */
function sum(parts) {
  const facts = parts.map(([label, reckoning, value], place) => [
    [label, " ", <small>{reckoning}</small>],
    formatNumber(value, { signDisplay: place ? "always" : "auto" }),
  ]);
  return factList(facts, "sk-sum facts");
}

/** @param {string} label @param {string} text @param {(text: string) => void} onChange */
export function steppedField(label, text, onChange) {
  const step = (/** @type {number} */ by) => () => {
    const value = (Number.parseInt(text.replace("−", "-"), 10) || 0) + by;
    onChange(value ? formatNumber(value, { signDisplay: "always" }) : "");
  };
  return (
    <div class="sk-modifier">
      {iconButton("minus", t("skills.less"), step(-STEP))}
      {field(label, textBox(text, onChange, { placeholder: "0", maxlength: 5 }))}
      {iconButton("plus", t("skills.greater"), step(STEP))}
    </div>
  );
}

/** @param {Row[]} rows */
function spoken(rows) {
  return rows
    .filter(({ passed }) => passed !== null)
    .map(({ name, die, chance, passed }) =>
      t("skills.said", { name, die: die ?? 0, chance: chance ?? 0, verdict: verdictOf(passed) }),
    )
    .join(" ");
}

/**
 * Give it a new key for a new subject. A die that has fallen is judged again when the modifier changes.
 * @param {{people: string[], subject: string, rollsAtOnce?: boolean, onJudged?: (rows: Row[]) => void}} props
 */
export function Trial({ people, subject, rollsAtOnce = false, onJudged }) {
  const state = useRef(
    /** @type {State} */ ({ use: "", divisor: 1, modifier: "", typed: {}, thrown: {} }),
  ).current;
  const [view, setView] = useState(/** @type {Py.skills.TrialView | undefined} */ (undefined));
  const [error, setError] = useState("");
  const [throws, setThrows] = useState(0);
  const [, redraw] = useState({});
  const rollButton = useRef(/** @type {HTMLButtonElement | null} */ (null));

  /** Answers come in the order of the questions. @param {Partial<State>} change */
  async function judge(change, rolls = false) {
    const { typed, thrown, ...choice } = Object.assign(state, change);
    redraw({});
    const args = { tested: people, trial: { subject, ...choice }, dice: { ...thrown, ...typed }, rolls };
    try {
      const judged = await call("skills.trials.judge", args);
      if (rolls) {
        const fallen = judged.rows.filter(({ person, die }) => die && !typed[person]);
        state.thrown = Object.fromEntries(fallen.map(({ person, die }) => [person, String(die)]));
        setThrows((count) => count + 1);
        playSound("dice");
      }
      setView(judged);
      setError("");
      announce(spoken(judged.rows));
      onJudged?.(judged.rows);
    } catch (refusal) {
      setError(errorText(refusal));
    }
  }
  useEffect(() => {
    const again = () => judge({});
    judge({}, rollsAtOnce);
    // A dialog opens with the focus on its cross, and Enter should roll.
    if (document.activeElement?.closest(".sk-dialog .dialog-head")) rollButton.current?.focus();
    recordEvents.addEventListener("records", again);
    return () => recordEvents.removeEventListener("records", again);
  }, []);

  const rows = view?.rows ?? [];
  const allFallen = rows.length > 0 && rows.every(({ chance, die }) => chance === null || die !== null);
  // Real dice that are typed in first stay, and the site rolls for the rest.
  const roll = () => judge({ thrown: {}, typed: allFallen ? {} : typedOnly(state.typed) }, true);
  const row = (/** @type {Row} */ { person, name, chance, parts, passed: judged, secondSave }) => {
    const passed = error ? null : judged;
    return (
      <li key={person}>
        {people.length > 1 ? <p class="sk-name">{name}</p> : sum(parts)}
        {chance === null ? (
          <p class="hint sk-lacks">{t("skills.lacks")}</p>
        ) : (
          <>
            <p class="sk-chance">
              <b>{chance}%</b> <small>{t("skills.chance")}</small>
            </p>
            <Die
              name={name}
              text={state.typed[person] ?? state.thrown[person] ?? ""}
              passed={passed}
              throws={throws}
              onType={(text) => judge({ typed: { ...state.typed, [person]: text } })}
            />
            {verdict(passed)}
          </>
        )}
        {secondSave && <p class="hint sk-second">{t("skills.second_save", { name: secondSave })}</p>}
      </li>
    );
  };
  const uses = (view?.uses ?? []).map(([value, label]) => ({ value, label }));
  const setUse = (/** @type {string} */ use) => judge({ use, typed: {}, thrown: {} });
  const shares = DIVISORS.map((divisor) => ({ value: String(divisor), label: t(`skills.share.${divisor}`) }));
  return (
    <div class={`sk-trial stack ${people.length > 1 ? "several" : "alone"}`}>
      {uses.length > 0 &&
        segmented(t("skills.way"), uses, state.use || uses[0].value, setUse, { hideLegend: true })}
      <ul class="sk-rows">{rows.map(row)}</ul>
      <div class="sk-terms">
        {segmented(t("skills.share"), shares, String(state.divisor), (divisor) =>
          judge({ divisor: /** @type {State["divisor"]} */ (Number(divisor)) }),
        )}
        {steppedField(t("skills.modifier"), state.modifier, (modifier) => judge({ modifier }))}
      </div>
      {fieldError(error)}
      <div class="sk-go beside">
        <p class="hint">{t("skills.own_dice")}</p>
        {button(t(allFallen ? "skills.roll_again" : "skills.do_roll"), roll, {
          class: "primary",
          icon: "gi:rolling-dices",
          ref: rollButton,
        })}
      </div>
    </div>
  );
}

/** @param {Dice} dice */
const typedOnly = (dice) => Object.fromEntries(Object.entries(dice).filter(([, text]) => text.trim()));
