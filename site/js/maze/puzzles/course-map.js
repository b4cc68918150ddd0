// The course, a trail for each class; the duels; and the daily puzzle beside it.

import { formatDate, t } from "../../shell/i18n.js";
import { icon } from "../../shell/ui/icons.js";
import { field, guideLink, linkButton, submitButton } from "../../shell/ui/widgets.js";
import { portrait } from "../art/pictures.js";
import { seatStyle } from "../panels/players.js";
import { DUELS, fullName, puzzleLink, puzzleName, stars, starWords } from "./words.js";

/** @typedef {Py.maze.PuzzleMap} PuzzleMap @typedef {Py.maze.PuzzleEntry} Entry */

const SEATS = 4;

/** @param {{map: import("@preact/signals").Signal<PuzzleMap | undefined>}} props */
export function CourseMap({ map: { value: map } }) {
  const all = map
    ? [
        ...map.chapters.flatMap(({ puzzles }) => puzzles),
        ...map.duels.filter(({ idea }) => idea !== "missed"),
      ]
    : [];
  const head = (
    <header class="pz-head">
      {linkButton(t("maze.puzzles.to_match"), "#/maze", { icon: "left", class: "quiet" })}
      <h1>{t("maze.puzzles")}</h1>
      {map && starCount(all, map)}
    </header>
  );
  const body = map ? (
    <>
      <div class="pz-side">
        <Onward next={map.next} begun={all.some((each) => each.stars)} />
        <Daily map={map} />
      </div>
      <div class="pz-course parchment">
        {map.chapters.map(({ hero, puzzles }, index) => (
          <Chapter key={hero} title={t(`maze.hero.${hero}`)} puzzles={puzzles} seat={index % SEATS} map={map}>
            {portrait(hero, index % SEATS, 84)}
          </Chapter>
        ))}
        {Object.entries(DUELS).map(([goal, picture], seat) => (
          <Chapter
            key={goal}
            title={t(`maze.idea.${goal}`)}
            puzzles={map.duels.filter(({ idea }) => idea === goal)}
            seat={seat}
            map={map}
            look="pz-duels"
          >
            <span class="mz-medallion">{icon(picture)}</span>
          </Chapter>
        ))}
      </div>
    </>
  ) : (
    <p role="status">{t("maze.puzzles.opening")}</p>
  );
  return (
    <div class="pz-scroller">
      <div class="pz-map">
        {head}
        {body}
      </div>
    </div>
  );
}

/** @param {Entry[]} puzzles @param {PuzzleMap} map */
function starCount(puzzles, { mostStars }) {
  const [won, most] = [puzzles.reduce((sum, each) => sum + each.stars, 0), puzzles.length * mostStars];
  const words = t("maze.puzzles.star_count", { won, most });
  return (
    <span class="pz-count" role="img" aria-label={words}>
      {icon("gi:round-star")}
      {`${won}/${most}`}
    </span>
  );
}

/** @param {{next: Entry | null, begun: boolean}} props */
function Onward({ next, begun }) {
  const label = t(begun ? "maze.puzzles.continue" : "maze.puzzles.begin");
  return (
    <section class="panel pz-card pz-onward">
      <h2>{t("maze.puzzles.course")}</h2>
      <p>
        {next && begun ? fullName(next) : t(next ? "maze.puzzles.course.text" : "maze.puzzles.course_done")}
      </p>
      {next && linkButton(label, puzzleLink(next.id), { class: "primary" })}
      {guideLink("puzzles")}
    </section>
  );
}

/** @param {{map: PuzzleMap}} props */
function Daily({ map: { days, streak, next } }) {
  const today = days[days.length - 1];
  const week = days.map((entry) => {
    const day = entry.day ?? "";
    const label = `${formatDate(day, { weekday: "short" })} ${formatDate(day, { day: "numeric" })}`;
    return (
      <li key={entry.id}>
        <a href={puzzleLink(entry.id)} class={entry.stars ? "solved" : ""} title={puzzleName(entry)}>
          <small>{label}</small>
          {stars(entry.stars)}
        </a>
      </li>
    );
  });
  return (
    <section class="panel pz-card pz-daily">
      <div class="mz-niche" style={seatStyle(1)}>
        {portrait(today.hero, 1, 120)}
      </div>
      <div class="pz-today">
        <h2>{t("maze.idea.daily")}</h2>
        <p>{`${t(`maze.hero.${today.hero}`)} · ${t("maze.puzzles.turns", { count: today.par })}`}</p>
        <p class={`pz-streak ${streak.current ? "" : "cold"}`}>
          {icon("gi:flame")}
          {streak.current ? t("maze.puzzles.streak", { count: streak.current }) : t("maze.puzzles.no_streak")}
          {streak.best > streak.current && (
            <small>{t("maze.puzzles.best_streak", { best: streak.best })}</small>
          )}
        </p>
        <a class={`button ${today.stars || next?.number === 1 ? "" : "primary"}`} href={puzzleLink(today.id)}>
          {t(today.stars ? "maze.puzzles.result" : "maze.puzzles.solve_today")}
        </a>
      </div>
      <ol class="pz-week" aria-label={t("maze.puzzles.week")}>
        {week}
      </ol>
      <OtherDay />
    </section>
  );
}

function OtherDay() {
  const open = (/** @type {SubmitEvent} */ event) => {
    event.preventDefault();
    location.hash = puzzleLink(
      `daily-${new FormData(/** @type {HTMLFormElement} */ (event.currentTarget)).get("day")}`,
    );
  };
  const day = <input type="date" name="day" required min="1000-01-01" max="9999-12-31" />;
  return (
    <details class="pz-other">
      <summary>{t("maze.puzzles.other_day")}</summary>
      <form onSubmit={open}>
        {field(t("maze.puzzles.day"), day)}
        {submitButton(t("maze.puzzles.open_day"))}
      </form>
    </details>
  );
}

/** @param {{title: string, puzzles: Entry[], seat: number, map: PuzzleMap, look?: string, children: import("preact").ComponentChildren}} props `children` is its picture */
function Chapter({ title, puzzles, seat, map, look = "", children }) {
  if (!puzzles.length) return null;
  const stops = puzzles.map((entry) => (
    <li key={entry.id} class="centred">
      <a
        href={puzzleLink(entry.id)}
        class={`centred ${entry.stars ? "solved" : ""}`}
        title={fullName(entry)}
        aria-label={`${fullName(entry)}. ${starWords(entry.stars)}`}
        aria-current={entry.id === map.next?.id ? "step" : undefined}
      >
        <b class="centred">{entry.number}</b>
        {stars(entry.stars)}
      </a>
    </li>
  ));
  return (
    <section class={`pz-chapter ${look}`} style={seatStyle(seat)}>
      {children}
      <header>
        <h2>{title}</h2>
        {starCount(puzzles, map)}
      </header>
      <ol>{stops}</ol>
    </section>
  );
}
