// The review's list of turns, each a way to its place in the game.
import { useEffect, useRef } from "preact/hooks";
import { t } from "../../shell/i18n.js";
import { icon } from "../../shell/ui/icons.js";
import { namedBadge } from "../panels/players.js";
import { currentTurn, FLAW_PICTURES, TURNING_PICTURE, turnWords, verdictOn } from "./commentary.js";

/** @typedef {{replay: import("./replay.js").Replay, place: import("./replay.js").Place}} Props */

/** @param {string} picture @param {string} words */
function mark(picture, words) {
  return (
    <span class="mz-note" title={words}>
      {icon(picture)}
      <span class="visually-hidden">{words}</span>
    </span>
  );
}

/** @param {Props & {turn: number, isCurrent: boolean}} props */
function Turn({ replay, place, turn, isCurrent }) {
  const { seat, end } = place.outline.turns[turn];
  const flaw = verdictOn(place, turn)?.flaw;
  const isTurning = place.analysis?.turningPoint === turn;
  return (
    <li>
      <button type="button" class="beside" aria-current={isCurrent} onClick={() => replay.goTo(end)}>
        {namedBadge(place.shown.view, seat)}
        <span class="mz-moves">{turnWords(place, turn)}</span>
        {flaw && mark(FLAW_PICTURES[flaw], t(`maze.review.mark.${flaw}`))}
        {isTurning && mark(TURNING_PICTURE, t("maze.review.turning_point"))}
      </button>
    </li>
  );
}

/** @param {Props} props */
export function Turns({ replay, place }) {
  const list = useRef(/** @type {HTMLOListElement | null} */ (null));
  const current = currentTurn(place);
  const { turns } = place.outline;
  useEffect(
    () => list.current?.querySelector("[aria-current=true]")?.scrollIntoView({ block: "nearest" }),
    [current, turns.length],
  );
  const items = turns.flatMap(({ round }, turn) => {
    const heading = (
      <li key={`round-${round}`} class="mz-round">
        {t("maze.log.round", { number: round })}
      </li>
    );
    const item = <Turn key={turn} replay={replay} place={place} turn={turn} isCurrent={turn === current} />;
    return round === turns[turn - 1]?.round ? [item] : [heading, item];
  });
  return (
    <ol ref={list} class="mz-log" aria-label={t("maze.log")}>
      {items}
    </ol>
  );
}
