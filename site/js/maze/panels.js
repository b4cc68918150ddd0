// What stands round the board: the players, the turn's buttons and the log.
import { h } from "../shell/dom.js";
import { t } from "../shell/i18n.js";
import { icon } from "../shell/icons.js";
import { fillOnChange, listOnChange } from "../shell/redraw.js";
import { button } from "../shell/widgets.js";
import { portrait } from "./heroes.js";
import { SEAT_COLOURS } from "./paint.js";
import { cooldownWords, heroWords, lineWords, playerName, playerWords } from "./words.js";

/** @typedef {import("./types.js").Game} Game @typedef {import("./types.js").Tool} Tool */

/** @type {Record<string, string>} */
export const PICTURES = {
  shift: "gi:push",
  swap: "gi:card-exchange",
  rotate: "gi:clockwise-rotation",
  smash: "gi:hammer-drop",
  blink: "gi:teleport",
  sprint: "gi:sprint",
  vault: "gi:jump-across",
  shockwave: "gi:sonic-boom",
  twist: "gi:fairy-wand",
  health: "gi:hearts",
  energy: "gi:diamonds",
  steps: "gi:footprint",
  chests: "gi:locked-chest",
};

/** In the order of their keys, 1 to 4. @type {Tool[]} */
export const TOOLS = ["shift", "swap", "rotate", "power"];

/** @param {number} seat */
export function seatStyle(seat) {
  return { "--seat": SEAT_COLOURS[seat].cloth, "--seat-light": SEAT_COLOURS[seat].light };
}

/** @param {number} seat */
export function seatBadge(seat) {
  return h("span", { class: "mz-badge", style: seatStyle(seat) }, seat + 1);
}

/** @param {string} kind @param {number} count @param {number} most */
function pips(kind, count, most) {
  const all = Array.from({ length: most }, (_, index) => icon(PICTURES[kind], index < count ? "" : "spent"));
  return h("span", { class: `mz-pips ${kind}` }, all);
}

export class Roster {
  element = h("ul", { class: "mz-players", "aria-label": t("maze.players") });
  /** @type {Map<string, HTMLElement>} */
  #portraits = new Map();
  #onChoose;

  /** @param {(seat: number) => void} onChoose */
  constructor(onChoose) {
    this.#onChoose = onChoose;
  }

  /** @param {Game} game */
  show(game) {
    this.element.dataset.count = String(game.players.length);
    // Each seat keeps its item and is filled in place, so that the focus stays on a changed card.
    listOnChange(this.element, [...game.players.keys()], () => h("li"));
    for (const [seat, player] of game.players.entries()) {
      const facts = [player, seat === game.seat, game.over, game.chestsToWin, playerWords(game, seat)];
      fillOnChange(this.element.children[seat], facts, () => this.#card(game, seat));
    }
  }

  /** @param {Game} game @param {number} seat */
  #card(game, seat) {
    const player = game.players[seat];
    const { hero, bot, cooldown } = player;
    const { power, figures } = game.rules.heroes[hero];
    const picture = this.#portraits.get(hero + seat) ?? portrait(hero, seat, 60);
    this.#portraits.set(hero + seat, picture);
    const props = {
      type: "button",
      class: "mz-player",
      style: seatStyle(seat),
      "aria-current": seat === game.seat && !game.over,
      "data-focus": `player-${seat}`,
      onclick: () => this.#onChoose(seat),
    };
    const role = [t(`maze.hero.${hero}`), bot && t(`maze.level.${bot}`)].filter(Boolean).join(" · ");
    return h(
      "button",
      props,
      h("span", { class: "mz-face" }, picture, seatBadge(seat)),
      h("span", { class: "mz-name" }, h("bdi", {}, playerName(player, seat)), h("small", {}, role)),
      h(
        "span",
        { class: "mz-stock" },
        pips("health", player.health, figures.health),
        pips("energy", player.energy, game.rules.figures.max_energy),
        game.chestsToWin > 1 && pips("chests", player.chests, game.chestsToWin),
      ),
      h(
        "span",
        {
          class: `mz-charge ${cooldown ? "" : "ready"}`,
          title: `${t(`maze.power.${power}`)}: ${cooldownWords(cooldown)}`,
        },
        icon(PICTURES[power]),
        cooldown > 0 && h("b", { "aria-hidden": true }, cooldown),
      ),
      h("span", { class: "visually-hidden" }, playerWords(game, seat)),
    );
  }
}

/**
 * A tool that cannot be used stays pressable, to say why.
 * @param {Game} game @param {import("./hand.js").Hand} hand @param {(tool: Tool) => void} take
 * @param {() => void} endTurn
 */
export function turnButtons(game, hand, take, endTurn) {
  const { options, rules, lesson } = game;
  const player = game.players[game.seat];
  const { power, figures } = rules.heroes[player.hero];
  const tools = TOOLS.map((tool, index) => {
    const cost = figures[`${tool}_cost`] ?? 0;
    const price = [
      icon(PICTURES.energy),
      cost,
      h("span", { class: "visually-hidden" }, ` ${t("maze.of_energy")}`),
    ];
    const taught = lesson === tool || (lesson === "energy" && (tool === "swap" || tool === "rotate"));
    const props = {
      icon: PICTURES[tool === "power" ? power : tool],
      class: `mz-tool ${options?.barred[tool] ? "spent" : ""} ${taught && !hand.tool && !options?.barred[tool] ? "mz-taught" : ""}`,
      disabled: !options,
      title: `${tool === "power" ? heroWords(player.hero, rules).effect : t(`maze.rules.${tool}.text`, rules.figures)} (${index + 1})`,
      "aria-pressed": hand.tool === tool,
      "aria-keyshortcuts": index + 1,
      "data-focus": tool,
    };
    const name = t(tool === "power" ? `maze.power.${power}` : `maze.tool.${tool}`);
    return button(
      [h("b", {}, name), " ", h("small", {}, tool === "power" ? cooldownWords(player.cooldown) : price)],
      () => take(tool),
      props,
    );
  });
  const done = options && !options.routes.length && options.barred.shift;
  const end = button(h("b", {}, t("maze.end_turn")), endTurn, {
    icon: "gi:sands-of-time",
    class: `mz-end ${done ? "primary" : ""} ${lesson === "end" ? "mz-taught" : ""}`,
    title: `${t("maze.end_turn")} (E)`,

    "aria-keyshortcuts": "E",
    "data-focus": "end",
  });
  const heading = h(
    "h2",
    {},
    t("maze.change"),
    " ",
    h("small", {}, t("maze.change.cost", { count: rules.figures.action_steps })),
  );
  return [heading, ...tools, end];
}

/** @param {Game} game */
export function standing({ round, board, chestsToWin, steps, rules, crumbling, finder, over }) {
  const { crumble_round: crumbles } = rules.figures;
  const note = crumbling
    ? t("maze.crumbling")
    : round + 3 >= crumbles
      ? t("maze.crumbles", { round: crumbles })
      : chestsToWin > 1 && t("maze.log.board", { number: board + 1 });
  return [
    h("p", {}, h("b", {}, t("maze.log.round", { number: round })), " ", note && h("small", {}, note)),
    finder === null &&
      !over &&
      h("p", { class: "mz-steps" }, icon(PICTURES.steps), t("maze.steps", { count: steps })),
  ];
}

/** The newest line first. @param {Element} list @param {Game} game @param {import("./geometry.js").Layout} layout */
export function showLog(list, game, layout) {
  const rows = game.log.map((line) => {
    const [what, seat] = line;
    return {
      what,
      seat,
      name: seat === null ? "" : playerName(game.players[seat], seat),
      words: lineWords(line, layout),
    };
  });
  listOnChange(list, rows.reverse(), ({ what, seat, name, words }) =>
    seat === null
      ? h("li", { class: what === "round" ? "mz-round" : "mz-news" }, words)
      : h(
          "li",
          {},
          seatBadge(seat),
          h("span", { class: "visually-hidden" }, ` ${name}: `),
          h("span", {}, words),
        ),
  );
}
