// The card table: the room, the piles, the hero, and a strip for words.
import { useLayoutEffect } from "preact/hooks";
import { t } from "../../shell/i18n.js";
import { icon } from "../../shell/ui/icons.js";
import { cardBack, findCard, signed } from "../art.js";
import { HealthFlask, WeaponRack } from "./hero.js";
import { adviceOn, RoomPlace, singleClick } from "./place.js";
import { openTracker, tracker } from "./tracker.js";
import { useScene } from "./use-scene.js";

/** @typedef {import("./state.js").TableState} TableState @typedef {Py.scoundrel.Position} Position */

/** @param {string} selector */
function focusFirst(selector) {
  /** @type {HTMLElement | null} */ (document.querySelector(selector))?.focus();
}

export function focusTable() {
  focusFirst(".sc-option:enabled, .sc-message button");
}

/** @param {"dungeon" | "discard"} name @param {Position} position */
function pile(name, position) {
  const count = name === "dungeon" ? position.dungeon : position.discard.length;
  const spot =
    name === "dungeon" ? (
      <span
        class={`sc-spot centred ${count ? "" : "empty"}`}
        style={{ "--thickness": count / position.cards.length }}
      >
        {cardBack()}
      </span>
    ) : (
      <span class="sc-spot centred">{icon("gi:tombstone")}</span>
    );
  return (
    <button type="button" class={`sc-pile sc-${name}`} onClick={() => openTracker(position)}>
      {spot}
      <span class="sc-pile-label">
        {t(`scoundrel.${name}`)} <b>{count}</b>
      </span>
    </button>
  );
}

/** @param {TableState} table @param {Position} position */
function avoidButton(table, { canAvoid, avoidBar, avoidChange }) {
  const { look, mark } = adviceOn(table.advice.value, "avoid");
  return (
    <button
      type="button"
      class={`sc-avoid ${look}`}
      data-move="avoid"
      aria-disabled={!canAvoid}
      disabled={!table.onMove.value}
      onClick={singleClick(() => table.move("avoid"))}
    >
      <b>
        {icon("gi:run")}
        {t("scoundrel.avoid")}
      </b>{" "}
      <small>
        {t(`scoundrel.avoid.${avoidBar ?? (avoidChange ? "change" : "open")}`, {
          change: signed(avoidChange),
        })}
      </small>
      {mark}
    </button>
  );
}

/** @param {Position} position @param {Py.scoundrel.PlaceView} place */
function question(position, { card, options }) {
  if (findCard(position, card).kind === "monster")
    return t(options.length === 2 ? "scoundrel.choose" : "scoundrel.choose.bare", { card });
  const ways = options.map(
    ({ move, how }) => `${t(`scoundrel.how.${how}`)} (${move.slice(-1).toUpperCase()})`,
  );
  return `${t(`scoundrel.card.${card}`)}: ${ways.join(" / ")}?`;
}

/** @param {{table: TableState, position: Position, covered: boolean, children?: import("preact").ComponentChildren}} props the children fill the strip */
export function Table({ table, position, covered, children }) {
  const root = useScene(table);
  const shown = table.shown.value;
  const selected = position.places.find((place) => place && place.card === table.selected.value);
  useLayoutEffect(() => {
    if (selected) focusFirst(`.sc-place[data-card="${selected.card}"] .sc-option`);
  }, [selected?.card]);
  useLayoutEffect(() => {
    if (shown?.hadFocus && !document.querySelector(".sc-option:focus")) focusTable();
  }, [shown]);
  const places = position.places.map((_, index) => (
    <RoomPlace table={table} position={position} index={index} />
  ));
  return (
    <div
      ref={root}
      class={`sc-table ${table.onMove.value ? "" : "read-only"} ${table.advice.value ? "advising" : ""}`}
      data-turn={position.turn}
      data-outcome={position.outcome}
      inert={covered}
    >
      <div class="sc-room centred">
        <div>{places}</div>
      </div>
      {avoidButton(table, position)}
      <div class="sc-message centred">{selected ? <p>{question(position, selected)}</p> : children}</div>
      <div class="sc-side">
        <HealthFlask table={table} position={position} />
        <WeaponRack table={table} position={position} />
        {tracker(position)}
      </div>
      {pile("dungeon", position)}
      {pile("discard", position)}
      <div class="sc-stage" aria-hidden="true" />
    </div>
  );
}
