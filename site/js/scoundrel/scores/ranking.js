// One table of scores, of the classic game or of the expedition, and the dialog that holds them.
import { openResultsDialog } from "../../game/results-dialog.js";
import { formatDate, formatNumber, t } from "../../shell/i18n.js";
import { icon } from "../../shell/ui/icons.js";
import { button, ledger } from "../../shell/ui/widgets.js";

/**
 * @typedef {import("preact").ComponentChildren} Children
 * @typedef {object} Entry
 * @property {Py.scoundrel.Row | Py.scoundrel.RunRow} row
 * @property {Children} detail its fourth cell
 * @property {string} seed
 * @property {() => void} replay deals the same cards again
 * @property {string} [deal] the name of its deal, in place of the seed
 * @property {{sign: Children, name: string}} [hero]
 */

/** @param {Entry} entry */
function cells({ row: { place, own, name, ended, aids, score }, detail, seed, replay, deal = seed, hero }) {
  const about = [hero?.name, formatDate(ended), ...aids.map((aid) => t(`scoundrel.aid.${aid}`))];
  return [
    <span class={`sc-place-number place-${place} ${own ? "own" : ""}`}>{place}</span>,
    <div class={hero && "sc-entry"}>
      {hero?.sign}
      <div>
        <bdi>{name || t("scoundrel.board.nameless")}</bdi>
        <small>{about.filter(Boolean).join(" · ")}</small>
      </div>
    </div>,
    <b>{formatNumber(score)}</b>,
    detail,
    button(deal, replay, { class: "quiet small", title: t("scoundrel.board.replay", { seed }) }),
  ];
}

/** @param {Entry[]} entries @param {string[]} lastHeadings the messages over the detail and the deal */
export function rankingTable(entries, lastHeadings) {
  if (!entries.length)
    return (
      <p class="sc-nobody game-notice">
        {icon("gi:candle-skull")}
        {t("scoundrel.board.empty")}
      </p>
    );
  const keys = ["scoundrel.board.rank", "scoundrel.board.name", "scoundrel.end.score", ...lastHeadings];
  const headings = keys.map((key) => t(key));
  return ledger(t("scoundrel.board.title"), headings, entries.map(cells));
}

/** @param {string} title @param {Children} body @param {Parameters<typeof openResultsDialog>[0]["save"]} save */
export function openRankings(title, body, save) {
  return openResultsDialog({ title, body, save, saveLabel: t("scoundrel.board.save"), look: "sc-board" });
}
