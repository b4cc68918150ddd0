// The end screen: the score and its sum, how well the game was played, and the ways on.
import { useState } from "preact/hooks";
import { copyText, linkTo } from "../../shell/files/clipboard.js";
import { formatNumber, t } from "../../shell/i18n.js";
import { call } from "../../shell/python/rpc.js";
import { useCall } from "../../shell/python/use-call.js";
import { report } from "../../shell/ui/toast.js";
import { button } from "../../shell/ui/widgets.js";
import { pictureOf } from "../art.js";
import { reportUnlessStale } from "../coach/waiting.js";
import { dailyLine } from "../daily/share.js";
import { earnedDeeds } from "../deeds.js";
import { openDailies, openDrills } from "../dialogs/menu.js";
import { start } from "../moves.js";
import { accuracySeal, accuracyTitle } from "../scores/seal.js";
import { healthChart } from "./health-chart.js";
import { Rivals } from "./rivals.js";
import { EndSheet } from "./sheet.js";

/** @typedef {import("../game-controller.js").GameController} GameController */

/** @param {string} look @param {number} figure @param {string} caption */
function term(look, figure, caption) {
  return (
    <span class={look}>
      <b>{formatNumber(figure)}</b> <small>{caption}</small>
    </span>
  );
}

/** @param {number} health @param {Py.scoundrel.EndingView} ending */
function sum(health, { score, monsters, bonus }) {
  return (
    <p class="sc-sum">
      {term("part", health, t("scoundrel.end.health"))}
      <span>{" − "}</span>
      {term("part", monsters, t("scoundrel.end.monsters"))}
      {bonus > 0 && (
        <>
          <span>{" + "}</span>
          {term("part", bonus, t("scoundrel.end.bonus"))}
        </>
      )}
      <span>{" = "}</span>
      {term("total", score, t("scoundrel.end.score"))}
    </p>
  );
}

/** @param {Py.scoundrel.Ranking[]} rankings @param {number} score */
function standing(rankings, score) {
  for (const { rows, difficulty, assisted, streak } of rankings) {
    const own = rows.find((row) => row.own);
    if (!own) continue;
    if (own.score !== score) return t("scoundrel.end.once", { score: own.score });
    return t(assisted ? "scoundrel.end.rankAssisted" : "scoundrel.end.rank", {
      rank: own.place,
      difficulty,
      streak,
    });
  }
  return null;
}

/** @param {GameController} game @param {Py.scoundrel.Accuracy | undefined} found */
function playPanel(game, found) {
  const review = () => import("../coach/review.js").then(({ openReview }) => openReview(game)).catch(report);
  const words = found ? (
    <>
      <b>{accuracyTitle(found.accuracy)}</b>{" "}
      {found.mistakes ? t("coach.accuracy.mistakes", { count: found.mistakes }) : t("coach.accuracy.clean")}
    </>
  ) : (
    t("coach.review.working")
  );
  return (
    <section class="sc-play sc-pictured" aria-label={t("coach.accuracy")}>
      {accuracySeal(found?.accuracy)}
      <p aria-live="polite">{words}</p>
      <div class="sc-actions">
        {button(t("coach.review"), review, { icon: "gi:owl", class: "small", "data-once": true })}
        {button(t("coach.drills"), () => openDrills(game), { icon: "gi:archery-target", class: "small" })}
      </div>
    </section>
  );
}

/**
 * @param {{
 *   game: GameController, stamp: string,
 *   about: Py.scoundrel.About, position: Py.scoundrel.Position, ending: Py.scoundrel.EndingView,
 * }} props
 */
export function EndScreen({ game, stamp, about, position, ending }) {
  const { outcome, health, maxHealth, room } = position;
  const { rules, seed, difficulty, daily, aids } = about;
  const { score } = ending;
  const [deeds, setDeeds] = useState(about.deeds);
  const [rankings] = useCall((signal) => call("scoundrel.scores.board", {}, { signal }));
  const [calendar] = useCall(async (signal) =>
    daily ? call("scoundrel.daily.calendar", {}, { signal }) : undefined,
  );
  // It goes on when the sheet is closed, since what it finds is kept for Scores and the drills.
  const [found] = useCall(() =>
    call("scoundrel.progress.assess", { stamp }, { signal: game.signal }).catch(reportUnlessStale),
  );

  // A game that was undone and played on ends again, but only its first ending counts.
  const share = () => {
    const scored = about.scored ?? { won: outcome === "won", score, assisted: aids.length > 0 };
    const accuracy = scored.score === score ? (found?.accuracy ?? null) : null;
    if (daily) return copyText(dailyLine({ ...scored, day: daily, accuracy }, calendar));
    const boast = t(`scoundrel.share.${scored.won ? "won" : "lost"}`, { difficulty, score: scored.score });
    return copyText(`${boast} ${linkTo("scoundrel", { rules, seed })}`);
  };
  const killer = outcome === "lost" ? ending.moves.at(-1)?.card : null;
  const again = () => start(game.session, { rules, winnable: aids.includes("winnable") });
  return (
    <EndSheet
      title={t(`scoundrel.end.${outcome}`)}
      text={killer ? t("scoundrel.end.killer", { card: killer, room }) : t("scoundrel.end.cleared")}
      picture={killer ? [pictureOf(killer), "H"] : ["gi:laurels-trophy", "D"]}
      look={outcome}
      name={about.name}
      sign={(name, onRefusal) => game.session.send("scoundrel.play.sign", { name }, { onRefusal })}
      standing={rankings && standing(rankings, score)}
      curtain={game.curtain}
      actions={[
        button(t("scoundrel.share"), share, { icon: "link" }),
        button(t("scoundrel.end.same"), () => start(game.session, { rules, seed }), { icon: "undo" }),
        button(t("scoundrel.end.again"), again, { class: "primary" }),
      ]}
    >
      {earnedDeeds(deeds)}
      {sum(health, ending)}
      {playPanel(game, found)}
      {daily && (
        <Rivals
          stamp={stamp}
          score={score}
          won={!killer}
          streak={calendar?.streak}
          onDeeds={setDeeds}
          onCalendar={() => openDailies(game)}
        />
      )}
      {healthChart(ending, maxHealth)}
    </EndSheet>
  );
}
