// How puzzles are named, and their stars.
import { formatDate, t } from "../../shell/i18n.js";
import { icon } from "../../shell/ui/icons.js";

export const MAP = "#/maze/puzzles";
/** The goals of puzzles with a rival, and their pictures. @type {Record<string, string>} */
export const DUELS = { stop: "gi:checked-shield", force: "gi:crossed-swords", missed: "gi:backward-time" };
const STARS = [1, 2, 3];

/** @param {string} id */
export function puzzleLink(id) {
  return `${MAP}/${id}`;
}

/** "Thief 3", or the day. @param {Py.maze.PuzzleEntry} puzzle */
export function puzzleName({ hero, idea, number, day }) {
  if (idea in DUELS)
    return `${t(idea === "missed" ? "maze.puzzles.own" : "maze.puzzles.duel")} ${number ?? ""}`.trim();
  return day ? formatDate(day, { dateStyle: "long" }) : `${t(`maze.hero.${hero}`)} ${number}`;
}

/** @param {Py.maze.PuzzleEntry} puzzle */
export function puzzleTitle({ idea }) {
  return t(`maze.idea.${idea}`);
}

/** @param {Py.maze.PuzzleEntry} puzzle */
export function fullName(puzzle) {
  return `${puzzleName(puzzle)}: ${puzzleTitle(puzzle)}`;
}

/** @param {Py.maze.PuzzleEntry} puzzle */
export function puzzleLesson({ idea, par }) {
  return t(`maze.idea.${idea}.text`, { goal: t("maze.puzzles.goal", { count: par }) });
}

/** How an attempt that is over has ended. @param {Py.maze.PuzzleView} view */
export function endingWords({ puzzle: { idea }, outcome, turn }) {
  if (idea in DUELS) return t(`maze.puzzles.${outcome}.${idea}`);
  return outcome === "won" ? t("maze.puzzles.took", { count: turn }) : t("maze.puzzles.lost");
}

/** @param {number} count */
export function starWords(count) {
  return count ? t("maze.puzzles.stars", { count }) : t("maze.puzzles.unsolved");
}

/** @param {number} count */
export function stars(count) {
  const all = STARS.map((number) => icon("gi:round-star", number <= count ? "won" : ""));
  return (
    <span class="pz-stars" role="img" aria-label={starWords(count)}>
      {all}
    </span>
  );
}
