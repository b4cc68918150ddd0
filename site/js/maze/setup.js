// Who plays, and as whom.
import { fill, h, uniqueId } from "../shell/dom.js";
import { t } from "../shell/i18n.js";
import { icon } from "../shell/icons.js";
import { button, field, segmented } from "../shell/widgets.js";
import { HERO_NAMES, portrait } from "./heroes.js";
import { PICTURES, seatBadge, seatStyle } from "./panels.js";
import { heroWords, playerName } from "./words.js";

/** @typedef {import("./types.js").Entrant} Entrant @typedef {import("./types.js").Rules} Rules */

const LEVELS = ["easy", "normal", "hard"];

/** A class's picture and what it can do. Without rules, as before Python has started, only its name. @param {string} hero @param {number} seat @param {Rules} [rules] */
export function heroCard(hero, seat, rules) {
  const words = rules && heroWords(hero, rules);
  return h(
    "div",
    { class: "mz-hero", style: seatStyle(seat) },
    h("div", { class: "mz-niche" }, portrait(hero, seat, 120)),
    h(
      "div",
      {},
      h("h3", {}, t(`maze.hero.${hero}`)),
      words && [
        h("p", {}, words.trait),
        h(
          "p",
          {},
          h("b", {}, icon(PICTURES[rules.heroes[hero].power]), ` ${words.power}: `),
          `${words.effect} ${words.recharge}`,
        ),
        h("p", { class: "hint" }, words.figures),
      ],
    ),
  );
}

export class SetupForm {
  /** @type {Entrant[]} */
  #entrants = ["mage", "warrior", "thief", "fairy"].map((hero, seat) => ({
    name: "",
    hero,
    bot: seat ? "easy" : null,
  }));
  #count = 2;
  #chests = 1;
  #touched = false;
  /** @type {import("./types.js").Choices | undefined} */
  #choices;
  /** Each seat's way to redraw its class. @type {(() => void)[]} */
  #describers = [];
  #seats = h("div", { class: "mz-seats" });
  #counts = h("div", { class: "mz-counts" });
  #seed = h("input", {
    type: "text",
    maxlength: 40,
    autocomplete: "off",
    placeholder: t("maze.setup.seed.any"),
  });

  /** @param {(setup: import("./types.js").Setup) => unknown} start */
  constructor(start) {
    const submit = (/** @type {Event} */ event) => {
      event.preventDefault();
      start({ entrants: this.#entrants.slice(0, this.#count), chests: this.#chests, seed: this.#seed.value });
    };
    const touch = () => {
      this.#touched = true;
    };
    this.element = h(
      "form",
      { class: "mz-setup", id: uniqueId(), onsubmit: submit, oninput: touch },
      this.#counts,
      this.#seats,
    );
    this.startButton = button(t("maze.setup.start"), () => undefined, {
      type: "submit",
      form: this.element.id,
      class: "primary large",
      icon: "gi:locked-chest",
    });
    this.#draw();
  }

  /** The last game's line-up, unless the player has begun on their own. @param {import("./types.js").Choices} choices */
  offer(choices) {
    this.#choices = choices;
    this.#seed.maxLength = choices.limits.seed;
    if (this.#touched || this.element.contains(document.activeElement)) {
      for (const describe of this.#describers) describe();
      return;
    }
    this.#entrants.splice(0, choices.entrants.length, ...structuredClone(choices.entrants));
    this.#count = choices.entrants.length;
    this.#chests = choices.chests;
    this.#draw();
  }

  #draw() {
    const numbers = (/** @type {number[]} */ all) =>
      all.map((number) => ({ value: String(number), label: number }));
    const seat = (/** @type {string} */ count) => {
      this.#count = Number(count);
      this.#drawSeats();
    };
    const aim = (/** @type {string} */ chests) => {
      this.#chests = Number(chests);
    };
    fill(
      this.#counts,
      segmented(t("maze.players"), numbers([2, 3, 4]), String(this.#count), seat),
      segmented(t("maze.setup.chests"), numbers([1, 2, 3]), String(this.#chests), aim),
      field(t("maze.setup.seed"), this.#seed),
    );
    this.#drawSeats();
  }

  #drawSeats() {
    this.#describers = [];
    fill(
      this.#seats,
      this.#entrants.slice(0, this.#count).map((entrant, seat) => this.#seat(entrant, seat)),
    );
  }

  /** @param {Entrant} entrant @param {number} seat */
  #seat(entrant, seat) {
    const about = h("div", { "aria-live": "polite" });
    const name = h("input", {
      type: "text",
      value: entrant.name,
      maxlength: this.#choices?.limits.name ?? 20,
      autocomplete: "off",
      "aria-label": t("maze.setup.name"),
    });
    const describe = () => {
      fill(about, heroCard(entrant.hero, seat, this.#choices?.rules));
      name.placeholder = playerName({ name: "", bot: entrant.bot }, seat);
    };
    const change = (/** @type {Partial<Entrant>} */ part) => {
      Object.assign(entrant, part);
      describe();
    };
    this.#describers.push(describe);
    describe();
    name.addEventListener("input", () => Object.assign(entrant, { name: name.value }));
    const levels = LEVELS.map((level) => h("option", { value: level }, t("maze.setup.bot", { level })));
    const mind = h(
      "select",
      { "aria-label": t("maze.setup.mind"), value: entrant.bot ?? "" },
      h("option", { value: "" }, t("maze.setup.person")),
      levels,
    );
    mind.addEventListener("change", () => change({ bot: mind.value || null }));
    const heroes = HERO_NAMES.map((hero) => ({
      value: hero,
      label: [portrait(hero, seat, 48), h("span", { class: "visually-hidden" }, t(`maze.hero.${hero}`))],
    }));
    return h(
      "div",
      {
        class: "mz-seat",
        role: "group",
        "aria-label": t("maze.nameless", { number: seat + 1 }),
        style: seatStyle(seat),
      },
      h("div", { class: "mz-who" }, seatBadge(seat), name, mind),
      segmented(t("maze.setup.hero"), heroes, entrant.hero, (hero) => change({ hero }), { hideLegend: true }),
      about,
    );
  }
}
