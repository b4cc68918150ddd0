// The end of an expedition: how far it went, its score, and what it has earned.
import { copyText, linkTo } from "../../shell/files/clipboard.js";
import { t } from "../../shell/i18n.js";
import { call } from "../../shell/python/rpc.js";
import { useCall } from "../../shell/python/use-call.js";
import { button } from "../../shell/ui/widgets.js";
import { pictureOf } from "../art.js";
import { earnedDeeds } from "../deeds.js";
import { EndSheet } from "../ending/sheet.js";
import { planOf } from "./controller.js";
import { routePath } from "./route.js";
import { LOOKS, NUMERALS, nameRun, traitMedallion } from "./traits.js";

/** @typedef {Py.scoundrel.RunView} Run */

/** It tells of the ending that counts, and gives no card away. @param {Run} run */
function share(run) {
  const { won, score, assisted } = run.scored ?? {
    won: run.outcome === "won",
    score: run.score,
    assisted: run.aids.length > 0,
  };
  const line = t(`expedition.share.${won ? "won" : "lost"}`, { run: nameRun(run), score });
  const link = linkTo("scoundrel/expedition", planOf(run.charter));
  copyText(`${line}${assisted ? ` · ${t("scoundrel.assisted")}` : ""} ${link}`);
}

/** @param {Py.scoundrel.RankTable[] | undefined} tables @param {Run} run */
function standing(tables, { charter: { rank }, score }) {
  const own = tables?.[rank - 1].rows.find((row) => row.own);
  if (!own) return null;
  if (own.score !== score) return t("scoundrel.end.once", { score: own.score });
  return t("expedition.end.place", { place: own.place, rank: NUMERALS[rank] });
}

/** @param {{expedition: import("./controller.js").ExpeditionController, run: Run, position: Py.scoundrel.Position, camp: Py.scoundrel.Camp}} props */
export function ExpeditionEnd({ expedition, run, position, camp }) {
  const { session } = expedition;
  const { outcome, depth, charter } = run;
  const [tables] = useCall((signal) => call("scoundrel.expedition.scores.board", {}, { signal }));
  const killer = outcome === "lost" && position.ending?.moves.at(-1)?.card;
  const next = run.scored?.won && camp.openRank === charter.rank + 1 && camp.ranks[charter.rank];
  return (
    <EndSheet
      title={t(`expedition.end.${outcome}`)}
      text={killer ? t("expedition.end.killer", { card: killer, depth }) : t("expedition.end.slain")}
      picture={killer ? [pictureOf(killer), "H"] : LOOKS[charter.hero]}
      look="ex-ending"
      name={run.name}
      sign={(name, onRefusal) => session.send("scoundrel.expedition.play.sign", { name }, { onRefusal })}
      standing={standing(tables, run)}
      curtain={expedition.curtain}
      actions={[
        button(t("scoundrel.share"), () => share(run), { icon: "link" }),
        button(t("expedition.end.same"), () => expedition.setOut(planOf(charter)), { icon: "undo" }),
        button(t("expedition.end.again"), () => expedition.showCamp(true), { class: "primary" }),
      ]}
    >
      {routePath(run)}
      <p class="sc-sum">
        <span class="total">
          <b>{run.score}</b> <small>{t("scoundrel.end.score")}</small>
        </span>
      </p>
      <div class="ex-summary centred">
        <div class="ex-kit beside">{[run.hero, ...run.boons].map(traitMedallion)}</div>
        <p>
          {nameRun(run)}
          {next && <b>{t("expedition.end.opened", { rank: NUMERALS[camp.openRank], name: next.name })}</b>}
        </p>
      </div>
      {earnedDeeds(run.deeds)}
    </EndSheet>
  );
}
