// The expeditions' scoreboard, by rank.

import { useState } from "preact/hooks";
import { clearButton } from "../../game/results-dialog.js";
import { t } from "../../shell/i18n.js";
import { call } from "../../shell/python/rpc.js";
import { useCall } from "../../shell/python/use-call.js";
import { segmented } from "../../shell/ui/widgets.js";
import { openRankings, rankingTable } from "../scores/ranking.js";
import { planOf } from "./controller.js";
import { LOOKS, medallion, NUMERALS } from "./traits.js";

/** @typedef {Py.scoundrel.RunRow} Row */

/** @param {Row} row @param {(row: Row) => void} replay */
function entryOf(row, replay) {
  const { charter, week, won, depth } = row;
  return {
    row,
    hero: { sign: medallion(...LOOKS[charter.hero]), name: t(`expedition.trait.${charter.hero}`) },
    detail: won ? t("expedition.board.won") : depth,
    seed: charter.seed,
    deal: week === null ? undefined : t("expedition.board.week", { week }),
    replay: () => replay(row),
  };
}

/** @param {{first: number, replay: (row: Row) => void}} props */
function Scoreboard({ first, replay }) {
  const [tables] = useCall((signal) => call("scoundrel.expedition.scores.board", {}, { signal }));
  const [rank, setRank] = useState(first);
  if (!tables) return <div class="sc-ranking" />;
  const { played, won, rows } = tables[rank - 1];
  const ranks = tables.map((_, index) => ({ value: String(index + 1), label: NUMERALS[index + 1] }));
  const entries = rows.map((row) => entryOf(row, replay));
  const question = t("expedition.board.clear.text", { rank: NUMERALS[rank], count: played });
  return (
    <div class="sc-ranking">
      <div class="sc-filters row">
        {segmented(t("expedition.rank"), ranks, String(rank), (value) => setRank(Number(value)))}
        <p>{t("expedition.board.record", { won, played })}</p>
      </div>
      {rankingTable(entries, ["expedition.board.floor", "scoundrel.seed"])}
      {played > 0 &&
        clearButton(
          "scoundrel.board",
          (options) => call("scoundrel.expedition.scores.clear", { rank }, options),
          question,
        )}
    </div>
  );
}

/** @param {import("./controller.js").ExpeditionController} expedition */
export function openScoreboard(expedition) {
  const replay = (/** @type {Row} */ { charter }) => {
    dialog.close();
    expedition.setOut(planOf(charter));
  };
  const body = <Scoreboard first={expedition.session.view?.game?.charter.rank ?? 1} replay={replay} />;
  const dialog = openRankings(t("expedition.board.title"), body, "scoundrel.expedition.scores.save_file");
}
