// The ladder of rivals, and the player's rating.
import { t } from "../../shell/i18n.js";
import { call } from "../../shell/python/rpc.js";
import { useCall } from "../../shell/python/use-call.js";
import { DialogFrame, showDialog } from "../../shell/ui/dialog.js";
import { icon } from "../../shell/ui/icons.js";
import { button } from "../../shell/ui/widgets.js";
import { SIGNS } from "../art/pictures.js";
import { medallion, RIVALS } from "../art/rivals.js";

/** @typedef {import("./setup.js").Setup} Setup @typedef {{name: string, hero: string}} Person */

/** @param {string} name */
function useStanding(name) {
  return useCall((signal) => call("maze.ladder.standing", { name }, { signal }), [name])[0];
}

/** @param {{name: string, withChange?: boolean, standing?: Py.maze.LadderView}} props */
function RatingLine({ name, withChange, standing }) {
  const change =
    withChange && standing && ` (${standing.change < 0 ? "−" : "+"}${Math.abs(standing.change)})`;
  return (
    <p class="mz-rating">
      {icon(SIGNS.ladder)} <bdi>{t(name ? "maze.ladder.rating_of" : "maze.ladder.rating", { name })}</bdi>{" "}
      <b>{standing?.rating ?? "…"}</b>
      {change}
    </p>
  );
}

/** With what the latest game did to it. @param {{name: string}} props */
export function NewRating({ name }) {
  return <RatingLine name={name} withChange standing={useStanding(name)} />;
}

/** @param {{person: Person, challenge: (level: string) => void}} props */
function Ladder({ person, challenge }) {
  const standing = useStanding(person.name);
  const rungs = standing?.rungs.map(({ level, rating, played, won }) => {
    const [name, isNext] = [t(`maze.rival.${level}`), level === standing.next];
    return (
      <li key={level} aria-current={isNext ? "step" : undefined}>
        {medallion(level)}
        <div>
          <h3>
            {name} <small>{rating}</small> {won > 0 && icon("gi:laurels-trophy")}
          </h3>
          <p>
            {t(`maze.rival.${level}.text`)} {played > 0 && <b>{t("maze.ladder.record", { won, played })}</b>}
          </p>
        </div>
        {button(t("maze.ladder.challenge"), () => challenge(level), {
          class: `small ${isNext ? "primary" : ""}`,
          "aria-label": `${t("maze.ladder.challenge")}: ${name}`,
        })}
      </li>
    );
  });
  return (
    <DialogFrame title={t("maze.ladder")}>
      <RatingLine name={person.name} standing={standing} />
      <ol class="mz-rungs">{rungs}</ol>
      <p class="hint">{t("maze.ladder.text")}</p>
    </DialogFrame>
  );
}

/** @param {Person} person @param {(entrants: Setup["entrants"]) => unknown} start */
export function openLadder({ name, hero }, start) {
  const challenge = (/** @type {string} */ level) => {
    dialog.close();
    start([
      { name, hero, bot: null },
      { name: "", hero: RIVALS[level].hero, bot: level },
    ]);
  };
  const dialog = showDialog(() => <Ladder person={{ name, hero }} challenge={challenge} />, {
    look: "mz-ladder",
  });
}

/** For this game's first person on this device, and in its mode. @param {import("./match.js").Match} match @param {Py.maze.GameView} game */
export function openLadderAfter(match, { players, link, chestsToWin, rules }) {
  const person = players.find(({ bot }, seat) => !bot && !link?.remote.includes(seat)) ?? {
    ...players[0],
    name: "",
  };
  openLadder(person, (entrants) => match.start({ entrants, chests: chestsToWin, hunt: rules.hunt }));
}
