// The scoreboard, by difficulty, with assisted games apart.

import { LEVELS } from "generated/scoundrel";
import { useState } from "preact/hooks";
import { clearButton } from "../../game/results-dialog.js";
import { formatPercent, t } from "../../shell/i18n.js";
import { call } from "../../shell/python/rpc.js";
import { useCall } from "../../shell/python/use-call.js";
import { factList, segmented } from "../../shell/ui/widgets.js";
import { useBacklog } from "../coach/waiting.js";
import { deal } from "../moves.js";
import { progress } from "./progress.js";
import { openRankings, rankingTable } from "./ranking.js";

/** @typedef {Py.scoundrel.Ranking} Ranking @typedef {Py.scoundrel.Row} Row */

/** @param {Ranking} ranking */
function statistics({ played, winRate, streak, bestStreak }) {
  const figures = {
    played,
    winRate: winRate === null ? "–" : formatPercent(winRate / 100),
    streak,
    bestStreak,
  };
  const facts = Object.entries(figures).map(([name, figure]) => [t(`scoundrel.board.${name}`), figure]);
  return factList(facts, "sc-statistics");
}

/** @param {number | null} accuracy */
function meter(accuracy) {
  if (accuracy === null) return "–";
  return (
    <span class="sc-meter" style={{ "--share": `${accuracy}%` }}>
      {accuracy}
    </span>
  );
}

/** The one that holds the game on the table; else that of its kind, unless only another has games. @param {Ranking[]} rankings @param {Py.scoundrel.About | null | undefined} about */
function firstShown(rankings, about) {
  const likeness = (/** @type {Ranking} */ { rows, played, difficulty, assisted }) =>
    8 * Number(rows.some(({ own }) => own)) +
    4 * Number(played > 0) +
    2 * Number(difficulty === (about?.difficulty ?? "normal")) +
    Number(assisted === Boolean(about?.aids.length));
  return rankings.reduce((best, ranking) => (likeness(ranking) > likeness(best) ? ranking : best));
}

/** @param {{about?: Py.scoundrel.About | null, replay: (row: Row) => void}} props */
function Scoreboard({ about, replay }) {
  const [rankings, askAgain] = useCall((signal) => call("scoundrel.scores.board", {}, { signal }));
  const [chosen, choose] = useState(
    /** @type {Pick<Ranking, "difficulty" | "assisted"> | undefined} */ (undefined),
  );
  const behind = rankings?.some(({ unassessed }) => unassessed) ?? false;
  const assessing = useBacklog(
    (signal) => call("scoundrel.progress.catch_up", {}, { signal }),
    askAgain,
    behind,
  );
  if (!rankings) return <div class="sc-ranking" />;
  const { difficulty, assisted } = chosen ?? firstShown(rankings, about);
  const shown =
    rankings.find((ranking) => ranking.difficulty === difficulty && ranking.assisted === assisted) ??
    rankings[0];
  const levels = LEVELS.map((value) => ({ value, label: t(`scoundrel.level.${value}`) }));
  const kinds = ["unassisted", "assisted"].map((value) => ({ value, label: t(`scoundrel.board.${value}`) }));
  const entries = shown.rows.map((row) => ({
    row,
    detail: meter(row.accuracy),
    seed: row.seed,
    replay: () => replay(row),
  }));
  const look = { hideLegend: true };
  return (
    <div class="sc-ranking">
      <div class="sc-filters row">
        {segmented(
          t("scoundrel.setup.difficulty"),
          levels,
          difficulty,
          (level) => choose({ difficulty: level, assisted }),
          look,
        )}
        {segmented(
          t("scoundrel.board.kind"),
          kinds,
          kinds[Number(assisted)].value,
          (kind) => choose({ difficulty, assisted: kind === "assisted" }),
          look,
        )}
      </div>
      {statistics(shown)}
      {progress(shown)}
      {assessing && shown.unassessed > 0 && (
        <p class="hint">{t("coach.progress.behind", { count: shown.unassessed })}</p>
      )}
      {rankingTable(entries, ["scoundrel.board.accuracy", "scoundrel.board.deal"])}
      {shown.played > 0 &&
        clearButton(
          "scoundrel.board",
          (options) => call("scoundrel.scores.clear", { difficulty, assisted }, options),
          t("scoundrel.board.clear.text", {
            difficulty,
            kind: kinds[Number(assisted)].value,
            count: shown.played,
          }),
        )}
    </div>
  );
}

/** @param {import("../game-controller.js").GameController} game */
export function openScoreboard({ session }) {
  const replay = (/** @type {Row} */ { rules, seed }) => {
    dialog.close();
    deal(session, { rules, seed });
  };
  const body = <Scoreboard about={session.view?.game} replay={replay} />;
  const dialog = openRankings(t("scoundrel.board.title"), body, "scoundrel.scores.save_file");
}
