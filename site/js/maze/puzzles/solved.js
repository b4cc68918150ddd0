// The stars of a solved puzzle, the line to share, and the ways on.

import { copyText, linkTo } from "../../shell/files/clipboard.js";
import { t } from "../../shell/i18n.js";
import { DialogFrame } from "../../shell/ui/dialog.js";
import { icon } from "../../shell/ui/icons.js";
import { button, linkButton } from "../../shell/ui/widgets.js";
import { Triumph } from "../panels/triumph.js";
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
export function Solved({ attempt, close }) {
  const view = attempt.view.value;
  if (!view?.solved) return null;
  const { puzzle, solved, turn } = view;
  const verdict = turn > puzzle.par ? "late" : solved.hinted ? "hinted" : puzzle.idea in DUELS ? "" : "par";
  const again = () => {
    close();
    attempt.restart();
  };
  const onward = solved.next ? puzzleLink(solved.next) : null;
  const share = () => copyText(shareLine(view, solved));
  const actions = [
    button(t("maze.puzzles.again"), again),
    linkButton(t("maze.puzzles"), MAP, { class: onward || puzzle.day ? "" : "primary" }),
    puzzle.day
      ? button(t("maze.puzzles.share"), share, { icon: "copy", class: "primary" })
      : onward && linkButton(t("maze.puzzles.next"), onward, { class: "primary" }),
  ];
  return (
    <DialogFrame title={t("maze.puzzles.solved")} actions={actions}>
      <Triumph
        seat={view.seat}
        hero={puzzle.idea === "stop" ? undefined : puzzle.hero}
        text={`${endingWords(view)} ${verdict && t(`maze.puzzles.verdict.${verdict}`, { par: puzzle.par })}`}
      >
        {stars(solved.stars)}
      </Triumph>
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
