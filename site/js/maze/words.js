// The game in words: names, log lines, and what a screen reader is told of the board.
import { t } from "../shell/i18n.js";
import { cellName, shiftBetween, spotOf } from "./board/geometry.js";
import { shownLayout } from "./board/shown-layout.js";

/** @typedef {Py.maze.BoardView} BoardView @typedef {Py.maze.Told["lines"][number]} Line */

/** @param {{name: string, bot: string | null}} player @param {number} seat */
export function playerName({ name, bot }, seat) {
  return name || (bot ? t(`maze.rival.${bot}`) : t("maze.nameless", { number: seat + 1 }));
}

/** @param {import("./board/geometry.js").Shift} shift */
export function shiftWords({ line, side }) {
  return t(`maze.shift.${shownLayout.value.way(side)}`, { line: line.toUpperCase() });
}

/** Without the player's name. @param {Line} line */
export function lineWords([what, , first, second]) {
  if (what === "shift") return shiftWords(shiftBetween(spotOf(first), spotOf(second)));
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

/** @param {Line} line @param {BoardView} view */
export function spokenLine(line, view) {
  const seat = line[1];
  const words = lineWords(line);
  return seat === null ? `${words}.` : `${playerName(view.players[seat], seat)}: ${words}.`;
}

/** @param {number[]} cells */
export function cellList(cells) {
  return cells.map((cell) => cellName(cell).toUpperCase()).join(", ");
}

/** @param {Py.maze.Route[]} routes */
export function reachWords(routes) {
  return routes.length
    ? t("maze.say.reach", { cells: cellList(routes.map(({ cell }) => cell)) })
    : t("maze.say.no_reach");
}

/** @param {number} cell @param {BoardView} view @param {Py.maze.PreviewView} [preview] */
export function cellWords(cell, view, preview) {
  const [, sides, kind] = (preview ?? view).tiles[cell];
  const seat = (preview?.pawns ?? view.players.map((player) => player.cell)).indexOf(cell);
  const ways = [0, 1, 2, 3]
    .filter((side) => sides & (1 << side))
    .map((side) => t(`maze.way.${shownLayout.value.way(side)}`));
  const route = (preview ?? view.options)?.routes.find((each) => each.cell === cell);
  return [
    cellList([cell]),
    seat >= 0 && playerName(view.players[seat], seat),
    kind !== "plain" && t(`maze.tile.${kind}`),
    view.omens.includes(cell) && t("maze.tile.omen"),
    ways.length > 0 && t("maze.say.exits", { ways: ways.join(", ") }),
    route && t("maze.steps", { count: route.path.length }),
  ]
    .filter(Boolean)
    .join("; ");
}

/** @param {BoardView} view @param {number} seat */
export function playerWords(view, seat) {
  const player = view.players[seat];
  const { hero, health, energy, cooldown, chests } = player;
  const { power } = view.rules.heroes[hero];
  return [
    t("maze.say.player", {
      name: playerName(player, seat),
      hero,
      cell: cellList([player.cell]),
      energy,
    }),
    view.rules.wounds && t("maze.say.health", { health }),
    view.outlook && t("maze.say.way", { way: wayWords(view.outlook.ways[seat]) }),
    `${t(`maze.power.${power}`)}: ${cooldownWords(cooldown)}.`,
    player.stuck && `${t("maze.log.pit")}.`,
    view.chestsToWin > 1 && t("maze.say.chests", { chests, goal: view.chestsToWin }),
  ]
    .filter(Boolean)
    .join(" ");
}

/** @param {Py.maze.WayView} way */
export function wayWords({ steps, walls }) {
  return `${t("maze.steps", { count: steps })}, ${walls ? t("maze.walls", { count: walls }) : t("maze.no_walls")}`;
}

/** Who can take the chest on their next turn, if anyone. @param {BoardView} view */
export function threatWords({ outlook, players }) {
  const names = outlook?.threats.map((seat) => playerName(players[seat], seat)) ?? [];
  return names.length ? t("maze.threat", { count: names.length, names: names.join(", ") }) : "";
}

/** What lies on a tile does, under these rules. @param {string} kind @param {Py.maze.RulesView} rules */
export function tileWords(kind, { figures, wounds }) {
  const earlier = (kind === "spikes" && wounds) || (kind === "portal" && !figures.portal_crosses);
  return t(`maze.tile.${kind}.${earlier ? "earlier" : "text"}`, figures);
}

/** @param {number} count */
export function cooldownWords(count) {
  return count ? t("maze.cooldown", { count }) : t("maze.ready");
}

/** The whole position, a sentence or two to each thing. @param {BoardView} view */
export function positionWords(view) {
  const tricks = [...view.tiles.entries()].filter(([, [, , kind]]) => kind !== "plain" && kind !== "chest");
  const joined = [...new Set(view.corridors.own.flat())].sort((one, other) => one - other);
  return [
    t("maze.say.turn", {
      round: view.round,
      name: playerName(view.players[view.seat], view.seat),
      steps: view.steps,
    }),
    t(view.anchored ? "maze.say.chest_anchored" : "maze.say.chest", { cell: cellList([view.chest]) }),
    ...view.players.map((_, seat) => playerWords(view, seat)),
    tricks.map(([cell, [, , kind]]) => `${t(`maze.tile.${kind}`)}: ${cellList([cell])}.`).join(" "),
    view.omens.length ? `${t("maze.tile.omen")}: ${cellList(view.omens)}.` : "",
    threatWords(view),
    joined.length ? t("maze.say.joined", { cells: cellList(joined) }) : "",
    view.options ? reachWords(view.options.routes) : "",
  ].filter(Boolean);
}

/** A class's way with the board, and its power, in the figures of these rules. @param {string} hero @param {Py.maze.RulesView} rules */
export function heroWords(hero, rules) {
  const { power, stats } = rules.heroes[hero];
  const values = { ...rules.figures, ...stats };
  // In older saves Twist reaches the whole board, and Shockwave wounds.
  const earlier = (power === "twist" && !stats.power) || (power === "shockwave" && rules.wounds);
  const effect = earlier ? `${power}.earlier` : power;
  return {
    trait: t(`maze.trait.${hero}`, values),
    power: t(`maze.power.${power}`),
    effect: t(`maze.effect.${effect}`, { ...values, count: stats.power }),
    recharge: t("maze.recharge", { count: stats.cooldown }),
    figures: `${rules.wounds ? t("maze.say.health", values) : ""} ${t("maze.hero_figures", values)}`.trim(),
  };
}

/** One chest's part of a match. @param {Py.maze.RulesView} rules @param {number} number */
export function boardName({ hunt }, number) {
  return t(hunt ? "maze.chest_number" : "maze.log.board", { number });
}

/** A turn's moves, one after another. @param {Line[]} plan */
export function planWords(plan) {
  return plan.map(lineWords).join(t("maze.prompt.then"));
}

/** @param {BoardView} view */
export function outcomeWords({ finder, over, players }) {
  if (finder === null) return t("maze.end.drawn");
  return t(over ? "maze.end.won" : "maze.end.chest", { name: playerName(players[finder], finder) });
}

/** What a screen reader is told of a move, and of the turn that it leads to. @param {BoardView} view @param {Py.maze.BoardEvent[]} events */
export function moveWords(view, events) {
  const lines = events.flatMap((event) => (event.type === "told" ? event.lines : []));
  const sentences = lines.map((line) => spokenLine(line, view));
  if (events.some(({ type }) => type === "undo")) sentences.push(t("maze.say.undone"));
  if (view.options && events.some(({ type }) => type === "turn" || type === "board")) {
    const [turn, chest, ...players] = positionWords(view);
    sentences.push(turn, chest, players[view.seat]);
  }
  if (view.options && events.length) sentences.push(reachWords(view.options.routes));
  return sentences.join(" ");
}

/** What flares up over the board as it happens, if anything. @param {Py.maze.BoardEvent} event */
export function captionOf(event) {
  switch (event.type) {
    case "power":
      return t(`maze.power.${event.power}`);
    case "trap":
    case "disarm":
      return t(`maze.cry.${event.type === "trap" ? event.kind : event.type}`);
    case "bonus":
      return t(`maze.cry.${event.gained ? event.kind : "wasted"}`, { gained: event.gained });
    case "drain":
      return event.lost ? t("maze.cry.drain", { lost: event.lost }) : "";
    case "appear":
      return t("maze.cry.appear");
    default:
      return "";
  }
}
