// Where the game stands, and how it got there.
import { t } from "../../shell/i18n.js";
import { icon } from "../../shell/ui/icons.js";
import { SIGNS } from "../art/pictures.js";
import { boardName, lineWords } from "../words.js";
import { namedBadge } from "./players.js";

/** The round or turn, and the steps left while there is one in hand. @param {{title: string, aside?: string | false, steps?: number, look?: string}} props */
export function Counter({ title, aside, steps, look = "" }) {
  return (
    <div class={`mz-standing beside ${look}`}>
      <p>
        <b>{title}</b> {aside && <small>{aside}</small>}
      </p>
      {steps !== undefined && (
        <p class="mz-steps">
          {icon(SIGNS.steps)}
          {t("maze.steps", { count: steps })}
        </p>
      )}
    </div>
  );
}

/** @param {{view: Py.maze.BoardView, note?: string | false}} props `note` is said when the round brings no news */
export function Standing({ view, note }) {
  const { round, board, chestsToWin, steps, rules, crumbleRound, finder, over } = view;
  const soon = round + 3 >= crumbleRound && t("maze.crumbles", { round: crumbleRound });
  const match = chestsToWin > 1 && boardName(rules, board + 1);
  const aside = round >= crumbleRound ? t("maze.crumbling") : soon || note || match;
  const left = finder === null && !over ? steps : undefined;
  return <Counter title={t("maze.log.round", { number: round })} aside={aside} steps={left} />;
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
        {namedBadge(view, seat)}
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
