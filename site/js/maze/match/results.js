// Kept results: by player, by class, and game by game.

import { useState } from "preact/hooks";
import { clearButton, openResultsDialog } from "../../game/results-dialog.js";
import { formatDate, formatNumber, formatPercent, t } from "../../shell/i18n.js";
import { call } from "../../shell/python/rpc.js";
import { useCall } from "../../shell/python/use-call.js";
import { button, ledger, linkButton } from "../../shell/ui/widgets.js";
import { portrait, SIGNS, tilePicture } from "../art/pictures.js";
import { lineUp } from "../panels/players.js";
import { playerName } from "../words.js";

const FIRST_LISTED = 5;

/** @param {string} key @param {string} [look] */
export function reviewLink(key, look = "") {
  const href = `#/maze/review/${encodeURIComponent(key)}`;
  return linkButton(t("maze.review"), href, { icon: SIGNS.review, class: look });
}

/**
 * @template {Py.maze.HeroScore | Py.maze.PlayerScore} Row
 * @param {string} subject @param {Row[]} rows @param {(row: Row) => import("preact").ComponentChildren} name
 */
function scores(subject, rows, name) {
  const headings = [subject, "played", "won", "share"].map((key) => t(`maze.results.${key}`));
  const cells = rows.map((row) => [
    name(row),
    formatNumber(row.played),
    formatNumber(row.won),
    row.share === null ? "–" : formatPercent(row.share),
  ]);
  return ledger(headings[0], headings, cells);
}

/** @param {Py.maze.PlayerScore} player */
function playerCell({ name, bot, seat, heroes }) {
  const level = bot && t(`maze.rival.${bot}`);
  const title = level ? (name ? `${name} (${level})` : level) : playerName({ name, bot }, seat);
  const classes = heroes.map(({ hero, won, played }) => `${t(`maze.hero.${hero}`)} ${won}/${played}`);
  return (
    <>
      <bdi>{title}</bdi>
      <small>{classes.join(", ")}</small>
    </>
  );
}

/** @param {Py.maze.FinishedGame} game */
function gameItem({ key, ended, entrants, winner }) {
  return (
    <li key={key} class="beside">
      <div>
        {lineUp(entrants, winner)}
        <small>
          {formatDate(ended)}
          {winner === null && ` · ${t("maze.end.drawn")}`}
        </small>
      </div>
      {reviewLink(key, "small")}
    </li>
  );
}

function Results() {
  const [listed, setListed] = useState(FIRST_LISTED);
  // One more than is shown tells whether there are more.
  const [table] = useCall(
    (signal) => call("maze.results.table", { listed: listed + 1 }, { signal }),
    [listed],
  );
  if (!table) return null;
  if (!table.games)
    return (
      <p class="mz-nobody game-notice">
        {tilePicture("chest", 96)}
        {t("maze.results.empty")}
      </p>
    );
  const { players, heroes, reviewable } = table;
  return (
    <div class="mz-results">
      {scores("player", players, playerCell)}
      {scores("hero", heroes, ({ hero }) => [portrait(hero, 0, 34), t(`maze.hero.${hero}`)])}
      {reviewable.length > 0 && (
        <section>
          <h3>{t("maze.results.latest")}</h3>
          <ul class="mz-games">{reviewable.slice(0, listed).map(gameItem)}</ul>
          {reviewable.length > listed &&
            button(t("maze.results.more"), () => setListed(listed + 25), { class: "quiet small" })}
        </section>
      )}
    </div>
  );
}

export function openResults() {
  openResultsDialog({
    title: t("maze.results"),
    body: <Results />,
    save: "maze.results.save_file",
    saveLabel: t("maze.results.save"),
    clear: clearButton("maze.results", (options) => call("maze.results.clear", {}, options)),
  });
}
