// The page's layout: a heading with the tools, the table, and whatever sheet lies over it.
import { useLayoutEffect, useRef } from "preact/hooks";
import { gameTools } from "../game/tools.js";
import { formatNumber, t } from "../shell/i18n.js";
import { readRecord } from "../shell/storage/records.js";
import { icon } from "../shell/ui/icons.js";
import { button, iconButton } from "../shell/ui/widgets.js";
import { describeMove } from "./art.js";
import { openMenu, openScores } from "./dialogs/menu.js";
import { askForGame, Welcome } from "./dialogs/new-game.js";
import { openScoundrelRules } from "./dialogs/rules.js";
import { focusTable, Table } from "./table/table.js";

/** @typedef {import("./game-controller.js").GameController} GameController */

/** @param {Py.scoundrel.Position | undefined} position */
function caption(position) {
  if (!position) return <b>{t("scoundrel.title")}</b>;
  const { room, toFace, outcome } = position;
  const progress =
    outcome === "playing" ? t("scoundrel.toFace", { count: toFace }) : t(`scoundrel.end.${outcome}`);
  return (
    <>
      <b>{t("scoundrel.room", { number: room })}</b> <span>{progress}</span>
    </>
  );
}

/** @param {Py.scoundrel.About} about */
function facts({ difficulty, daily, seed, aids }) {
  const reasons = aids.map((aid) => t(`scoundrel.aid.${aid}`)).join(", ");
  return (
    <>
      {daily ? (
        <span class="marked">{t("scoundrel.daily")}</span>
      ) : (
        <span>{t(`scoundrel.level.${difficulty}`)}</span>
      )}
      {aids.length > 0 && (
        <span class="marked" title={reasons}>
          {t("scoundrel.assisted")}
        </span>
      )}
      <span class="sc-seed">
        {`${t("scoundrel.seed")}: `}
        <bdi>{seed}</bdi>
      </span>
    </>
  );
}

/** @param {{game: GameController}} props */
function Tools({ game }) {
  return gameTools([
    { icon: "undo", label: t("scoundrel.undo"), run: () => game.undo(), disabled: !game.canUndo },
    { icon: "gi:owl", label: t("coach.hint"), run: () => game.hint(), disabled: !game.canHint },
    { icon: "gi:card-random", label: t("scoundrel.new"), run: () => askForGame(game.session) },
    { icon: "help", label: t("scoundrel.rules"), run: openScoundrelRules },
    { icon: "gi:trophy-cup", label: t("scoundrel.scores"), run: () => openScores(game) },
    { icon: "menu", label: t("game.menu"), run: () => openMenu(game) },
  ]);
}

/** @param {GameController} game @param {Py.scoundrel.Position} position */
function strip(game, { ending, canAvoid }) {
  if (ending) {
    const open = () => {
      game.endingOpen.value = true;
    };
    return button(`${t("scoundrel.end.score")}: ${formatNumber(ending.score)}`, open, {
      class: "primary small",
    });
  }
  const lesson = game.session.view?.game?.lesson;
  if (lesson) {
    const skip = () => game.session.send("scoundrel.play.teach", { on: false });
    return (
      <div class="parchment sc-lesson beside">
        {icon("gi:candle-holder")}
        <p>{t(`scoundrel.lesson.${lesson}`)}</p>
        {iconButton("close", t("scoundrel.lesson.skip"), skip)}
      </div>
    );
  }
  const last = game.table.shown.value?.last;
  return <p>{last ? describeMove(last) : t(canAvoid ? "scoundrel.prompt" : "scoundrel.prompt.face")}</p>;
}

/** @param {GameController} game @param {boolean} linked */
function sheet(game, linked) {
  const { view } = game.session;
  if (game.loan.value) return null;
  if (!view?.game || !view.table) {
    // With a game to come, from storage or from a link, there is no difficulty to ask for meanwhile.
    const awaited = !view && (linked || readRecord("scoundrel.game"));
    return awaited ? null : <Welcome session={game.session} />;
  }
  const EndScreen = game.endScreen.value;
  const { stamp, game: about, table: position, choices } = view;
  if (!EndScreen || !game.endingOpen.value || !position.ending) return null;
  // Two ends of one game may share a stamp, if one came from a file.
  const key = `${stamp} ${position.ending.moves.map(({ move }) => move)}`;
  return (
    <EndScreen
      key={key}
      game={game}
      stamp={stamp}
      about={about}
      position={position}
      ending={position.ending}
      name={choices.name}
    />
  );
}

/** @param {{game: GameController, linked: boolean}} props */
export function GameScreen({ game, linked }) {
  const { position } = game.table;
  const loan = game.loan.value;
  const about = game.session.view?.game;
  const cover = sheet(game, linked);
  const covered = Boolean(cover);
  const coverHadFocus = useRef(false);
  coverHadFocus.current = Boolean(document.activeElement?.closest(".sc-veil"));
  useLayoutEffect(() => {
    if (!covered && coverHadFocus.current) focusTable();
  }, [covered]);
  const words = position && (loan ? loan.strip() : (game.hintNote.value ?? strip(game, position)));
  return (
    <>
      <h1 class="visually-hidden">{t("scoundrel.title")}</h1>
      <div class="sc-head beside">
        <p class="sc-caption">{caption(position)}</p>
        <p class="sc-about">{loan ? <span class="marked">{loan.title()}</span> : about && facts(about)}</p>
        <Tools game={game} />
      </div>
      <div class={`felt sc-felt ${loan ? "lent" : ""}`}>
        {position && (
          <Table table={game.table} position={position} covered={covered}>
            {words}
          </Table>
        )}
        {cover && <div class="sc-veil centred">{cover}</div>}
      </div>
    </>
  );
}
