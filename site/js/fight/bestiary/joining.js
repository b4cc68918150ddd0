// The foot of a creature's page: how many of it join the fight, and on which side.
import { MAX_SIDES } from "generated/fight";
import { useState } from "preact/hooks";
import { formatNumber, t } from "../../shell/i18n.js";
import { errorText } from "../../shell/ui/toast.js";
import { button, field } from "../../shell/ui/widgets.js";
import { sideName } from "../sides.js";
import { select, typedText } from "./controls.js";

/** @param {[number, number]} ends */
const span = (ends) => [...new Set(ends)].map((end) => formatNumber(end)).join("–");

/**
 * @param {{choice: Py.fight.CreatureChoice, level: number, seed: string, usual: Py.fight.UsualEncounter | null, side: number,
 *   send: import("../table.js").Table["send"], onJoined: () => void}} props
 */
export function Joining({ choice, level, seed, usual, side: offered, send, onJoined }) {
  const [count, setCount] = useState("");
  const [side, setSide] = useState(offered);
  const [error, setError] = useState("");
  const [busy, setBusy] = useState(false);
  const options = { onRefusal: (/** @type {unknown} */ refusal) => setError(errorText(refusal)) };

  /** @param {() => Promise<boolean>} join */
  async function attempt(join) {
    if (busy) return;
    setBusy(true);
    if (await join()) onJoined();
    setBusy(false);
  }
  const onSubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    attempt(() => send("fight.bestiary.joining.add", { side, choice, level, count, seed }, options));
  };
  const addUsual = () => attempt(() => send("fight.bestiary.joining.add_usual", { side, choice }, options));
  const onInput = (/** @type {Event} */ event) => {
    setCount(typedText(event));
    setError("");
  };
  const sides = Array.from({ length: MAX_SIDES }, (_, number) => [String(number), sideName(number)]);
  const usualWords =
    usual && t("bestiary.usual_text", { number: span(usual.number), levels: span(usual.levels) });
  return (
    <form class="bs-joining" onSubmit={onSubmit} aria-busy={busy || undefined}>
      {error && (
        <p class="field-error" role="alert">
          {error}
        </p>
      )}
      {field(
        t("bestiary.count"),
        <input
          name="count"
          value={count}
          placeholder="1"
          autocomplete="off"
          autocapitalize="off"
          maxlength={200}
          onInput={onInput}
        />,
      )}
      {field(
        t("bestiary.side"),
        select(sides, String(side), (number) => setSide(Number(number))),
      )}
      {button(t("bestiary.add"), () => {}, { type: "submit", class: "primary", icon: "gi:crossed-swords" })}
      {usual &&
        button(
          <>
            {t("bestiary.usual")} <small>{usualWords}</small>
          </>,
          addUsual,
          { class: "bs-usual" },
        )}
    </form>
  );
}
