// The two places where a match is set up: the first screen, and a dialog over the running game.
import { loadItem } from "../../game/menu.js";
import { t } from "../../shell/i18n.js";
import { DialogFrame, showDialog } from "../../shell/ui/dialog.js";
import { icon } from "../../shell/ui/icons.js";
import { button } from "../../shell/ui/widgets.js";
import { SIGNS, tilePicture } from "../art/pictures.js";
import { openMazeRules } from "../panels/help.js";
import { pasteButton } from "./by-link.js";
import { useSetup } from "./setup.js";
import { openShelf } from "./shelf.js";

/** @typedef {import("./match.js").Match} Match */

export const PUZZLES = "#/maze/puzzles";

function puzzlesInvitation() {
  return (
    <a class="mz-invitation beside panel" href={PUZZLES}>
      <span class="mz-tiles">
        {tilePicture("plain", 52, 6)}
        {tilePicture("boots", 52, 10)}
        {tilePicture("chest", 52, 9)}
      </span>
      <span>
        <b>
          {icon(SIGNS.puzzles)} {t("maze.puzzles")}
        </b>
        <span>{t("maze.puzzles.pitch")}</span>
      </span>
      {icon("right")}
    </a>
  );
}

/** @param {{match: Match}} props */
export function Welcome({ match }) {
  const choices = match.session.view?.choices;
  const { form, startButton } = useSetup(choices, (setup) => match.start(setup));
  const openRules = async () => {
    if (!choices) await match.session.refresh();
    const rules = match.session.view?.choices.rules;
    if (rules) openMazeRules(rules);
  };
  const load = loadItem();
  return (
    <section class="parchment mz-welcome flex-column">
      <div class="dialog-body">
        <header>
          <div>
            <h2>{t("hall.maze.title")}</h2>
            <p>{t("maze.setup.pitch")}</p>
          </div>
          {puzzlesInvitation()}
        </header>
        {form}
      </div>
      <div class="dialog-actions">
        {button(t("common.rules"), openRules, { icon: "help", class: "tool" })}
        {button(load.label, load.run, { icon: load.icon, class: "tool" })}
        {Boolean(choices?.shelved) &&
          button(t("maze.shelf"), () => openShelf(match), { icon: "gi:bookshelf", class: "tool" })}
        {pasteButton(match, "tool")}
        {startButton}
      </div>
    </section>
  );
}

/** @param {{match: Match, close: () => void}} props */
function NewGame({ match, close }) {
  const { choices, game } = match.session.view ?? {};
  const warned = Boolean(game?.atStake);
  const { form, startButton } = useSetup(choices, async (setup) => {
    const started = await match.start({ ...setup, warned });
    if (started) {
      close();
      match.input.cursor.focus();
    }
    return started;
  });
  const note = warned && (
    <p class="mz-warning beside">
      {icon("gi:bookshelf")}
      {t("maze.replace.note")}
    </p>
  );
  return (
    <DialogFrame title={t("maze.end.setup")} actions={[note, pasteButton(match, "tool"), startButton]}>
      {form}
    </DialogFrame>
  );
}

/** @param {Match} match */
export function openNewGame(match) {
  showDialog(({ close }) => <NewGame match={match} close={close} />, { look: "mz-new" });
}
