// One of the room's four places: the targets that lie over its card, with their costs.
// They are never rebuilt and never move with the card, so a quick click cannot fall between two elements.
import { h } from "../shell/dom.js";
import { t } from "../shell/i18n.js";
import { icon } from "../shell/icons.js";
import { fillOnChange } from "../shell/redraw.js";
import { cardLabel, findCard, PICTURES, signed } from "./art.js";

/**
 * @typedef {import("./types.js").Option} Option @typedef {import("./types.js").Position} Position
 * @typedef {object} PlaceHandlers
 * @property {(option: Option) => void} play
 * @property {(place: RoomPlace) => void} select a card with a real choice was picked
 * @property {(card?: string, option?: Option) => void} point
 */

/** A card dealt where the last one was played is not taken by a key or a finger that bounced. */
const BOUNCE_MS = 300;

/** @type {Record<string, string>} */
const HOW_PICTURES = { bare: "gi:fist", drink: "gi:hearts" };

let lastTap = -Infinity;

/**
 * The second half of a double click is never a move: its first half played a card, or closed a dialog.
 * A browser also counts quick taps on neighbouring targets as double, and those are meant.
 * @param {() => void} run
 */
export function singleClick(run) {
  return (/** @type {PointerEvent} */ event) => {
    event.stopPropagation();
    const followsTap = event.timeStamp - lastTap < 2 * BOUNCE_MS;
    if (event.pointerType === "touch") lastTap = event.timeStamp;
    if (event.detail < 2 || followsTap) run();
  };
}

/** What an option comes to, at a glance. @param {Option} option @param {Position} position */
function headline({ how, card, change, fatal }, position) {
  const held = position.weapon?.card ?? "";
  if (how === "take") return [icon("gi:hand"), findCard(position, card).value];
  if (how === "swap")
    return [findCard(position, held).value, icon("gi:plain-arrow"), findCard(position, card).value];
  const picture = how === "armed" ? PICTURES[held] : (HOW_PICTURES[how] ?? "gi:broken-bottle");
  return [icon(fatal ? "gi:death-skull" : picture), signed(change)];
}

export class RoomPlace {
  /** @type {import("./types.js").Place | null} */
  place = null;
  #handlers;
  #hidden = false;
  #playedAt = -Infinity;
  #note = h("span", { class: "sc-bar" });
  #armed = this.#target(true);
  #plain = this.#target(false);

  /** @param {number} key @param {PlaceHandlers} handlers */
  constructor(key, handlers) {
    this.#handlers = handlers;
    const events = {
      onclick: singleClick(() => this.pick()),
      onmouseenter: () => handlers.point(this.place?.card),
      onmouseleave: () => handlers.point(),
    };
    this.element = h(
      "div",
      { class: "sc-place", role: "group", ...events },
      h("kbd", { "aria-hidden": true }, key),
      this.#note,
      h("div", { class: "sc-options" }, this.#armed, this.#plain),
    );
  }

  get open() {
    return Boolean(this.place?.options.length) && !this.#hidden;
  }

  /** A click on the card itself, or its key. */
  pick() {
    if (!this.open) return;
    if (this.place?.obvious) this.#play(this.place.options[0]);
    else this.#handlers.select(this);
  }

  /** @param {boolean} armed */
  choose(armed) {
    const option = this.#option(armed);
    if (option && this.open) this.#play(option);
  }

  focus() {
    (this.#armed.hidden ? this.#plain : this.#armed).focus();
  }

  /** @param {import("./types.js").Place | null} place @param {Position} position */
  show(place, position) {
    if (place?.card !== this.place?.card) this.#setHidden(false);
    this.place = place;
    const name = place ? cardLabel(findCard(position, place.card)) : "";
    this.element.setAttribute("aria-label", name);
    this.element.dataset.card = place?.card ?? "";
    fillOnChange(
      this.#note,
      [place?.weaponBar],
      () => place?.weaponBar && h("span", {}, t(`scoundrel.bar.${place.weaponBar}`)),
    );
    this.#label(this.#armed, this.#option(true), name, position);
    this.#label(this.#plain, this.#option(false), name, position);
    this.element.classList.toggle("choice", place?.options.length === 2);
  }

  /** Keeps the targets shut while a card is being dealt here. @returns what opens them */
  hide() {
    const card = this.place?.card;
    const open = () => this.place?.card === card && this.#setHidden(false);
    this.#setHidden(true);
    return () => {
      const wait = this.#playedAt + BOUNCE_MS - performance.now();
      if (wait > 0) setTimeout(open, wait);
      else open();
    };
  }

  /** @param {import("./types.js").Advice | undefined} advice */
  advise(advice) {
    for (const target of [this.#armed, this.#plain]) markAdvice(target, advice);
  }

  /** @param {boolean} hidden */
  #setHidden(hidden) {
    this.#hidden = hidden;
    this.element.classList.toggle("dealing", hidden);
    for (const target of [this.#armed, this.#plain]) target.setAttribute("aria-disabled", String(hidden));
  }

  /** @param {Option} option */
  #play(option) {
    this.#playedAt = performance.now();
    this.#handlers.play(option);
  }

  /** @param {boolean} armed */
  #option(armed) {
    return this.place?.options.find((option) => (option.how === "armed") === armed);
  }

  /** @param {boolean} armed */
  #target(armed) {
    const point = () => this.#handlers.point(this.place?.card, this.#option(armed));
    const leave = () => this.#handlers.point(this.element.matches(":hover") ? this.place?.card : undefined);
    const onclick = singleClick(() => this.choose(armed));
    return h("button", {
      type: "button",
      onclick,
      // Hiding a focused target would have the browser restyle the table in mid-move.
      onmousedown: (/** @type {Event} */ event) => event.preventDefault(),
      onmouseenter: point,
      onfocus: (/** @type {{target: Element}} */ { target }) => target.matches(":focus-visible") && point(),
      onmouseleave: leave,
      onblur: leave,
    });
  }

  /** @param {HTMLButtonElement} target @param {Option | undefined} option @param {string} name @param {Position} position */
  #label(target, option, name, position) {
    target.hidden = !option;
    target.dataset.move = option?.move ?? "";
    if (!option) return;
    const { how, fatal } = option;
    target.className = `sc-option ${how} ${fatal ? "fatal" : ""}`;
    fillOnChange(target, [option, position.weapon?.card], () => [
      h("span", { class: "visually-hidden" }, `${name}: `),
      h("b", {}, headline(option, position)),
      " ",
      h("small", {}, t(`scoundrel.how.${how}`)),
      fatal && h("span", { class: "visually-hidden" }, `, ${t("scoundrel.fatal")}`),
    ]);
  }
}

/** @param {HTMLElement} target one with a `data-move` @param {import("./types.js").Advice | undefined} advice */
export function markAdvice(target, advice) {
  const move = target.dataset.move ?? "";
  const best = move === advice?.best;
  const note = advice?.notes[move];
  target.classList.toggle("advised", best);
  target.querySelector(".sc-advice")?.remove();
  if (best || note) target.append(h("span", { class: "sc-advice" }, best && icon("gi:round-star"), note));
}
