// The one line that says what is happening, and what to do next.
import { useEffect } from "preact/hooks";
import { t } from "../../shell/i18n.js";
import { icon } from "../../shell/ui/icons.js";
import { announce } from "../../shell/ui/toast.js";
import { iconButton } from "../../shell/ui/widgets.js";
import { seatBadge } from "../panels/players.js";
import {
  cellList,
  heroWords,
  lineWords,
  planWords,
  playerName,
  reachWords,
  threatWords,
  tileWords,
} from "../words.js";

/**
 * @typedef {object} Prompt
 * @property {string} look `lesson`, `hint`, `refused`, `over`, `preview`; `turn` and `bot` are not spoken
 * @property {string} text
 * @property {string} [lead]
 * @property {string} [note] in smaller type, after the text
 * @property {string} [picture] in place of the look's own, or of the seat's badge
 * @property {string} [spoken] more for a screen reader
 * @property {{label: string, run: () => unknown}} [dismiss] its cross
 */

/** @type {Record<string, string>} */
const PICTURES = {
  refused: "gi:hazard-sign",
  lesson: "gi:candle-holder",
  hint: "gi:owl",
  over: "gi:laurels-trophy",
};

/** @param {{prompt: Prompt, seat: number}} props */
export function PromptLine({ prompt, seat }) {
  const { look, lead, text, note, picture = PICTURES[look], spoken, dismiss } = prompt;
  const words = [lead ? `${lead}: ${text}` : text, note, spoken].filter(Boolean).join(" ");
  // Turns and moves have been told already, at more length.
  useEffect(() => void (look !== "turn" && look !== "bot" && announce(words)), [words, seat]);
  return (
    <div class={`mz-prompt beside ${look}`}>
      {picture ? icon(picture) : seatBadge(seat)}
      <p>
        {lead && (
          <b>
            <bdi>{lead}</bdi>
            {": "}
          </b>
        )}
        {text} {note && <small>{note}</small>}
      </p>
      {dismiss && iconButton("close", dismiss.label, dismiss.run)}
    </div>
  );
}

/**
 * What there is to say of a choice in the making, if anything.
 * @param {Py.maze.BoardView} view @param {import("./move-input.js").MoveInput} input @param {boolean} freeUndo
 * @returns {Prompt | undefined}
 */
export function choicePrompt(view, input, freeUndo) {
  const { tool, first, staged, glimpse, hovered, objection, pondering } = input.choice.value;
  const preview = staged ?? glimpse;
  if (!view.options) return undefined;
  const dismiss = { label: t("common.cancel"), run: () => input.cancel() };
  if (pondering) return { look: "hint", text: t("maze.prompt.pondering"), dismiss };
  if (preview) return previewPrompt(view, preview, Boolean(staged), freeUndo);
  const { power, effect } = heroWords(view.players[view.seat].hero, view.rules);
  const lead = tool && (tool === "power" ? power : t(`maze.tool.${tool}`));
  if (objection) return { look: "refused", lead, text: objection, dismiss: tool && dismiss };
  if (tool) {
    const step = t(`maze.prompt.${tool}${first === undefined ? "" : ".second"}`);
    return { look: "tool", lead, text: tool === "power" ? `${effect} ${step}` : step, dismiss };
  }
  if (typeof hovered !== "number") return undefined;
  const lying = view.tiles[hovered][2];
  const kind = lying === "plain" && view.omens.includes(hovered) ? "omen" : lying;
  if (kind === "plain") return undefined;
  const held = view.round >= view.crumbleRound ? "anchored_for_good" : "anchored";
  const text = kind === "chest" && view.anchored ? t(`error.maze.${held}`) : tileWords(kind, view.rules);
  return { look: "tile", lead: t(`maze.tile.${kind}`), text };
}

/** @param {Py.maze.BoardView} view @param {Py.maze.PreviewView} preview @param {boolean} staged @param {boolean} freeUndo @returns {Prompt} */
function previewPrompt(view, { plan, reason, lines, steps, final, routes, chest }, staged, freeUndo) {
  const finality = final && !freeUndo ? t("maze.prompt.final") : "";
  const outlook = [
    reachWords(routes),
    t("maze.say.chest", { cell: cellList([chest]) }),
    t("maze.say.confirm"),
  ];
  const spoken = staged ? outlook.join(" ") : undefined;
  if (plan) {
    const later = plan.length > 1 ? t("maze.prompt.later", { moves: planWords(plan.slice(1)) }) : "";
    return {
      look: "hint",
      lead: t("maze.hint"),
      text: `${lineWords(plan[0])}.`,
      note: [later, reason && reasonWords(view, reason), finality].filter(Boolean).join(" "),
      spoken,
    };
  }
  const left = steps === view.steps ? "" : t("maze.prompt.steps_left", { count: steps });
  const text = `${lines.map(lineWords).join("; ")}.`;
  return { look: "preview", lead: t("maze.preview"), text, note: `${left} ${finality}`.trim(), spoken };
}

/** @param {Py.maze.BoardView} view @param {Py.maze.ReasonView} reason */
function reasonWords({ players }, { why, seat, gain }) {
  return t(`maze.why.${why}`, { gain, name: seat === null ? "" : playerName(players[seat], seat) });
}

/** What the player on turn can still do, or must beware of. @param {Py.maze.BoardView} view @returns {Prompt} */
export function advicePrompt(view) {
  const { options, halted, players, seat } = view;
  const [lead, threat] = [playerName(players[seat], seat), threatWords(view)];
  if (threat) return { look: "threat", lead, text: threat };
  const [mayAct, mayWalk] = [!options?.disabledReason.shift, Boolean(options?.routes.length)];
  const fresh = mayWalk ? "fresh" : halted ? "stuck" : "walled";
  const begun = mayWalk ? "walk" : options?.disabledReason.power ? "done" : "power_left";
  return {
    look: "turn",
    lead,
    text: t(`maze.prompt.${mayAct ? fresh : begun}`),
  };
}
