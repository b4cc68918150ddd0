// What the card table shows, and what the player is pointing at. It knows no game: it is handed positions.
import { batch, signal } from "@preact/signals";

/**
 * @typedef {Py.scoundrel.Position} Position @typedef {Py.scoundrel.MoveView} Move
 * @typedef {{last?: Move, fresh?: boolean}} Arrival the move that led here; or `fresh`, to sweep the table and deal
 * @typedef {{best: string, notes: Record<string, string>}} Advice a move to mark, and a short note for any
 */

/** A card dealt where the last one was played is not taken by a key or a finger that bounced. */
export const BOUNCE_MS = 300;

export class TableState {
  shown = signal(/** @type {Arrival & {position: Position, hadFocus: boolean} | undefined} */ (undefined));
  advice = signal(/** @type {Advice | undefined} */ (undefined));
  /** The monster or joker that waits for one of its two moves. */
  selected = signal(/** @type {string | undefined} */ (undefined));
  pointed = signal(/** @type {{card?: string, change?: number}} */ ({}));
  /** The cards whose faces do not show yet. Their targets are shut. */
  dealing = signal(/** @type {string[]} */ ([]));
  /** Without one, the table is only to be looked at. */
  onMove = signal(/** @type {((move: string) => void) | undefined} */ (undefined));
  /** @type {number[]} */
  #playedAt = [];

  get position() {
    return this.shown.value?.position;
  }

  /** @param {Position} position @param {Arrival} [arrival] */
  show(position, arrival = {}) {
    const hadFocus = Boolean(document.querySelector(".sc-place :focus-visible"));
    const onTable = (/** @type {string | undefined} */ card) =>
      position.places.some((place) => place?.card === card);
    // Quick keys may select the next card before the last move has been answered.
    const goesOn = arrival.last?.card && position.room === this.position?.room;
    batch(() => {
      if (!goesOn || !onTable(this.selected.value)) this.selected.value = undefined;
      this.dealing.value = this.dealing.value.filter(onTable);
      this.pointed.value = {};
      this.advice.value = undefined;
      this.shown.value = { ...arrival, position, hadFocus };
    });
  }

  /** Shuts a place while its card is being dealt. @param {number} index @returns what opens it */
  shut(index) {
    const card = this.position?.places[index]?.card ?? "";
    const open = () => {
      this.dealing.value = this.dealing.value.filter((other) => other !== card);
    };
    this.dealing.value = [...this.dealing.value, card];
    return () => {
      const wait = (this.#playedAt[index] ?? -Infinity) + BOUNCE_MS - performance.now();
      if (wait > 0) setTimeout(open, wait);
      else open();
    };
  }

  /** A click on the card itself plays it if there is no real choice. @param {number} index */
  pick(index) {
    const place = this.#openPlace(index);
    if (place?.obvious) this.choose(index, place.options[0].move);
    else if (place) this.selected.value = this.selected.value === place.card ? undefined : place.card;
  }

  /** @param {number} index @param {string} move */
  choose(index, move) {
    if (!this.#openPlace(index)) return;
    this.#playedAt[index] = performance.now();
    this.move(move);
  }

  /** @param {string} move */
  move(move) {
    this.selected.value = undefined;
    if (this.position?.outcome === "playing") this.onMove.value?.(move);
  }

  switchWeapon() {
    if (this.position?.weapon) this.move(this.position.weapon.on ? "off" : "on");
  }

  /** @param {string} key in lower case @returns {boolean} whether the key is one of the table's */
  press(key) {
    if (!this.onMove.value) return false;
    if (/^[1-4]$/.test(key)) this.#pressNumber(Number(key) - 1);
    else if (key === "w" || key === "b") this.#fight(key);
    else if (key === "a") this.move("avoid");
    else if (key === "e") this.switchWeapon();
    else if (key === "escape" && this.selected.value) this.selected.value = undefined;
    else return false;
    return true;
  }

  /** A monster or a joker always waits for W or B, so that the same keys always do the same. @param {number} index */
  #pressNumber(index) {
    const place = this.#openPlace(index);
    const waits = place?.options[0].move.includes(":");
    this.selected.value = waits ? place?.card : undefined;
    if (place && !waits) this.choose(index, place.options[0].move);
  }

  /** @param {"w" | "b"} how */
  #fight(how) {
    const card = this.selected.value;
    const index = this.position?.places.findIndex((place) => place?.card === card) ?? -1;
    if (card) this.choose(index, `${card}:${how}`);
  }

  /** @param {number} index */
  #openPlace(index) {
    const place = this.position?.places[index];
    const open = place?.options.length && this.onMove.value && !this.dealing.value.includes(place.card);
    return open ? place : undefined;
  }
}
