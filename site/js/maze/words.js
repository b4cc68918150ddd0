// The game in words: names, log lines, and what a screen reader is told of the board.
import { t } from "../shell/i18n.js";
import { cellName, shiftBetween, spotOf } from "./geometry.js";

/**
 * @typedef {import("./types.js").Game} Game @typedef {import("./types.js").Line} Line
 * @typedef {import("./geometry.js").Layout} Layout
 */

/** @param {{name: string, bot: string | null}} player @param {number} seat */
export function playerName({ name, bot }, seat) {
  return name || t(bot ? "maze.nameless.bot" : "maze.nameless", { number: seat + 1 });
}

/** @param {import("./geometry.js").Shift} shift @param {Layout} layout */
export function shiftWords({ line, side }, layout) {
  return t(`maze.shift.${layout.way(side)}`, { line: line.toUpperCase() });
}

/** Without the player's name. @param {Line} line @param {Layout} layout */
export function lineWords([what, , first, second], layout) {
  if (what === "shift") return shiftWords(shiftBetween(spotOf(first), spotOf(second)), layout);
  if (what === "head-start") {
    const gains = Object.entries({ steps: first, energy: second })
      .filter(([, count]) => count)
      .map(([name, count]) => `${count > 0 ? "+" : ""}${t(`maze.${name}`, { count })}`);
    return t("maze.log.head-start", { gains: gains.join(", ") });
  }
  return t(`maze.log.${what}`, {
    cell: cellName(first).toUpperCase(),
    other: cellName(second).toUpperCase(),
    number: first,
  });
}

/** @param {Line} line @param {Game} game @param {Layout} layout */
export function spokenLine(line, game, layout) {
  const seat = line[1];
  const words = lineWords(line, layout);
  return seat === null ? `${words}.` : `${playerName(game.players[seat], seat)}: ${words}.`;
}

/** @param {number[]} cells */
export function cellList(cells) {
  return cells.map((cell) => cellName(cell).toUpperCase()).join(", ");
}

/** @param {import("./types.js").Route[]} routes */
export function reachWords(routes) {
  return routes.length
    ? t("maze.say.reach", { cells: cellList(routes.map(({ cell }) => cell)) })
    : t("maze.say.no_reach");
}

/** @param {number} cell @param {Game} game @param {Layout} layout @param {import("./types.js").Preview} [preview] */
export function cellWords(cell, game, layout, preview) {
  const [, sides, kind] = (preview ?? game).tiles[cell];
  const seat = game.players.findIndex((player) => player.cell === cell);
  const ways = [0, 1, 2, 3]
    .filter((side) => sides & (1 << side))
    .map((side) => t(`maze.way.${layout.way(side)}`));
  const route = (preview ?? game.options)?.routes.find((each) => each.cell === cell);
  return [
    cellList([cell]),
    seat >= 0 && playerName(game.players[seat], seat),
    kind !== "plain" && t(`maze.tile.${kind}`),
    ways.length > 0 && t("maze.say.exits", { ways: ways.join(", ") }),
    route && t("maze.steps", { count: route.path.length }),
  ]
    .filter(Boolean)
    .join("; ");
}

/** @param {Game} game @param {number} seat */
export function playerWords(game, seat) {
  const player = game.players[seat];
  const { hero, health, energy, cooldown, chests } = player;
  const { power } = game.rules.heroes[hero];
  return [
    t("maze.say.player", {
      name: playerName(player, seat),
      hero,
      cell: cellList([player.cell]),
      health,
      energy,
    }),
    `${t(`maze.power.${power}`)}: ${cooldownWords(cooldown)}.`,
    player.stuck && `${t("maze.log.pit")}.`,
    game.chestsToWin > 1 && t("maze.say.chests", { chests, goal: game.chestsToWin }),
  ]
    .filter(Boolean)
    .join(" ");
}

/** @param {number} count */
export function cooldownWords(count) {
  return count ? t("maze.cooldown", { count }) : t("maze.ready");
}

/** The whole position, a sentence or two to each thing. @param {Game} game */
export function positionWords(game) {
  const tricks = [...game.tiles.entries()].filter(([, [, , kind]]) => kind !== "plain" && kind !== "chest");
  const joined = [...new Set(game.threads.own.flat())].sort((one, other) => one - other);
  return [
    t("maze.say.turn", {
      round: game.round,
      name: playerName(game.players[game.seat], game.seat),
      steps: game.steps,
    }),
    t(game.anchored ? "maze.say.chest_anchored" : "maze.say.chest", { cell: cellList([game.chest]) }),
    ...game.players.map((_, seat) => playerWords(game, seat)),
    tricks.map(([cell, [, , kind]]) => `${t(`maze.tile.${kind}`)}: ${cellList([cell])}.`).join(" "),
    joined.length ? t("maze.say.joined", { cells: cellList(joined) }) : "",
    game.options ? reachWords(game.options.routes) : "",
  ].filter(Boolean);
}

/** A class's way with the board, and its power, in the figures of these rules. @param {string} hero @param {import("./types.js").Rules} rules */
export function heroWords(hero, rules) {
  const { power, figures } = rules.heroes[hero];
  const values = { ...rules.figures, ...figures };
  return {
    trait: t(`maze.trait.${hero}`, values),
    power: t(`maze.power.${power}`),
    effect: t(`maze.effect.${power}`, { ...values, count: figures.power }),
    recharge: t("maze.recharge", { count: figures.cooldown }),
    figures: t("maze.hero_figures", values),
  };
}
