// How puzzles are named, and their stars.
import { t } from "../../shell/i18n.js";
import { icon } from "../../shell/ui/icons.js";

export const MAP = "#/maze/puzzles";
const STARS = [1, 2, 3];

/** @param {string} id */
export function puzzleLink(id) {
  return `${MAP}/${id}`;
}

/** @param {string} day `2026-12-25` @param {Intl.DateTimeFormatOptions} [parts] */
export function dayWords(day, parts = { day: "numeric", month: "long", year: "numeric" }) {
  return new Date(`${day}T12:00:00`).toLocaleDateString(document.documentElement.lang, parts);
}

/** "Thief 3", or the day. @param {Py.maze.PuzzleEntry} puzzle */
export function puzzleName({ hero, number, day }) {
  return day ? dayWords(day) : `${t(`maze.hero.${hero}`)} ${number}`;
}

/** @param {Py.maze.PuzzleEntry} puzzle */
export function puzzleTitle({ idea }) {
  return t(`maze.idea.${idea}`);
}

/** @param {Py.maze.PuzzleEntry} puzzle */
export function puzzleLesson({ idea, par }) {
  return t(`maze.idea.${idea}.text`, { goal: t("maze.puzzles.goal", { count: par }) });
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
