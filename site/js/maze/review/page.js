// `#/maze/review/<key>`: a finished game on the board, move by move.
import { render } from "preact";
import { listenForKeys } from "../../game/keys.js";
import { t } from "../../shell/i18n.js";
import { button, linkButton, select } from "../../shell/ui/widgets.js";
import { Board } from "../board/board.js";
import { openHero } from "../panels/help.js";
import { Players } from "../panels/players.js";
import { Waiting } from "../panels/waiting.js";
import { PromptLine } from "../turn/prompt.js";
import { boardName } from "../words.js";
import { Chart } from "./chart.js";
import { commentary, currentTurn, TURNING_PICTURE } from "./commentary.js";
import { Replay } from "./replay.js";
import { Turns } from "./turns.js";

/** @typedef {import("./replay.js").Place} Place @typedef {{replay: Replay, place: Place}} Props */

/** @param {Props} props */
function Heading({ replay, place: { outline, shown } }) {
  const boards = outline.boards.map((number, index) => [String(index), boardName(shown.view.rules, number)]);
  const choose = (/** @type {string} */ index) => replay.openBoard(Number(index));
  const back = t("maze.review.back");
  return (
    <div class="mz-review-head beside">
      <b>{t("maze.log.round", { number: shown.view.round })}</b>
      {boards.length > 1 && select(boards, String(outline.board), choose, { "aria-label": t("maze.board") })}
      {button(t("maze.review.play_on"), () => replay.playOn(), {
        class: "mz-play-on",
        title: t("maze.review.play_on.text"),
        disabled: shown.view.over,
        "data-once": true,
      })}
      {linkButton(back, "#/maze", { icon: "close", class: "tool", title: back, "aria-label": back })}
    </div>
  );
}

/** @param {Props} props */
function Stepper({ replay, place }) {
  const { outline, stop, analysis, better } = place;
  const playing = replay.playing.value;
  /** @param {string} picture @param {string} name @param {() => unknown} run @param {boolean} off */
  const control = (picture, name, run, off) => {
    const label = t(`maze.review.${name}`);
    return button(label, () => off || run(), {
      icon: picture,
      class: "mz-step",
      title: label,
      "aria-label": label,
      "aria-disabled": off,
    });
  };
  const turningPoint = analysis?.turningPoint ?? null;
  const toTurningPoint = () => turningPoint !== null && replay.goTo(outline.turns[turningPoint].end);
  const mistakes = analysis?.verdicts.filter((verdict) => verdict.better) ?? [];
  const here = mistakes.find(({ turn }) => turn === currentTurn(place));
  const next = mistakes.find(({ turn }) => turn > currentTurn(place)) ?? mistakes.at(0);
  const [label, run] = better
    ? ["as_played", () => replay.goTo(outline.turns[better.turn].end)]
    : here
      ? ["better", () => replay.goTo(outline.turns[here.turn].start, here)]
      : [
          analysis && !next ? "no_mistakes" : "next_mistake",
          () => next && replay.goTo(outline.turns[next.turn].end),
        ];
  return (
    <div class="mz-stepper">
      {control("left", "previous", () => replay.step(-1), stop === 0)}
      {playing
        ? control("gi:pause-button", "pause", () => replay.pause(), false)
        : control("gi:play-button", "play", () => replay.play(), false)}
      {control("right", "next", () => replay.step(1), stop === outline.stops.length - 1)}
      {button(t("maze.review.turning_point"), toTurningPoint, {
        icon: TURNING_PICTURE,
        "aria-disabled": turningPoint === null,
      })}
      {button(t(`maze.review.${label}`), run, {
        icon: "gi:owl",
        class: `mz-better ${here && !better ? "primary" : ""}`,
        "aria-disabled": !next,
      })}
    </div>
  );
}

/** @param {{replay: Replay}} props */
function ReviewPage({ replay }) {
  const [place, failure] = [replay.place.value, replay.failure.value];
  const title = <h1 class="visually-hidden">{t("maze.review")}</h1>;
  if (!place || failure) {
    const back = { href: "#/maze", label: t("maze.review.back") };
    return (
      <div class="mz-content">
        {title}
        <Waiting text={t("maze.review.opening")} failure={failure} back={back} />
      </div>
    );
  }
  const { view, events } = place.shown;
  return (
    <div class="mz-content">
      {title}
      <div class="mz-table mz-review">
        <PromptLine {...commentary(place)} />
        <Board
          view={view}
          events={events}
          preview={place.better?.better ?? undefined}
          onRest={() => replay.rest()}
        />
        <Stepper replay={replay} place={place} />
        <Chart replay={replay} place={place} />
        <Heading replay={replay} place={place} />
        <Players view={view} onChoose={(seat) => openHero(view, seat)} />
        <Turns replay={replay} place={place} />
      </div>
    </div>
  );
}

/** A mistyped address names no game, which Python then says. @param {string} path */
function keyIn(path) {
  return new URLSearchParams(`key=${path}`).get("key")?.slice(0, 300) ?? "";
}

/** @param {import("../../shell/routes.js").Page<Place>} page */
export function mount(page) {
  const replay = new Replay(page, keyIn(page.path));
  /** @type {Record<string, (() => unknown) | undefined>} */
  const keys = {
    ArrowLeft: () => replay.step(-1),
    ArrowRight: () => replay.step(1),
    Home: () => replay.goTo(0),
    End: () => replay.goTo(Number.POSITIVE_INFINITY),
  };
  listenForKeys(page.signal, (event) => {
    if (keys[event.key]) event.preventDefault();
    keys[event.key]?.();
  });
  render(<ReviewPage replay={replay} />, page.root);
  return replay;
}
