// The dialogs that tell of the game: its rules, a hero, the log, the position in words, and how it ended.
import { openDialog, openRules } from "../shell/dialog.js";
import { h } from "../shell/dom.js";
import { t } from "../shell/i18n.js";
import { icon } from "../shell/icons.js";
import { button } from "../shell/widgets.js";
import { HERO_NAMES, paintHero } from "./heroes.js";
import { at, vignette } from "./paint.js";
import { PICTURES, seatBadge, seatStyle, showLog } from "./panels.js";
import { outcomeWords } from "./prompt.js";
import { heroCard } from "./setup.js";
import { TRINKETS, trinketPicture } from "./trinkets.js";
import { playerName, playerWords, positionWords } from "./words.js";

/** @typedef {import("./types.js").Game} Game */

const RULES = {
  goal: "gi:open-treasure-chest",
  turn: PICTURES.steps,
  shift: PICTURES.shift,
  swap: PICTURES.swap,
  rotate: PICTURES.rotate,
  energy: PICTURES.energy,
  anchor: "gi:anchor",
  crumble: "gi:falling-rocks",
  traps: "gi:wolf-trap",
  keys: "gi:keyboard",
};

/** @param {import("./types.js").Rules} rules */
export function openMazeRules(rules) {
  const { figures } = rules;
  const points = Object.entries(RULES).map(([name, picture]) => ({
    picture: icon(picture),
    heading: t(`maze.rules.${name}`),
    text: t(`maze.rules.${name}.text`, figures),
  }));
  const tricks = Object.keys(TRINKETS)
    .filter((kind) => kind !== "chest")
    .map((kind) => ({
      picture: trinketPicture(kind, 48),
      heading: t(`maze.tile.${kind}`),
      text: t(`maze.tile.${kind}.text`, figures),
    }));
  const { element } = openRules(t("maze.rules"), [...points, ...tricks]);
  const heroes = HERO_NAMES.map((hero, index) => heroCard(hero, index % 4, rules));
  element.querySelector(".dialog-body")?.append(h("div", { class: "mz-heroes" }, heroes));
}

/** @param {Game} game @param {number} seat */
export function openHero(game, seat) {
  const player = game.players[seat];
  const body = h(
    "div",
    { class: "stack" },
    heroCard(player.hero, seat, game.rules),
    h("p", {}, playerWords(game, seat)),
  );
  openDialog({ title: playerName(player, seat), body });
}

/** @param {Game} game @param {import("./geometry.js").Layout} layout */
export function openLog(game, layout) {
  const body = h("ol", { class: "mz-log" });
  showLog(body, game, layout);
  openDialog({ title: t("maze.log"), body });
}

/** @param {Game} game */
export function openPosition(game) {
  const sentences = positionWords(game).map((text) => h("p", {}, text));
  openDialog({ title: t("maze.position"), body: h("div", { class: "stack" }, sentences) });
}

/** @param {Game} game @param {{next: () => void, rematch: () => void, setup: () => void, results: () => void}} ways */
export function openEnding(game, ways) {
  const { finder, over, players, round, chestsToWin } = game;
  const scene = vignette(260, (pen) => {
    at(pen, { x: finder === null ? 0 : 17, y: 10, scale: 0.62 }, () =>
      TRINKETS.chest(pen, 0.4, finder === null ? 0 : 0.8),
    );
    if (finder !== null)
      at(pen, { x: -23, y: 29, scale: 0.6 }, () =>
        paintHero(pen, players[finder].hero, finder, { flourish: 0.8 }),
      );
  });
  const standings = players.map((player, seat) =>
    h(
      "li",
      { class: seat === finder ? "finder" : null },
      seatBadge(seat),
      h(
        "span",
        {},
        h("bdi", {}, playerName(player, seat)),
        " ",
        h("small", {}, t(`maze.hero.${player.hero}`)),
      ),
      h("b", {}, icon(PICTURES.chests), ` ${player.chests}/${chestsToWin}`),
    ),
  );
  /** @param {keyof typeof ways} way @param {object} [props] */
  const choice = (way, props) => {
    const choose = () => {
      dialog.close();
      ways[way]();
    };
    return button(t(`maze.end.${way}`), choose, { ...props });
  };
  const first = { class: "primary", autofocus: true };
  const dialog = openDialog({
    title: outcomeWords(game),
    look: "mz-ending",
    body: [
      h("div", { class: "mz-triumph", style: seatStyle(finder ?? 0) }, scene),
      h("p", {}, t(finder === null ? "maze.end.drawn.text" : "maze.end.text", { round })),
      h("ul", {}, standings),
    ],
    actions: over ? [choice("results"), choice("setup"), choice("rematch", first)] : choice("next", first),
  });
  return dialog;
}
