// One puzzle on the board, with its lesson, its turns and the tiles to come.
import { linkItem } from "../../game/menu.js";
import { t } from "../../shell/i18n.js";
import { openDialog } from "../../shell/ui/dialog.js";
import { button, guideLink } from "../../shell/ui/widgets.js";
import { SIGNS, tilePicture } from "../art/pictures.js";
import { cellName, SCREEN_WAYS } from "../board/geometry.js";
import { shownLayout } from "../board/shown-layout.js";
import { heroCard, openHero } from "../panels/help.js";
import { Counter } from "../panels/log.js";
import { Players, seatBadge } from "../panels/players.js";
import { useEnding } from "../panels/triumph.js";
import { Waiting } from "../panels/waiting.js";
import { PlayArea } from "../turn/play-area.js";
import { advicePrompt } from "../turn/prompt.js";
import { heroWords, lineWords } from "../words.js";
import { hintedPlace } from "./attempt.js";
import { Solved } from "./solved.js";
import { DUELS, endingWords, fullName, MAP, puzzleLesson, puzzleName, puzzleTitle, stars } from "./words.js";

/** @typedef {import("./attempt.js").Attempt} Attempt @typedef {Py.maze.PuzzleView} View @typedef {import("../turn/prompt.js").Prompt} Prompt */

/** The button that a lesson points out, by its idea. @type {Record<string, string | undefined>} */
const TAUGHT = {
  shift: "shift",
  mend: "shift",
  smash: "power",
  sprint: "power",
  vault: "power",
  twist: "power",
  blink: "power",
  swap: "swap",
  "cheap-swap": "swap",
  rotate: "rotate",
};

/** @param {{attempt: Attempt}} props */
export function PuzzleScreen({ attempt }) {
  const [view, failure] = [attempt.view.value, attempt.failure.value];
  useEnding(attempt.celebrating, ({ close }) => <Solved attempt={attempt} close={close} />, "pz-solved");
  const title = view ? fullName(view.puzzle) : t("maze.puzzles");
  const back = { href: MAP, label: t("maze.puzzles.all") };
  const waiting = <Waiting text={t("maze.puzzles.opening")} failure={failure} back={back} />;
  return (
    <>
      <h1 class="visually-hidden">{title}</h1>
      <div class="mz-content">{view ? <Table attempt={attempt} view={view} /> : waiting}</div>
    </>
  );
}

/** @param {{attempt: Attempt, view: View}} props */
function Table({ attempt, view }) {
  const { board, puzzle } = view;
  const hint = attempt.hint.value;
  const restart = () => view.moves && attempt.restart();
  const spent = board.options && !board.options.routes.length && board.options.disabledReason.shift;
  const taught = view.moves ? (spent && puzzle.idea === "mend" ? "end" : "") : (TAUGHT[puzzle.idea] ?? "");
  return (
    <PlayArea
      input={attempt.input}
      prompt={(hint && hintPrompt(attempt, view, hint)) ?? idlePrompt(view)}
      actions={actions(attempt, view)}
      tools={[
        { icon: "gi:cycle", label: t("maze.puzzles.restart"), run: restart },
        { icon: "help", label: t("common.rules"), run: () => openHelp(view) },
        linkItem(SIGNS.puzzles, t("maze.puzzles.all"), MAP),
      ]}
      taught={[taught]}
      keys={{ n: restart }}
      onHint={() => attempt.nextHint()}
      marking={hint?.step === "where" ? { cells: hintedPlace(hint.preview) } : undefined}
      freeUndo
      onRest={() => attempt.rest()}
      look={`pz-table ${board.players.length > 1 ? "pz-duel" : ""}`}
    >
      <Standing view={view} />
      <div class="mz-players pz-kit">
        <Players view={board} onChoose={(seat) => openHero(board, seat)} />
        <Incoming tiles={view.incoming} />
      </div>
      <Notes view={view} />
    </PlayArea>
  );
}

/** @param {{view: View}} props */
function Standing({ view: { turn, puzzle, board, outcome } }) {
  const late = turn > puzzle.par;
  const title = t(late ? "maze.puzzles.turn_late" : "maze.puzzles.turn", { turn, par: puzzle.par });
  const steps = outcome === "playing" ? board.steps : undefined;
  return <Counter title={title} steps={steps} look={late ? "pz-late" : ""} />;
}

/** @param {{tiles: number[]}} props */
function Incoming({ tiles }) {
  const items = tiles.map((stored, key) => {
    const sides = shownLayout.value.sides(stored);
    const open = SCREEN_WAYS.filter((_, bit) => sides & (1 << bit)).map((way) => t(`maze.way.${way}`));
    const words = t("maze.puzzles.open", { sides: open.join(", ") });
    return (
      <li key={key}>
        {tilePicture("plain", 48, sides)}
        <span class="visually-hidden">{words}</span>
      </li>
    );
  });
  return (
    <div class="pz-incoming" title={t("maze.puzzles.incoming.text")}>
      <small id="pz-incoming">{t("maze.puzzles.incoming")}</small>
      <ol aria-labelledby="pz-incoming">{items}</ol>
    </div>
  );
}

/** On a small screen the lesson is in the prompt and the help instead. @param {{view: View}} props */
function Notes({ view: { puzzle, log, board } }) {
  const lines = log.map((line, key) =>
    line[0] === "round" ? (
      <li key={key} class="mz-round">
        {t("maze.puzzles.turn_number", { turn: line[2] })}
      </li>
    ) : (
      <li key={key}>
        {board.players.length > 1 && line[1] !== null && seatBadge(line[1])}
        <span>{lineWords(line)}</span>
      </li>
    ),
  );
  return (
    <section class="mz-log pz-notes" tabindex={0} aria-label={puzzleTitle(puzzle)}>
      <header class="beside">
        <small>{puzzleName(puzzle)}</small>
        {stars(puzzle.stars)}
      </header>
      <h2>{puzzleTitle(puzzle)}</h2>
      <p>{puzzleLesson(puzzle)}</p>
      {lines.length > 0 && <ol aria-label={t("maze.log")}>{lines}</ol>}
    </section>
  );
}

/** @param {View} view @returns {Prompt} */
function idlePrompt(view) {
  const { puzzle, board, outcome, turn, moves } = view;
  if (outcome !== "playing") return { look: outcome === "won" ? "over" : "refused", text: endingWords(view) };
  if (!board.options) return { look: "bot", text: t("maze.puzzles.answering") };
  if (!moves) return { look: "lesson", lead: puzzleTitle(puzzle), text: puzzleLesson(puzzle) };
  const note =
    turn > puzzle.par ? t("maze.puzzles.late") : turn === puzzle.par && t("maze.puzzles.last_turn");
  return { ...advicePrompt(board), note: note || undefined };
}

/** @param {Attempt} attempt @param {View} view @param {import("./attempt.js").ShownHint} hint @returns {Prompt} */
function hintPrompt(attempt, { board, puzzle }, hint) {
  const base = {
    look: "hint",
    lead: t("maze.hint"),
    dismiss: { label: t("common.close"), run: () => attempt.dropHint() },
  };
  if (hint.step === "thinking") return { ...base, text: t("maze.puzzles.hint.thinking") };
  if (hint.step === "back") return { ...base, text: t("maze.puzzles.hint.back") };
  const [kind] = hint.preview.move.split(" ");
  const { power } = heroWords(puzzle.hero, board.rules);
  const more = hint.step === "what" && hintedPlace(hint.preview) ? "where" : "move";
  const place = hint.step === "where" ? placeWords(hint.preview) : "";
  const text = t(`maze.puzzles.hint.${hint.step}.${kind}`, { power, place });
  return { ...base, text, note: t(`maze.puzzles.hint.more.${more}`) };
}

/** The marked cells, for those who cannot see them. @param {Py.maze.PreviewView} preview */
function placeWords(preview) {
  const cells = (hintedPlace(preview) ?? []).sort((one, other) => one - other);
  const ends = [...new Set([cells[0], cells[cells.length - 1]])].map(cellName);
  return ends.join(preview.move.startsWith("swap") ? ", " : "–").toUpperCase();
}

/** @param {Attempt} attempt @param {View} view */
function actions(attempt, { outcome }) {
  const hint = attempt.hint.value;
  const celebrate = () => {
    attempt.celebrating.value = true;
  };
  if (outcome === "won") return button(t("maze.puzzles.result"), celebrate, { class: "primary" });
  if (hint?.step === "back") {
    const label = t("maze.puzzles.hint.undo", { count: hint.moves });
    return button(label, () => attempt.undo(hint.moves), {
      icon: "undo",
      class: "primary pz-back",
      "data-once": true,
    });
  }
  return (
    outcome === "lost" && button(t("maze.puzzles.restart"), () => attempt.restart(), { class: "primary" })
  );
}

/** @param {View} view */
function openHelp({ puzzle, board, seat }) {
  const body = (
    <div class="stack">
      <p>
        <b>{puzzleLesson(puzzle)}</b>
      </p>
      {heroCard(puzzle.hero, seat, board.rules)}
      {["turn", "open", puzzle.idea in DUELS ? "duel" : "stars"].map((key) => (
        <p key={key}>{t(`maze.puzzles.help.${key}`)}</p>
      ))}
    </div>
  );
  openDialog({ title: fullName(puzzle), body, actions: guideLink("puzzles") });
}
