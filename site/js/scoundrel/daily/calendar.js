// The daily deals: today's, the streak, and a month of days to play.
import { useState } from "preact/hooks";
import { useToday } from "../../game/today.js";
import { copyText } from "../../shell/files/clipboard.js";
import { formatDate, formatNumber, t } from "../../shell/i18n.js";
import { call } from "../../shell/python/rpc.js";
import { useCall } from "../../shell/python/use-call.js";
import { DialogFrame, showDialog } from "../../shell/ui/dialog.js";
import { icon } from "../../shell/ui/icons.js";
import { button, factList, iconButton } from "../../shell/ui/widgets.js";
import { archway } from "../art.js";
import { deal } from "../moves.js";
import { dailyLine } from "./share.js";

/** @typedef {Py.scoundrel.Calendar} Calendar @typedef {Py.scoundrel.Day} Day */

/** @type {Partial<Record<Py.scoundrel.DayState, string>>} */
const MARKS = { won: "gi:laurels-trophy", lost: "gi:death-skull", running: "gi:sands-of-time" };
/** The first of January 2024 was a Monday. */
const A_WEEK = [1, 2, 3, 4, 5, 6, 7].map((day) => `2024-01-0${day}`);

/** @param {Day} day */
function describe({ state, score }) {
  return t(`scoundrel.calendar.${state}`, { score: score ?? 0 });
}

/** @param {Calendar} calendar @param {(day: string | true) => void} play true is today, even if midnight has just passed */
function todayPanel(calendar, play) {
  const { today, streak, bestStreak, won, played } = calendar;
  const { day, state, score } = today;
  const done = score !== null && state !== "running";
  const share = () => copyText(dailyLine({ ...today, won: state === "won", score: score ?? 0 }, calendar));
  const figures = { streak: [icon("gi:flame"), streak], bestStreak, wonDays: `${won}/${played}` };
  const facts = Object.entries(figures).map(([name, figure]) => [t(`scoundrel.calendar.${name}`), figure]);
  const label = t(`scoundrel.calendar.${done ? "again" : state === "running" ? "resume" : "play"}`);
  return (
    <section class={`felt sc-today suit-${state === "lost" ? "H" : "D"}`}>
      {archway(MARKS[state] ?? "gi:sun")}
      <h3>
        <small>{formatDate(day, { weekday: "long" })}</small>{" "}
        {formatDate(day, { day: "numeric", month: "long" })}
      </h3>
      <p>{state === "open" ? t("scoundrel.calendar.pitch") : describe(today)}</p>
      <div class="sc-actions">
        {done && button(t("scoundrel.share"), share, { icon: "link", class: "primary" })}
        {button(label, () => play(state === "open" || day), { class: done ? "" : "primary" })}
      </div>
      {factList(facts, "sc-statistics")}
    </section>
  );
}

/** @param {Day} shown @param {boolean} isToday @param {(day: string) => void} play */
function dayCard(shown, isToday, play) {
  const { day, state, onTime, score } = shown;
  const mark = MARKS[state];
  const label = [`${formatDate(day)}: ${describe(shown)}`, onTime && t("scoundrel.calendar.onTime")]
    .filter(Boolean)
    .join(", ");
  return (
    <button
      key={day}
      type="button"
      class={`sc-day ${state}`}
      title={label}
      aria-current={isToday ? "date" : undefined}
      data-day={day}
      disabled={state === "future"}
      onClick={() => play(day)}
    >
      <span class="visually-hidden">{label}</span>
      <b aria-hidden="true">{Number(day.slice(8))}</b>
      {mark && icon(mark)}
      {score !== null && state !== "running" && <small aria-hidden="true">{formatNumber(score)}</small>}
      {onTime && icon("gi:flame", "sc-on-time")}
    </button>
  );
}

/** @param {Calendar} calendar @param {(month: string) => void} turnTo @param {(day: string) => void} play */
function monthSheet({ month, earlier, later, offset, days, today }, turnTo, play) {
  const turn = (/** @type {string} */ way, /** @type {string | null} */ other) =>
    iconButton(way, t(`scoundrel.calendar.${way}`), () => other && turnTo(other), {
      "aria-disabled": !other,
    });
  return (
    <section class="sc-month">
      <header class="beside">
        {turn("left", earlier)}
        <h3 aria-live="polite">{formatDate(`${month}-01`, { month: "long", year: "numeric" })}</h3>
        {turn("right", later)}
      </header>
      <div class="sc-week" aria-hidden="true">
        {A_WEEK.map((day) => (
          <span>{formatDate(day, { weekday: "short" })}</span>
        ))}
      </div>
      <div class="sc-days" style={{ "--first": offset + 1 }}>
        {days.map((day) => dayCard(day, day.day === today.day, play))}
      </div>
      <p class="hint">
        {icon("gi:flame")} {t("scoundrel.calendar.legend")}
      </p>
    </section>
  );
}

/** @param {import("../game-controller.js").GameController} game */
export function openCalendar(game) {
  /** @param {{close: () => void}} props */
  function CalendarDialog({ close }) {
    const [month, turnTo] = useState("");
    const [calendar] = useCall(
      (signal) => call("scoundrel.daily.calendar", { month }, { signal }),
      [month, useToday()],
    );
    const play = async (/** @type {string | true} */ daily) => {
      if (!(await deal(game.session, { daily }))) return;
      close();
      if (game.loan.value) game.reclaim();
    };
    return (
      <DialogFrame title={t("scoundrel.calendar.title")}>
        {calendar && [todayPanel(calendar, play), monthSheet(calendar, turnTo, play)]}
      </DialogFrame>
    );
  }
  showDialog(CalendarDialog, { look: "wide sc-calendar" });
}
