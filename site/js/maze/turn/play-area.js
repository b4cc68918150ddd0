// A position being played: the board, the prompt, the turn's buttons and the keys, with room for a game's own panels.
import { useLayoutEffect, useRef } from "preact/hooks";
import { listenForKeys, listenForUndo } from "../../game/keys.js";
import { toolButton } from "../../game/tools.js";
import { t } from "../../shell/i18n.js";
import { button } from "../../shell/ui/widgets.js";
import { Board } from "../board/board.js";
import { ConfirmButtons, pressKey, TurnButtons } from "./controls.js";
import { markingFor } from "./marking.js";
import { advicePrompt, choicePrompt, PromptLine } from "./prompt.js";

/**
 * @typedef {import("preact").ComponentChildren} Children
 * @typedef {object} PlayAreaProps
 * @property {import("./move-input.js").MoveInput} input nothing is drawn until it has been shown a view
 * @property {import("./prompt.js").Prompt} [prompt] said while the player is choosing nothing, in place of the usual advice
 * @property {Children} [actions] buttons in Confirm's place. On a small screen they hide the turn's buttons.
 * @property {import("../../game/menu.js").MenuItem[]} tools after Undo and Hint
 * @property {Children} [children] each takes a grid area by its class: `mz-standing`, `mz-players`, `mz-log`
 * @property {string[]} [taught] the buttons to point out: tools, or `end`
 * @property {Record<string, () => unknown>} [keys] more shortcuts, or others, by lower-case key
 * @property {() => unknown} [onHint] in place of `input.hint`
 * @property {Partial<import("../scene/marks.js").Marking>} [marking] more to mark on the board
 * @property {boolean} [freeUndo] previews do not call a move final
 * @property {boolean} [fast]
 * @property {() => void} [onRest] the picture has caught up with the view
 * @property {string} [look] a class
 */

/** @param {PlayAreaProps} props */
export function PlayArea(props) {
  const {
    input,
    prompt,
    actions,
    tools,
    children,
    taught = [],
    freeUndo = false,
    fast,
    onRest,
    look = "",
  } = props;
  const { onHint = () => input.hint() } = props;
  const area = useRef(/** @type {HTMLDivElement | null} */ (null));
  const keys = useRef({});
  keys.current = { h: onHint, ...props.keys };
  useLayoutEffect(() => {
    const leaving = new AbortController();
    listenForKeys(leaving.signal, (event) => pressKey(event, input, keys.current));
    listenForUndo(leaving.signal, () => input.undo());
    return () => leaving.abort();
  }, [input]);

  const shown = input.shown.value;
  // The focus goes to the board when it is dealt, and when the button that held it is taken away.
  const hadFocus = area.current?.contains(document.activeElement);
  useLayoutEffect(() => void (hadFocus && document.activeElement === document.body && input.cursor.focus()));
  useLayoutEffect(() => {
    if (shown?.events.some(({ type }) => type === "board")) input.cursor.focus();
  }, [shown]);
  if (!shown) return null;

  const { view, events } = shown;
  const choice = input.choice.value;
  const preview = choice.staged ?? choice.glimpse;
  const marking = { ...markingFor(view, choice), ...(choice.tool || choice.outline ? {} : props.marking) };
  const choices = choice.staged ? <ConfirmButtons staged={choice.staged} input={input} /> : actions;
  const shifting = !preview && (choice.tool ? choice.tool === "shift" : taught.includes("shift"));
  /** These two stay pressable, to say why not. @param {string} icon @param {string} label @param {() => unknown} run @param {boolean} off */
  const ownTool = (icon, label, run, off) =>
    button(label, run, { icon, class: "tool", title: label, "aria-label": label, "aria-disabled": off });
  return (
    <div ref={area} class={`mz-table ${look} ${choices ? "choosing" : ""} ${shifting ? "shifting" : ""}`}>
      <PromptLine
        prompt={choicePrompt(view, input, freeUndo) ?? prompt ?? advicePrompt(view)}
        seat={view.seat}
      />
      <Board
        view={view}
        events={events}
        preview={preview}
        marking={marking}
        controls={input}
        fast={fast}
        onRest={onRest}
      />
      <div class="mz-choice">{choices}</div>
      <TurnButtons view={view} input={input} taught={taught} />
      <div class="game-tools">
        {ownTool("undo", t("common.undo"), () => input.undo(), view.noUndo !== null)}
        {ownTool("gi:owl", t("maze.hint"), () => onHint(), !view.options)}
        {tools.map(toolButton)}
      </div>
      {children}
    </div>
  );
}
