// The players' cards, and the marks that tell the seats apart.
import { t } from "../../shell/i18n.js";
import { icon } from "../../shell/ui/icons.js";
import { SEAT_COLOURS } from "../art/paint.js";
import { portrait, SIGNS } from "../art/pictures.js";
import { medallion } from "../art/rivals.js";
import { cooldownWords, playerName, playerWords, wayWords } from "../words.js";

/** @param {number} seat */
export function seatStyle(seat) {
  return { "--seat": SEAT_COLOURS[seat].cloth };
}

/** @param {number} seat */
export function seatBadge(seat) {
  return (
    <span class="mz-badge" style={seatStyle(seat)}>
      {seat + 1}
    </span>
  );
}

/** With the player's name for a screen reader. @param {Py.maze.BoardView} view @param {number} seat */
export function namedBadge({ players }, seat) {
  return [seatBadge(seat), <span class="visually-hidden">{` ${playerName(players[seat], seat)}: `}</span>];
}

/** @param {string} kind @param {number} count @param {number} most */
function pips(kind, count, most) {
  const all = Array.from({ length: most }, (_, index) => icon(SIGNS[kind], index < count ? "" : "spent"));
  return <span class={`mz-pips ${kind}`}>{all}</span>;
}

/** The card's hidden text says it in words. @param {Py.maze.WayView} way @param {boolean} [threatens] */
function nearness(way, threatens) {
  return (
    <span class="mz-way beside" title={t("maze.say.way", { way: wayWords(way) })} aria-hidden="true">
      {icon(threatens ? SIGNS.threat : SIGNS.steps)}
      {way.steps}
      {icon(SIGNS.walls)}
      {way.walls}
    </span>
  );
}

/** @param {{view: Py.maze.BoardView, remote?: number[], onChoose: (seat: number) => unknown}} props `remote` seats play by link */
export function Players({ view, remote = [], onChoose }) {
  const cards = view.players.map((player, seat) => {
    const { hero, bot, cooldown } = player;
    const { power, stats } = view.rules.heroes[hero];
    const [way, threatens] = [view.outlook?.ways[seat], view.outlook?.threats.includes(seat)];
    const role = [t(`maze.hero.${hero}`), bot && t("maze.bot"), remote.includes(seat) && t("maze.by_link")];
    const card = (
      <button
        type="button"
        class={`mz-player ${threatens ? "threatens" : ""}`}
        style={seatStyle(seat)}
        aria-current={seat === view.seat && !view.over}
        onClick={() => onChoose(seat)}
      >
        <span class="mz-face">
          {portrait(hero, seat, 60)}
          {seatBadge(seat)}
          {bot && medallion(bot)}
        </span>
        <span class="mz-name">
          <bdi>{playerName(player, seat)}</bdi>
          <small>{role.filter(Boolean).join(" · ")}</small>
        </span>
        <span class="mz-stock">
          {way && nearness(way, threatens)}
          {view.rules.wounds && pips("health", player.health, stats.health)}
          {pips("energy", player.energy, view.rules.figures.max_energy)}
          {view.chestsToWin > 1 && pips("chests", player.chests, view.chestsToWin)}
        </span>
        <span
          class={`mz-charge centred ${cooldown ? "" : "ready"}`}
          title={`${t(`maze.power.${power}`)}: ${cooldownWords(cooldown)}`}
        >
          {icon(SIGNS[power])}
          {cooldown > 0 && <b aria-hidden="true">{cooldown}</b>}
        </span>
        <span class="visually-hidden">{playerWords(view, seat)}</span>
      </button>
    );
    return <li key={seat}>{card}</li>;
  });
  return (
    <ul class="mz-players stack" aria-label={t("maze.players")} data-count={cards.length}>
      {cards}
    </ul>
  );
}

/** Who played a game, in one line. @param {Py.maze.Entrant[]} entrants @param {number | null} [winner] */
export function lineUp(entrants, winner = null) {
  const seats = entrants.map((entrant, seat) => (
    <span key={seat} class={seat === winner ? "winner" : undefined}>
      {portrait(entrant.hero, seat, 34)}
      <bdi>{playerName(entrant, seat)}</bdi>
      <span class="visually-hidden">{`, ${t(`maze.hero.${entrant.hero}`)}`}</span>
      {seat === winner && (
        <>
          {icon("gi:laurels-trophy")}
          <span class="visually-hidden">{`, ${t("maze.winner")}`}</span>
        </>
      )}
    </span>
  ));
  return <span class="mz-line-up">{seats}</span>;
}
