// The review of a finished game: what the player could have known, apart from what only hindsight shows.
import { openDialog } from "../../shell/dialog.js";
import { fill, h } from "../../shell/dom.js";
import { t } from "../../shell/i18n.js";
import { icon } from "../../shell/icons.js";
import { button, iconButton, ledger } from "../../shell/widgets.js";
import { miniCard } from "../tracker.js";
import { chanceChart } from "./chart.js";
import { playLine } from "./playback.js";
import { search } from "./waiting.js";
import { chanceNotes, nameMove, percent } from "./words.js";

/**
 * @typedef {import("./types.js").Review} Review @typedef {import("./types.js").Turn} Turn
 * @typedef {import("./types.js").Line} Line @typedef {import("../page.js").ScoundrelPage} Page
 */

/** @type {{stamp: string, review: Review} | undefined} */
let latest;

/** @param {Page} page */
export async function openReview(page) {
  const stamp = page.session.view?.stamp ?? "";
  const look = { title: t("coach.review.title"), text: t("coach.review.working"), picture: "gi:owl" };
  /** @type {Review | undefined} */
  const review =
    latest?.stamp === stamp ? latest.review : await search("scoundrel.coach.review", { stamp }, look);
  if (!review || page.session.view?.stamp !== stamp || document.querySelector("dialog[open]")) return;
  latest = { stamp, review };
  showReview(page, review, review.mistakes[0] ?? review.hindsight?.turn ?? 0);
}

/** @param {Page} page @param {Review} review @param {number} first the turn to start at */
function showReview(page, review, first) {
  const position = /** @type {import("../types.js").Position} */ (page.session.view?.table);
  const detail = h("div", { class: "coach-turn" });
  /** @param {Line} line */
  const showLine = (line) => {
    dialog.close();
    playLine(page, line, () => showReview(page, review, line.turn));
  };
  const chart = chanceChart(review, (number) => {
    const turn = review.turns[number];
    const step = (/** @type {number} */ by, /** @type {string} */ way) => {
      const there = number + by in review.turns;
      const props = { "aria-disabled": !there, "data-focus": way };
      return iconButton(way, t(`coach.step.${way}`), () => there && chart.pick(number + by), props);
    };
    const line = { turn: number, moves: [turn.best.move], notes: chanceNotes([turn.played, turn.best]) };
    fill(
      detail,
      h("header", {}, step(-1, "left"), turnHeading(turn, number), step(1, "right")),
      h(
        "div",
        { class: "coach-cards" },
        turn.cards.map((id) => miniCard(position, id)),
      ),
      comparison(turn),
      button(t("coach.review.show"), () => showLine(line), { class: "small" }),
    );
  });
  chart.pick(first);
  chart.slider.autofocus = true;
  /** @param {number} turn */
  const reveal = (turn) => {
    chart.pick(turn);
    detail.scrollIntoView({ block: "nearest" });
  };
  const dialog = openDialog({
    title: t("coach.review.title"),
    look: "wide coach-review",
    body: [
      chart.element,
      detail,
      h("div", { class: "coach-verdicts" }, foresight(review, reveal), hindsight(review, showLine)),
      review.approximate && h("p", { class: "hint" }, t("coach.review.approximate")),
      h("details", {}, h("summary", {}, t("coach.review.all")), allMoves(review)),
    ],
  });
}

/** @param {Turn} turn @param {number} number */
function turnHeading({ room, health, weapon }, number) {
  const value = Number.parseInt(weapon?.card ?? "", 10);
  const gear = !weapon ? "none" : weapon.limit === null ? "fresh" : "worn";
  const state = t("coach.turn.state", { room, health, gear, value, limit: weapon?.limit ?? 0 });
  return h("p", {}, h("b", {}, t("coach.turn", { number: number + 1 })), " ", h("small", {}, state));
}

/** @param {Turn} turn */
function comparison({ played, best, mistake }) {
  /** @param {string} who @param {import("./types.js").Rated} option @param {string} look */
  const row = (who, option, look) =>
    h(
      "p",
      { class: look, style: { "--chance": `${option.percent}%` } },
      h("small", {}, t(`coach.turn.${who}`)),
      " ",
      h("span", {}, nameMove(option)),
      " ",
      h("b", {}, percent(option.percent)),
    );
  const agreed = played.percent >= best.percent;
  return h(
    "div",
    { class: "coach-compare" },
    row("played", played, mistake ? "worse" : ""),
    agreed ? h("p", { class: "agreed" }, icon("check"), t("coach.turn.agreed")) : row("best", best, ""),
  );
}

/** @param {string} name @param {string} picture @param {import("../../shell/dom.js").Child[]} content */
function verdict(name, picture, ...content) {
  const heading = [h("h3", {}, t(`coach.${name}`)), h("p", { class: "hint" }, t(`coach.${name}.who`))];
  return h("section", { class: `coach-${name}` }, h("header", {}, icon(picture), heading), ...content);
}

/** @param {Review} review @param {(turn: number) => void} reveal */
function foresight({ turns, mistakes, outcome }, reveal) {
  const items = mistakes.map((number, rank) => {
    const { played, best, cost } = turns[number];
    const content = [
      h("b", { class: "coach-pin" }, rank + 1),
      h(
        "span",
        {},
        h("b", {}, `${t("coach.turn", { number: number + 1 })}: ${nameMove(played)}`),
        " ",
        h("small", {}, t("coach.known.better", { move: nameMove(best) })),
      ),
      " ",
      h("strong", {}, t("coach.known.cost", { cost: -cost })),
    ];
    return h("li", {}, h("button", { type: "button", onclick: () => reveal(number) }, content));
  });
  const content = items.length ? h("ol", {}, items) : h("p", {}, t(`coach.known.none.${outcome}`));
  return verdict("known", "gi:owl", content);
}

/** @param {Review} review @param {(line: Line) => void} showLine */
function hindsight({ hindsight: found, turns }, showLine) {
  if (!found) return null;
  const { turn, proven, line, instead } = found;
  const say = (/** @type {string} */ key, values = {}) => t(`coach.hindsight.${key}`, values);
  if (turn === null || !instead) {
    return verdict("hindsight", "gi:crystal-ball", h("p", {}, say(proven ? "never" : "unknown")));
  }
  const moment = say(proven ? "last" : "latest", { number: turn + 1, room: turns[turn].room });
  const blame = proven && say(turns[turn].mistake ? "foreseen" : "unforeseen");
  return verdict(
    "hindsight",
    "gi:crystal-ball",
    h("p", {}, h("b", {}, moment), " ", say("instead", { move: nameMove(instead) }), " ", blame),
    button(say("play"), () => showLine({ turn, moves: line }), { class: "primary", icon: "gi:play-button" }),
  );
}

/** The chart as text. @param {Review} review */
function allMoves({ turns }) {
  const headings = ["number", "played", "chance", "best", "chance"].map((key) => t(`coach.turn.${key}`));
  const rows = turns.map(({ played, best }, number) => [
    number + 1,
    nameMove(played),
    percent(played.percent),
    nameMove(best),
    percent(best.percent),
  ]);
  return ledger(t("coach.chart"), headings, rows);
}
