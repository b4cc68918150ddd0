// The stars of a solved puzzle, the line to share, and the ways on.
import { copyText, linkTo } from "../../shell/files/clipboard.js";
import { t } from "../../shell/i18n.js";
import { DialogFrame, showDialog } from "../../shell/ui/dialog.js";
import { icon } from "../../shell/ui/icons.js";
import { button } from "../../shell/ui/widgets.js";
import { triumphPicture } from "../art/pictures.js";
import { seatStyle } from "../panels/players.js";
import { DUELS, endingWords, MAP, puzzleLink, stars } from "./words.js";

/** It tells how it went, and nothing of the way. @param {Py.maze.PuzzleView} view @param {Py.maze.PuzzleSolved} solved */
function shareLine({ puzzle, turn }, { stars: count, streak }) {
  const parts = [
    t("maze.puzzles.share.title", { day: puzzle.day ?? "" }),
    "★".repeat(count).padEnd(3, "☆"),
    t("maze.puzzles.share.turns", { turn, par: puzzle.par }),
    streak && streak.current > 1 && t("maze.puzzles.streak", { count: streak.current }),
    linkTo(`maze/puzzles/${puzzle.id}`, {}).replace(/\?$/, ""),
  ];
  return parts.filter(Boolean).join(" · ");
}

/** @param {{attempt: import("./attempt.js").Attempt, close: () => void}} props */
function Solved({ attempt, close }) {
  const view = attempt.view.value;
  if (!view?.solved) return null;
  const { puzzle, solved, turn } = view;
  const verdict = turn > puzzle.par ? "late" : solved.hinted ? "hinted" : puzzle.idea in DUELS ? "" : "par";
  const again = () => {
    close();
    attempt.restart();
  };
  const onward = solved.next ? puzzleLink(solved.next) : null;
  const actions = (
    <>
      {button(t("maze.puzzles.again"), again)}
      <a class={`button ${onward || puzzle.day ? "" : "primary"}`} href={MAP}>
        {t("maze.puzzles")}
      </a>
      {puzzle.day
        ? button(t("maze.puzzles.share"), () => copyText(shareLine(view, solved)), {
            icon: "copy",
            class: "primary",
          })
        : onward && (
            <a class="button primary" href={onward}>
              {t("maze.puzzles.next")}
            </a>
          )}
    </>
  );
  return (
    <DialogFrame title={t("maze.puzzles.solved")} actions={actions}>
      <div class="mz-triumph" style={seatStyle(view.seat)}>
        {triumphPicture(puzzle.idea === "stop" ? null : { hero: puzzle.hero, seat: view.seat })}
      </div>
      {stars(solved.stars)}
      {/* The focus starts on no button, so one Enter too many on the chest does nothing. */}
      <p
        tabindex={-1}
        autofocus
      >{`${endingWords(view)} ${verdict && t(`maze.puzzles.verdict.${verdict}`, { par: puzzle.par })}`}</p>
      {solved.streak && solved.streak.current > 0 && (
        <p class="pz-streak">
          {icon("gi:flame")}
          {t("maze.puzzles.streak", { count: solved.streak.current })}
        </p>
      )}
      {!puzzle.day && puzzle.idea !== "missed" && !solved.next && <p>{t("maze.puzzles.course_done")}</p>}
    </DialogFrame>
  );
}

/** @param {import("./attempt.js").Attempt} attempt @returns {() => void} closes it */
export function openSolved(attempt) {
  const dialog = showDialog(({ close }) => <Solved attempt={attempt} close={close} />, {
    look: "mz-ending pz-solved",
  });
  dialog.closed.then(() => {
    attempt.celebrating.value = false;
  });
  return dialog.close;
}
