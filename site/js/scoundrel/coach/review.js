// The review of a finished game: what the player could have known, apart from what only hindsight shows.
import { useRef, useState } from "preact/hooks";
import { t } from "../../shell/i18n.js";
import { call } from "../../shell/python/rpc.js";
import { DialogFrame, showDialog } from "../../shell/ui/dialog.js";
import { icon } from "../../shell/ui/icons.js";
import { button, iconButton, ledger } from "../../shell/ui/widgets.js";
import { miniCard } from "../art.js";
import { chanceChart } from "./chart.js";
import { playLine } from "./playback.js";
import { search } from "./waiting.js";
import { chanceNotes, explain, listFacts, nameMove, percent, planRow } from "./words.js";

/**
 * @typedef {Py.scoundrel.ReviewView} Review @typedef {Py.scoundrel.TurnView} Turn
 * @typedef {import("./playback.js").Line} Line @typedef {import("../game-controller.js").GameController} GameController
 */

/** @param {GameController} game */
export async function openReview(game) {
  const stamp = game.session.view?.stamp ?? "";
  const { position } = game.table;
  const look = { title: t("coach.review.title"), text: t("coach.review.working"), picture: "gi:owl" };
  const review = await search((options) => call("scoundrel.coach.review", { stamp }, options), look);
  if (!review || !position || game.table.position !== position || document.querySelector("dialog[open]"))
    return;
  showReview(game, position, review, review.mistakes[0] ?? review.hindsight?.turn ?? 0);
}

/** @param {GameController} game @param {Py.scoundrel.Position} position @param {Review} review @param {number} first the turn to start at */
function showReview(game, position, review, first) {
  /** @param {{close: () => void}} props */
  function ReviewDialog({ close }) {
    const [number, pick] = useState(first);
    const detail = useRef(/** @type {HTMLDivElement | null} */ (null));
    const turn = review.turns[number];
    const showLine = (/** @type {Line} */ line) => {
      close();
      playLine(game, line, () => showReview(game, position, review, line.turn));
    };
    const reveal = (/** @type {number} */ chosen) => {
      pick(chosen);
      detail.current?.scrollIntoView({ block: "nearest" });
    };
    const step = (/** @type {number} */ by, /** @type {string} */ way) => {
      const there = number + by in review.turns;
      return iconButton(way, t(`coach.step.${way}`), () => there && pick(number + by), {
        "aria-disabled": !there,
      });
    };
    const line = {
      turn: number,
      moves: [turn.advice.best.move],
      notes: chanceNotes([turn.played, turn.advice.best]),
    };
    return (
      <DialogFrame title={t("coach.review.title")}>
        {chanceChart(review, number, pick)}
        <div class="coach-turn" ref={detail}>
          <header>
            {step(-1, "left")}
            {turnHeading(turn, number)}
            {step(1, "right")}
          </header>
          <div class="coach-cards">{turn.cards.map((id) => miniCard(position, id))}</div>
          {comparison(turn)}
          {button(t("coach.review.show"), () => showLine(line), { class: "small" })}
        </div>
        <div class="coach-verdicts">
          {foresight(review, reveal)}
          {hindsight(review, showLine)}
        </div>
        {review.approximate && <p class="hint">{t("coach.review.approximate")}</p>}
        <details>
          <summary>{t("coach.review.all")}</summary>
          {allMoves(review)}
        </details>
      </DialogFrame>
    );
  }
  showDialog(ReviewDialog, { look: "wide coach-review" });
}

/** @param {Turn} turn @param {number} number */
function turnHeading({ room, health, weapon }, number) {
  const value = weapon?.power ?? 0;
  const gear = !weapon ? "none" : weapon.limit === null ? "fresh" : "worn";
  const state = t("coach.turn.state", { room, health, gear, value, limit: weapon?.limit ?? 0 });
  return (
    <p>
      <b>{t("coach.turn", { number: number + 1 })}</b> <small>{state}</small>
    </p>
  );
}

/** @param {Turn} turn */
function comparison({ played, advice, mistake }) {
  const { best } = advice;
  /** @param {string} who @param {Py.scoundrel.Planned} option @param {string} look */
  const row = (who, option, look) => (
    <>
      <p class={`coach-rated ${look}`} style={{ "--chance": `${option.percent}%` }}>
        <small>{t(`coach.turn.${who}`)}</small> <span>{nameMove(option)}</span>{" "}
        <b>{percent(option.percent)}</b>
      </p>
      {planRow(option)}
    </>
  );
  const agreed = played.percent >= best.percent;
  return (
    <div class="coach-compare">
      {row("played", played, mistake ? "worse" : "")}
      {agreed ? (
        <p class="agreed beside">
          {icon("check")}
          {t("coach.turn.agreed")}
        </p>
      ) : (
        row("best", best, "")
      )}
      {(!agreed || played.move === best.move) && <p class="coach-why">{explain(advice)}</p>}
    </div>
  );
}

/** @param {string} name @param {string} picture @param {import("preact").ComponentChildren[]} content */
function verdict(name, picture, ...content) {
  return (
    <section class={`stack coach-${name}`}>
      <header class="sc-pictured">
        {icon(picture)}
        <h3>{t(`coach.${name}`)}</h3>
        <p class="hint">{t(`coach.${name}.who`)}</p>
      </header>
      {content}
    </section>
  );
}

/** @param {Review} review @param {(turn: number) => void} reveal */
function foresight({ turns, mistakes, outcome }, reveal) {
  const items = mistakes.map((number, rank) => {
    const { played, advice, cost } = turns[number];
    const why = advice.grounds === "facts" ? "facts" : "judgement";
    const content = (
      <>
        <b class="coach-pin centred">{rank + 1}</b>
        <span>
          <b>{`${t("coach.turn", { number: number + 1 })}: ${nameMove(played)}`}</b>{" "}
          <small>
            {t(`coach.known.${why}`, { move: nameMove(advice.best), facts: listFacts(advice.gains) })}
          </small>
        </span>{" "}
        <strong>{t("coach.known.cost", { cost: -cost })}</strong>
      </>
    );
    return (
      <li>
        <button type="button" class="beside" onClick={() => reveal(number)}>
          {content}
        </button>
      </li>
    );
  });
  const content = items.length ? <ol>{items}</ol> : <p>{t(`coach.known.none.${outcome}`)}</p>;
  return verdict("known", "gi:owl", content);
}

/** @param {Review} review @param {(line: Line) => void} showLine */
function hindsight({ hindsight: found, turns }, showLine) {
  if (!found) return null;
  const { turn, proven, line, instead } = found;
  const say = (/** @type {string} */ key, values = {}) => t(`coach.hindsight.${key}`, values);
  if (turn === null || !instead) {
    return verdict("hindsight", "gi:crystal-ball", <p>{say(proven ? "never" : "unknown")}</p>);
  }
  const moment = say(proven ? "last" : "latest", { number: turn + 1, room: turns[turn].room });
  const blame = proven && say(turns[turn].mistake ? "foreseen" : "unforeseen");
  return verdict(
    "hindsight",
    "gi:crystal-ball",
    <p>
      <b>{moment}</b> {say("instead", { move: nameMove(instead) })} {blame}
    </p>,
    button(say("play"), () => showLine({ turn, moves: line }), { class: "primary", icon: "gi:play-button" }),
  );
}

/** The chart as text. @param {Review} review */
function allMoves({ turns }) {
  const headings = ["number", "played", "chance", "best", "chance"].map((key) => t(`coach.turn.${key}`));
  const rows = turns.map(({ played, advice: { best } }, number) => [
    number + 1,
    nameMove(played),
    percent(played.percent),
    nameMove(best),
    percent(best.percent),
  ]);
  return ledger(t("coach.chart"), headings, rows);
}
