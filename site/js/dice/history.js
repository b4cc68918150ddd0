// The last rolls. A press on one rolls it again.
import { useLayoutEffect, useRef } from "preact/hooks";
import { formatNumber, t } from "../shell/i18n.js";
import { icon } from "../shell/ui/icons.js";
import { iconButton } from "../shell/ui/widgets.js";
import { verdict } from "./roller.js";

/** @typedef {import("./roller.js").Roller} Roller */

/** @type {Record<string, string>} */
const SIGNS = { "-": "\u200b−", "+": "\u200b+", "*": "\u200b×", "<=": " ≤ ", ">=": " ≥ " };

/** With true signs, and a place to break a long line before each. @param {string} expression */
export const prettyExpression = (expression) =>
  expression.replace(/[<>]?=|[-+*<>]/g, (sign) => SIGNS[sign] ?? ` ${sign} `);

/** @param {boolean | null} passed */
export const verdictMark = (passed) =>
  passed !== null && (
    <em class={`dice-verdict ${passed ? "passed" : ""}`}>
      {icon(passed ? "check" : "close")}
      {verdict(passed)}
    </em>
  );

/** @param {Py.dice.HistoryLine} line @param {Roller} roller */
function historyItem(line, roller) {
  const { number, time, expression, label, total, passed, workings } = line;
  const pieces = workings.map(([text, dropped]) => <>{dropped ? <s>{text}</s> : text} </>);
  return (
    <li key={`${number} ${expression} ${total}`}>
      <button type="button" onClick={() => roller.roll(line)} title={t("dice.again", { expression })}>
        <b>{formatNumber(total)}</b>
        <span class="dice-what">
          {label && `${label}: `}
          {prettyExpression(expression)} {verdictMark(passed)} <small>{pieces}</small>
        </span>
        <time datetime={time}>{time.slice(11, 16)}</time>
      </button>
    </li>
  );
}

/** @param {{roller: Roller}} props */
export function History({ roller }) {
  const { view, thrown } = roller.state.value;
  const list = useRef(/** @type {HTMLOListElement | null} */ (null));
  useLayoutEffect(() => void (thrown && list.current?.scrollTo(0, 0)), [view]);
  const items = view.history.map((line) => historyItem(line, roller));
  return (
    <ol class="dice-history" aria-label={t("dice.history")} ref={list}>
      {items.length ? items : <li class="hint">{t("dice.history_empty")}</li>}
    </ol>
  );
}

/** @param {{roller: Roller}} props */
export function ClearButton({ roller }) {
  const empty = !roller.state.value.view.history.length;
  return iconButton("gi:broom", t("dice.clear"), () => empty || roller.clear(), { "aria-disabled": empty });
}
