// The end screen: the score and its sum, how well the game was played, and the ways on.
import { MAX_NAME_LENGTH } from "generated/scoundrel";
import { useLayoutEffect, useRef } from "preact/hooks";
import { copyText, linkTo } from "../../shell/files/clipboard.js";
import { formatNumber, t } from "../../shell/i18n.js";
import { call } from "../../shell/python/rpc.js";
import { useCall } from "../../shell/python/use-call.js";
import { TextInput } from "../../shell/ui/text-input.js";
import { report } from "../../shell/ui/toast.js";
import { button, field, iconButton } from "../../shell/ui/widgets.js";
import { archway, PICTURES } from "../art.js";
import { reportUnlessStale } from "../coach/waiting.js";
import { dailyLine } from "../daily/share.js";
import { openDailies, openDrills } from "../dialogs/menu.js";
import { start } from "../moves.js";
import { accuracySeal, accuracyTitle } from "../scores/seal.js";
import { healthChart } from "./health-chart.js";
import { Rivals } from "./rivals.js";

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
      rank: own.rank,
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
    <section class="sc-play" aria-label={t("coach.accuracy")}>
      {accuracySeal(found?.accuracy)}
      <p aria-live="polite">{words}</p>
      <div class="sc-actions">
        {button(t("coach.review"), review, { icon: "gi:owl", class: "small", "data-once": true })}
        {button(t("coach.drills"), () => openDrills(game), { icon: "gi:archery-target", class: "small" })}
      </div>
    </section>
  );
}

/** @param {GameController} game @param {string} name */
function signature({ session }, name) {
  const input = (
    <TextInput
      type="text"
      value={name}
      draftKey="scoundrel.signature"
      live
      maxLength={MAX_NAME_LENGTH}
      autocomplete="nickname"
      placeholder={t("scoundrel.board.nameless")}
      onCommit={(text) =>
        new Promise((resolve, onRefusal) => {
          session.send("scoundrel.play.sign", { name: text }, { onRefusal }).then(resolve);
        })
      }
    />
  );
  return field(t("scoundrel.setup.name"), input);
}

/**
 * @param {{
 *   game: GameController, stamp: string, name: string,
 *   about: Py.scoundrel.About, position: Py.scoundrel.Position, ending: Py.scoundrel.EndingView,
 * }} props
 */
export function EndScreen({ game, stamp, about, position, ending, name }) {
  const { outcome, health, maxHealth, room } = position;
  const { rules, seed, difficulty, daily, aids } = about;
  const { score } = ending;
  const sheet = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => {
    if (!document.querySelector("dialog[open]")) sheet.current?.focus({ preventScroll: true });
  }, []);
  const [rankings] = useCall((signal) => call("scoundrel.scores.board", {}, { signal }));
  const [calendar] = useCall(async (signal) =>
    daily ? call("scoundrel.daily.calendar", {}, { signal }) : undefined,
  );
  // It goes on when the sheet is closed, since what it finds is kept for Scores and the drills.
  const [found] = useCall(() =>
    call("scoundrel.progress.assess", { stamp }, { signal: game.signal }).catch(reportUnlessStale),
  );

  const share = () => {
    const boast = t(`scoundrel.share.${outcome}`, { difficulty, score });
    if (!daily) return copyText(`${boast} ${linkTo("scoundrel", { rules, seed })}`);
    const day = {
      day: daily,
      won: outcome === "won",
      score,
      accuracy: found?.accuracy ?? null,
      assisted: aids.length > 0,
    };
    return copyText(dailyLine(day, calendar));
  };
  const killer = outcome === "lost" ? ending.moves.at(-1)?.card : null;
  const title = t(`scoundrel.end.${outcome}`);
  return (
    <section class={`parchment sc-sheet sc-ending ${outcome}`} aria-label={title} tabindex={-1} ref={sheet}>
      {iconButton("close", t("scoundrel.end.look"), () => game.closeEnding())}
      <div class="sc-sheet-body stack">
        <header class={killer ? "suit-H" : "suit-D"}>
          {archway(killer ? PICTURES[killer] : "gi:laurels-trophy")}
          <h2>{title}</h2>
          <p>{killer ? t("scoundrel.end.killer", { card: killer, room }) : t("scoundrel.end.cleared")}</p>
        </header>
        {sum(health, ending)}
        {playPanel(game, found)}
        {daily && (
          <Rivals
            stamp={stamp}
            score={score}
            won={!killer}
            streak={calendar?.streak}
            onCalendar={() => openDailies(game)}
          />
        )}
        {healthChart(ending, maxHealth)}
        <div class="sc-signed">
          {signature(game, name)}
          <p class="sc-standing">{rankings && standing(rankings, score)}</p>
        </div>
      </div>
      <div class="sc-actions">
        {button(t("scoundrel.share"), share, { icon: "link" })}
        {button(t("scoundrel.end.same"), () => start(game.session, { rules, seed }), { icon: "undo" })}
        {button(
          t("scoundrel.end.again"),
          () => start(game.session, { rules, winnable: aids.includes("winnable") }),
          {
            class: "primary",
          },
        )}
      </div>
    </section>
  );
}
