// The turn's buttons and keys: the four tools, End turn, and Confirm with its companions.
import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../../shell/i18n.js";
import { icon } from "../../shell/ui/icons.js";
import { announce } from "../../shell/ui/toast.js";
import { button } from "../../shell/ui/widgets.js";
import { SIGNS } from "../art/pictures.js";
import { cooldownWords, heroWords, positionWords } from "../words.js";

/** @typedef {import("./move-input.js").MoveInput} MoveInput */

/** In the order of their keys, 1 to 4. @type {Py.maze.TurnTool[]} */
const TOOLS = ["shift", "swap", "rotate", "power"];

/**
 * A tool that cannot be used stays pressable, to say why.
 * @param {{view: Py.maze.BoardView, input: MoveInput, taught: string[]}} props
 */
export function TurnButtons({ view, input, taught }) {
  const { options, rules } = view;
  const player = view.players[view.seat];
  const { power, stats } = rules.heroes[player.hero];
  const held = input.choice.value.tool;
  const costs = { shift: 0, swap: stats.swap_cost, rotate: stats.rotate_cost };
  const tools = TOOLS.map((tool, index) => {
    const isPower = tool === "power";
    const spent = options?.disabledReason[tool];
    const about = isPower
      ? heroWords(player.hero, rules).effect
      : t(`maze.rules.${tool}.text`, rules.figures);
    const price = isPower ? (
      cooldownWords(player.cooldown)
    ) : (
      <>
        {icon(SIGNS.energy)}
        {costs[tool]}
        <span class="visually-hidden">{` ${t("maze.of_energy")}`}</span>
      </>
    );
    const name = t(isPower ? `maze.power.${power}` : `maze.tool.${tool}`);
    return button(
      <>
        <b>{name}</b> <small>{price}</small>
      </>,
      () => input.take(tool),
      {
        key: tool,
        icon: SIGNS[isPower ? power : tool],
        class: `mz-tool mz-${tool} ${spent ? "spent" : ""} ${taught.includes(tool) && !held && !spent ? "mz-taught" : ""}`,
        title: `${about} (${index + 1})`,
        "aria-disabled": !options,
        "aria-pressed": held === tool,
        "aria-keyshortcuts": index + 1,
      },
    );
  });
  const done = options && !options.routes.length && options.disabledReason.shift;
  const cost = t("maze.change.cost", { count: rules.figures.action_steps });
  return (
    <section class="mz-turn" aria-label={t("maze.turn")}>
      <h2>
        {t("maze.change")} <small>{cost}</small>
      </h2>
      {tools}
      {button(<b>{t("maze.end_turn")}</b>, () => input.endTurn(), {
        icon: "gi:sands-of-time",
        class: `mz-end ${done ? "primary" : ""} ${taught.includes("end") ? "mz-taught" : ""}`,
        title: `${t("maze.end_turn")} (E)`,
        "aria-disabled": !options || input.endResting.value,
        "aria-keyshortcuts": "E",
        "data-once": true,
      })}
    </section>
  );
}

/** @param {{staged: Py.maze.PreviewView, input: MoveInput}} props */
export function ConfirmButtons({ staged, input }) {
  const first = useRef(/** @type {HTMLButtonElement | null} */ (null));
  // No tile was chosen for these, so Enter has none to choose again.
  useLayoutEffect(() => void ((staged.plan || staged.move === "power") && first.current?.focus()), [staged]);
  const confirm = () => {
    // On a small screen, End turn comes back under the same finger.
    if (document.querySelector(".mz-turn")?.clientHeight === 0) input.restEndTurn();
    input.confirm();
  };
  return [
    button(t("maze.confirm"), confirm, { ref: first, icon: "check", class: "primary mz-confirm" }),
    staged.reversal &&
      button(t("maze.reverse"), () => input.reverse(), {
        icon: "gi:anticlockwise-rotation",
        class: "mz-reverse",
        "aria-keyshortcuts": "R",
      }),
    button(t("common.cancel"), () => input.cancel(), { class: "mz-cancel", "aria-keyshortcuts": "Escape" }),
  ];
}

/** @param {KeyboardEvent} event @param {MoveInput} input @param {Record<string, () => unknown>} more by lower-case key */
export function pressKey(event, input, more) {
  const scrolling = event.target instanceof Element && event.target.matches(".mz-log");
  const target = scrolling ? null : input.cursor.step(event.key);
  const view = input.shown.peek()?.view;
  /** @type {Record<string, (() => unknown) | undefined>} */
  const actions = {
    ...Object.fromEntries(TOOLS.map((tool, index) => [index + 1, () => input.take(tool)])),
    e: () => input.endTurn(),
    u: () => input.undo(),
    h: () => input.hint(),
    r: () => input.reverse(),
    p: () => view && announce(positionWords(view).join(" ")),
    escape: () => input.cancel(),
    ...more,
  };
  const action = target === null ? actions[event.key.toLowerCase()] : () => input.hover(target);
  if (!action) return;
  event.preventDefault();
  action();
}
