// The end of a board, and the ways on from it.

import { t } from "../../shell/i18n.js";
import { DialogFrame } from "../../shell/ui/dialog.js";
import { icon } from "../../shell/ui/icons.js";
import { button } from "../../shell/ui/widgets.js";
import { SIGNS } from "../art/pictures.js";
import { seatBadge } from "../panels/players.js";
import { Triumph } from "../panels/triumph.js";
import { outcomeWords, playerName } from "../words.js";
import { sendButton } from "./by-link.js";
import { NewRating, openLadderAfter } from "./ladder.js";
import { openNewGame, PUZZLES } from "./new-game.js";
import { openResults, reviewLink } from "./results.js";

/** @param {Py.maze.GameView} game */
function standings({ players, finder, chestsToWin }) {
  const rows = players.map((player, seat) => (
    <li key={seat} class={seat === finder ? "finder" : undefined}>
      {seatBadge(seat)}
      <span>
        <bdi>{playerName(player, seat)}</bdi> <small>{t(`maze.hero.${player.hero}`)}</small>
      </span>
      <b>
        {icon(SIGNS.chests)}
        {` ${player.chests}/${chestsToWin}`}
      </b>
    </li>
  ));
  return <ul>{rows}</ul>;
}

/** @param {{match: import("./match.js").Match, close: () => void}} props */
export function Ending({ match, close }) {
  const game = match.game.value;
  if (!game) return null;
  const { finder, over, players, round, link, scoring } = game;
  /** @param {string} name @param {() => unknown} run @param {string} [look] */
  const way = (name, run, look = "") => {
    const choose = () => {
      close();
      run();
    };
    return button(t(`maze.end.${name}`), choose, { class: look });
  };
  const rematch = () =>
    match.start({ entrants: players, chests: game.chestsToWin, hunt: game.rules.hunt, remote: link?.remote });
  const people = players.filter(({ bot }) => !bot);
  const rated = over && scoring === "counted" && players.length === 2 && people.length === 1;
  const review = game.review && reviewLink(game.review);
  const ways = link?.unsent
    ? [review, sendButton(match, link, t("maze.link.send_last"))]
    : [
        rated ? way("ladder", () => openLadderAfter(match, game)) : way("results", openResults),
        review,
        way("setup", () => openNewGame(match)),
        way("rematch", rematch, "primary"),
      ];
  const actions = over
    ? ways
    : way("next", () => match.session.send("maze.play.act", { move: "next" }), "primary");
  return (
    <DialogFrame title={outcomeWords(game)} actions={actions}>
      <Triumph
        seat={finder ?? 0}
        hero={finder === null ? undefined : players[finder].hero}
        text={t(finder === null ? "maze.end.drawn.text" : "maze.end.text", { round })}
      />
      {standings(game)}
      {rated && <NewRating name={people[0].name} />}
      {game.missed > 0 && (
        <p>
          <a href={PUZZLES}>{t("maze.end.missed", { count: game.missed })}</a>
        </p>
      )}
      {over && scoring !== "counted" && <p class="hint">{t(`maze.end.${scoring}`)}</p>}
    </DialogFrame>
  );
}
