// A chart with the question that it answers: what is the chance of N or more?
import { useEffect, useRef, useState } from "preact/hooks";
import { t } from "../../shell/i18n.js";
import { errorText, isCancellation } from "../../shell/ui/toast.js";
import { button, useUniqueId } from "../../shell/ui/widgets.js";
import { OddsChart } from "./chart.js";
import { formatChance, formatOneIn } from "./format.js";

/** @typedef {{name: string, target: string, chart?: Py.dice.Chart, error?: string}} Answer */

/** Shown while Python counts, or while numpy is being fetched for it. */
export const counting = () => (
  <p class="hint odds-counting" role="status">
    {t("odds.counting")}
  </p>
);

/** @param {{chance: number, possible: boolean, certain: boolean}} odds */
function chanceShown({ chance, possible, certain }) {
  const oneIn = possible && formatOneIn(chance);
  return (
    <>
      <b>{formatChance(chance, certain || !possible)}</b> {oneIn && <small>{oneIn}</small>}
    </>
  );
}

/**
 * @param {object} props
 * @param {string} props.name what it shows the odds of. It asks again when this changes.
 * @param {(target: string) => Promise<Py.dice.Chart>} props.ask for a target as it was typed
 * @param {Answer} [props.known] to show at once
 * @param {boolean} [props.onDemand] it does not ask until the user does, since odds take numpy
 * @param {boolean} [props.isTest] it has a target of its own
 * @param {(answer: Answer) => void} [props.onAnswer]
 */
export function OddsExplorer({ name, ask, known, onDemand = false, isTest = false, onAnswer }) {
  const id = useUniqueId();
  const [target, setTarget] = useState(known?.target ?? "");
  const [answer, setAnswer] = useState(known);
  const [demanded, setDemanded] = useState(false);
  const wanted = demanded || !onDemand;
  const figure = useRef(/** @type {HTMLDivElement | null} */ (null));
  const asking = useRef(false);
  const busy = wanted && (answer?.name !== name || answer.target !== target);

  // One question at a time: whatever changes meanwhile is asked about next.
  useEffect(() => {
    if (!busy || asking.current) return;
    asking.current = true;
    const settle = (/** @type {Answer} */ given) => {
      asking.current = false;
      setAnswer(given);
      onAnswer?.(given);
    };
    ask(/^\s*[-−+]\s*$/.test(target) ? "" : target).then(
      (chart) => settle({ name, target, chart }),
      (error) => isCancellation(error) || settle({ name, target, error: errorText(error) }),
    );
  });

  const aim = (/** @type {string} */ typed) => {
    setTarget(typed);
    setDemanded(true);
  };
  const reveal = () => {
    // The button is about to go. Focus on the field would bring up a phone's keyboard.
    figure.current?.focus({ preventScroll: true });
    setAnswer(undefined);
    setDemanded(true);
  };
  const chart = busy || answer?.name === name ? answer?.chart : undefined;
  const error = !busy && answer?.name === name && answer.error;
  const input = (
    <input
      id={id}
      value={target}
      placeholder={String(chart?.mark?.value ?? "")}
      // A phone's number pad has no minus.
      inputmode={chart && chart.bars[0][0] < 0 ? "text" : "numeric"}
      autocomplete="off"
      maxlength={12}
      aria-invalid={error ? true : undefined}
      aria-errormessage={error ? `${id}-error` : undefined}
      onInput={(/** @type {Event} */ { currentTarget }) =>
        aim(/** @type {HTMLInputElement} */ (currentTarget).value)
      }
    />
  );
  const instead = busy ? counting() : button(t("odds.show"), reveal, { icon: "gi:histogram" });
  return (
    <div class="odds-explorer" aria-busy={busy || undefined}>
      <div class="field">
        <div class="odds-question row">
          <label for={isTest ? `${id}-chance` : id}>{t(isTest ? "odds.success" : "odds.target")}</label>
          {!isTest && input}
          <output id={`${id}-chance`}>
            {chart?.mark && chanceShown(chart.check ?? { ...chart.mark, chance: chart.mark.at_least })}
          </output>
        </div>
        {error && (
          <p class="field-error" id={`${id}-error`} role="alert">
            {error}
          </p>
        )}
      </div>
      <div class="odds-figure" tabindex={-1} ref={figure}>
        {chart ? (
          <OddsChart chart={chart} name={name} onPick={isTest ? undefined : (value) => aim(String(value))} />
        ) : (
          instead
        )}
      </div>
    </div>
  );
}
