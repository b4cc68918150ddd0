// One of the room's four places: the targets that lie over its card, with their costs.
// They are never rebuilt and never move with the card, so a quick click cannot fall between two elements.
import { t } from "../../shell/i18n.js";
import { icon } from "../../shell/ui/icons.js";
import { cardLabel, findCard, pictureOf, signed } from "../art.js";
import { BOUNCE_MS } from "./state.js";

/** @typedef {import("./state.js").TableState} TableState @typedef {Py.scoundrel.Position} Position */

/** @type {Record<string, string>} */
const HOW_PICTURES = { bare: "gi:fist", drink: "gi:hearts", sell: "gi:two-coins", meal: "gi:hot-meal" };

let lastTap = -Infinity;

/**
 * The second half of a double click is never a move: its first half played a card, or closed a dialog.
 * A browser also counts quick taps on neighbouring targets as double, and those are meant.
 * @param {() => void} run
 */
export function singleClick(run) {
  return (/** @type {MouseEvent} */ event) => {
    event.stopPropagation();
    const followsTap = event.timeStamp - lastTap < 2 * BOUNCE_MS;
    if ("pointerType" in event && event.pointerType === "touch") lastTap = event.timeStamp;
    if (event.detail < 2 || followsTap) run();
  };
}

/**
 * How a move's target shows the coach's advice.
 * @param {import("./state.js").Advice | undefined} advice @param {string} move
 */
export function adviceOn(advice, move) {
  const [best, note] = [move === advice?.best, advice?.notes[move]];
  return {
    look: best ? "advised" : "",
    mark: (best || note) && (
      <span class="sc-advice">
        {best && icon("gi:round-star")}
        {note}
      </span>
    ),
  };
}

/** What an option comes to, at a glance. @param {Py.scoundrel.OptionView} option @param {Position} position */
function headline({ how, change, power, spared, fatal }, { weapon }) {
  if (how === "take") return [icon("gi:hand"), power];
  if (how === "swap" || how === "hone") return [weapon?.power, icon("gi:plain-arrow"), power];
  if (how === "mend" || how === "pass") return icon(how === "mend" ? "gi:anvil-impact" : "gi:walk");
  const picture = how === "armed" ? pictureOf(weapon?.card ?? "") : (HOW_PICTURES[how] ?? "gi:broken-bottle");
  return [icon(fatal ? "gi:death-skull" : spared ? "gi:feather" : picture), signed(change)];
}

/** @param {TableState} table @param {Position} position @param {number} index @param {boolean} armed */
function target(table, position, index, armed) {
  const place = position.places[index];
  const option = place?.options.find(({ move }) => move.endsWith(":w") === armed);
  if (!place || !option) return <button type="button" hidden data-move="" />;
  const { move, how, fatal, spared, change } = option;
  const { look, mark } = adviceOn(table.advice.value, move);
  const point = () => {
    table.pointed.value = { card: place.card, change };
  };
  const leave = (/** @type {Event} */ { currentTarget }) => {
    const hovered = currentTarget instanceof Element && currentTarget.closest(".sc-place:hover");
    table.pointed.value = hovered ? { card: place.card } : {};
  };
  return (
    <button
      type="button"
      class={`sc-option ${how} ${fatal ? "fatal" : ""} ${look}`}
      data-move={move}
      aria-disabled={table.dealing.value.includes(place.card)}
      disabled={!table.onMove.value}
      onClick={singleClick(() => table.choose(index, move))}
      // Hiding a focused target would have the browser restyle the table in mid-move.
      onMouseDown={(/** @type {Event} */ event) => event.preventDefault()}
      onMouseEnter={point}
      onFocus={(/** @type {Event} */ event) =>
        event.target instanceof Element && event.target.matches(":focus-visible") && point()
      }
      onMouseLeave={leave}
      onBlur={leave}
    >
      <span class="visually-hidden">{`${cardLabel(findCard(position, place.card))}: `}</span>
      <b>{headline(option, position)}</b> <small>{t(`scoundrel.how.${how}`)}</small>
      {fatal && <span class="visually-hidden">{`, ${t("scoundrel.fatal")}`}</span>}
      {spared && <span class="visually-hidden">{`, ${t("expedition.trait.feather")}`}</span>}
      {mark}
    </button>
  );
}

/** @param {{table: TableState, position: Position, index: number}} props */
export function RoomPlace({ table, position, index }) {
  const place = position.places[index];
  const looks = {
    choice: place?.options.length === 2,
    selected: place && table.selected.value === place.card,
    dealing: place && table.dealing.value.includes(place.card),
  };
  const point = (/** @type {string | undefined} */ card) => () => {
    table.pointed.value = { card };
  };
  return (
    <div
      class={["sc-place", ...Object.entries(looks).flatMap(([look, on]) => (on ? look : []))].join(" ")}
      role={/** @type {const} */ ("group")}
      aria-label={place ? cardLabel(findCard(position, place.card)) : ""}
      data-card={place?.card ?? ""}
      onClick={singleClick(() => table.pick(index))}
      onMouseEnter={point(place?.card)}
      onMouseLeave={point(undefined)}
    >
      <kbd aria-hidden="true">{index + 1}</kbd>
      <span class="sc-bar">{place?.weaponBar && <span>{t(`scoundrel.bar.${place.weaponBar}`)}</span>}</span>
      <div class="sc-options">
        {target(table, position, index, true)}
        {target(table, position, index, false)}
      </div>
    </div>
  );
}
