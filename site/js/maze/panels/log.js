// Where the game stands, and how it got there.
import { t } from "../../shell/i18n.js";
import { icon } from "../../shell/ui/icons.js";
import { SIGNS } from "../art/pictures.js";
import { boardName, lineWords, playerName } from "../words.js";
import { seatBadge } from "./players.js";

/** The round and the steps left. @param {{view: Py.maze.BoardView, note?: string | false}} props `note` is said when the round brings no news */
export function Standing({ view, note }) {
  const { round, board, chestsToWin, steps, rules, crumbleRound, finder, over } = view;
  const soon = round + 3 >= crumbleRound && t("maze.crumbles", { round: crumbleRound });
  const match = chestsToWin > 1 && boardName(rules, board + 1);
  const aside = round >= crumbleRound ? t("maze.crumbling") : soon || note || match;
  return (
    <div class="mz-standing">
      <p>
        <b>{t("maze.log.round", { number: round })}</b> {aside && <small>{aside}</small>}
      </p>
      {finder === null && !over && (
        <p class="mz-steps">
          {icon(SIGNS.steps)}
          {t("maze.steps", { count: steps })}
        </p>
      )}
    </div>
  );
}

/** The newest line first. @param {{view: Py.maze.BoardView, lines: import("../words.js").Line[]}} props */
export function Log({ view, lines }) {
  const items = lines.map((line, key) => {
    const [what, seat] = line;
    if (seat === null)
      return (
        <li key={key} class={what === "round" ? "mz-round" : "mz-news"}>
          {lineWords(line)}
        </li>
      );
    return (
      <li key={key}>
        {seatBadge(seat)}
        <span class="visually-hidden">{` ${playerName(view.players[seat], seat)}: `}</span>
        <span>{lineWords(line)}</span>
      </li>
    );
  });
  return (
    <ol class="mz-log" tabindex={0} aria-label={t("maze.log")}>
      {items.reverse()}
    </ol>
  );
}
