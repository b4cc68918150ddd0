// The expeditions' scoreboard, by rank.
import { useState } from "preact/hooks";
import { clearButton, openResultsDialog } from "../../game/results-dialog.js";
import { formatDate, t } from "../../shell/i18n.js";
import { call } from "../../shell/python/rpc.js";
import { useCall } from "../../shell/python/use-call.js";
import { icon } from "../../shell/ui/icons.js";
import { button, ledger, segmented } from "../../shell/ui/widgets.js";
import { planOf } from "./controller.js";
import { LOOKS, medallion, NUMERALS } from "./traits.js";

/** @typedef {Py.scoundrel.RunRow} Row */

/** @param {Row} row @param {(row: Row) => void} replay */
function cells(row, replay) {
  const { place, own, name, ended, aids, charter, week, won, depth, score } = row;
  const about = [
    t(`expedition.trait.${charter.hero}`),
    formatDate(ended),
    ...aids.map((aid) => t(`scoundrel.aid.${aid}`)),
  ];
  return [
    <span class={`sc-place-number place-${place} ${own ? "own" : ""}`}>{place}</span>,
    <div class="ex-entry">
      {medallion(...LOOKS[charter.hero])}
      <div>
        <bdi>{name || t("scoundrel.board.nameless")}</bdi>
        <small>{about.join(" · ")}</small>
      </div>
    </div>,
    <b>{score}</b>,
    won ? t("expedition.board.won") : depth,
    button(week === null ? charter.seed : t("expedition.board.week", { week }), () => replay(row), {
      class: "quiet small",
      title: t("scoundrel.board.replay", { seed: charter.seed }),
    }),
  ];
}

/** @param {{first: number, replay: (row: Row) => void}} props */
function Scoreboard({ first, replay }) {
  const [tables] = useCall((signal) => call("scoundrel.expedition.scores.board", {}, { signal }));
  const [rank, setRank] = useState(first);
  if (!tables) return <div class="sc-ranking" />;
  const { played, won, rows } = tables[rank - 1];
  const ranks = tables.map((_, index) => ({ value: String(index + 1), label: NUMERALS[index + 1] }));
  const headings = [
    "scoundrel.board.rank",
    "scoundrel.board.name",
    "scoundrel.end.score",
    "expedition.board.floor",
    "scoundrel.seed",
  ];
  const question = t("expedition.board.clear.text", { rank: NUMERALS[rank], count: played });
  return (
    <div class="sc-ranking">
      <div class="sc-filters">
        {segmented(t("expedition.rank"), ranks, String(rank), (value) => setRank(Number(value)))}
        <p>{t("expedition.board.record", { won, played })}</p>
      </div>
      {rows.length ? (
        ledger(
          t("scoundrel.board.title"),
          headings.map((key) => t(key)),
          rows.map((row) => cells(row, replay)),
        )
      ) : (
        <p class="sc-nobody">
          {icon("gi:candle-skull")}
          {t("scoundrel.board.empty")}
        </p>
      )}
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
  const dialog = openResultsDialog({
    title: t("expedition.board.title"),
    body: <Scoreboard first={expedition.session.view?.game?.charter.rank ?? 1} replay={replay} />,
    save: "scoundrel.expedition.scores.save_file",
    words: "scoundrel.board",
    look: "sc-board",
  });
}
