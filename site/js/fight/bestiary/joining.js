// The foot of a creature's page: how many of it join the fight, and on which side.
import { MAX_SIDES } from "generated/fight";
import { useState } from "preact/hooks";
import { formatNumber, t } from "../../shell/i18n.js";
import { errorText } from "../../shell/ui/toast.js";
import { useAlone } from "../../shell/ui/use-alone.js";
import { button, field, fieldError, select, submitButton, textBox } from "../../shell/ui/widgets.js";
import { sideName } from "../sides.js";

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
  const alone = useAlone();
  const options = { onRefusal: (/** @type {unknown} */ refusal) => setError(errorText(refusal)) };
  const attempt = (/** @type {() => Promise<boolean>} */ join) =>
    alone(async () => (await join()) && onJoined());
  const onSubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    attempt(() => send("fight.bestiary.joining.add", { side, choice, level, count, seed }, options));
  };
  const addUsual = () => attempt(() => send("fight.bestiary.joining.add", { side, choice }, options));
  const typeCount = (/** @type {string} */ text) => {
    setCount(text);
    setError("");
  };
  const sides = Array.from({ length: MAX_SIDES }, (_, number) => [String(number), sideName(number)]);
  const usualWords =
    usual && t("bestiary.usual_text", { number: span(usual.number), levels: span(usual.levels) });
  const countProps = { name: "count", placeholder: "1", autocapitalize: "off", maxlength: 200 };
  const chooseSide = (/** @type {string} */ number) => setSide(Number(number));
  return (
    <form class="bs-joining row" onSubmit={onSubmit}>
      {fieldError(error)}
      {field(t("bestiary.count"), textBox(count, typeCount, countProps))}
      {field(t("bestiary.side"), select(sides, String(side), chooseSide))}
      {submitButton(t("bestiary.add"), { class: "primary", icon: "gi:crossed-swords" })}
      {usual &&
        button([t("bestiary.usual"), " ", <small>{usualWords}</small>], addUsual, { class: "bs-usual" })}
    </form>
  );
}
