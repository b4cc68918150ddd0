// The dialogs that explain: the rules, a hero, the position in words.
import { t } from "../../shell/i18n.js";
import { openDialog, RuleList } from "../../shell/ui/dialog.js";
import { icon } from "../../shell/ui/icons.js";
import { guideLink } from "../../shell/ui/widgets.js";
import { portrait, SIGNS, tilePicture } from "../art/pictures.js";
import { heroWords, playerName, playerWords, positionWords, tileWords } from "../words.js";
import { seatStyle } from "./players.js";

const RULES = {
  goal: "gi:open-treasure-chest",
  turn: SIGNS.steps,
  shift: SIGNS.shift,
  swap: SIGNS.swap,
  rotate: SIGNS.rotate,
  energy: SIGNS.energy,
  anchor: "gi:anchor",
  traps: "gi:wolf-trap",
  keys: "gi:keyboard",
};
const TRICKS = ["omen", "spikes", "pit", "portal", "potion", "boots", "crystal"];

/** A class's picture and what it can do. Without rules, as before Python has started, only its name. @param {string} hero @param {number} seat @param {Py.maze.RulesView} [rules] */
export function heroCard(hero, seat, rules) {
  const words = rules && heroWords(hero, rules);
  const about = words && (
    <>
      <p>{words.trait}</p>
      <p>
        <b>
          {icon(SIGNS[rules.heroes[hero].power])}
          {` ${words.power}: `}
        </b>
        {`${words.effect} ${words.recharge}`}
      </p>
      <p class="hint">{words.figures}</p>
    </>
  );
  return (
    <div class="mz-hero" style={seatStyle(seat)}>
      <div class="mz-niche">{portrait(hero, seat, 120)}</div>
      <div>
        <h3>{t(`maze.hero.${hero}`)}</h3>
        {about}
      </div>
    </div>
  );
}

/** @param {Py.maze.RulesView} rules */
export function openMazeRules(rules) {
  /** @param {import("preact").ComponentChildren} picture @param {string} name @param {string} text */
  const point = (picture, name, text) => ({ picture, heading: t(`maze.${name}`), text });
  const points = Object.entries(RULES).map(([name, picture]) =>
    point(icon(picture), `rules.${name}`, t(`maze.rules.${name}.text`, rules.figures)),
  );
  const absent = [!rules.figures.omens && "omen", !rules.wounds && "potion"];
  const tricks = TRICKS.filter((kind) => !absent.includes(kind)).map((kind) =>
    point(tilePicture(kind, 48), `tile.${kind}`, tileWords(kind, rules)),
  );
  const heroes = Object.keys(rules.heroes).map((hero, index) => heroCard(hero, index % 4, rules));
  const body = (
    <>
      <RuleList points={[...points, ...tricks]} />
      <div class="mz-heroes">{heroes}</div>
    </>
  );
  openDialog({ title: t("maze.rules"), body, actions: guideLink("maze"), look: "wide" });
}

/** @param {Py.maze.BoardView} view @param {number} seat */
export function openHero(view, seat) {
  const player = view.players[seat];
  const body = (
    <div class="stack">
      {heroCard(player.hero, seat, view.rules)}
      <p>{playerWords(view, seat)}</p>
    </div>
  );
  openDialog({ title: playerName(player, seat), body });
}

/** @param {Py.maze.BoardView} view */
export function openPosition(view) {
  const sentences = positionWords(view).map((text) => <p>{text}</p>);
  openDialog({ title: t("maze.position"), body: <div class="stack">{sentences}</div> });
}
