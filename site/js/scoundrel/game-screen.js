// The classic game's screen: a heading with the tools, the table, and whatever sheet lies over it.
import { gameTools } from "../game/tools.js";
import { formatNumber, t } from "../shell/i18n.js";
import { readRecord } from "../shell/storage/records.js";
import { icon } from "../shell/ui/icons.js";
import { button, iconButton } from "../shell/ui/widgets.js";
import { Par } from "./daily/par.js";
import { expeditionItem, openMenu, openScores } from "./dialogs/menu.js";
import { askForGame, Welcome } from "./dialogs/new-game.js";
import { GameController } from "./game-controller.js";
import { Felt } from "./table/felt.js";
import { Head, mountTable, prompt, rulesItem } from "./table/screen.js";

const RULES = {
  room: "gi:dungeon-gate",
  monster: "gi:goblin-head",
  weapon: "gi:broadsword",
  potion: "gi:health-potion",
  avoid: "gi:run",
  score: "gi:laurels-trophy",
  keys: "gi:keyboard",
  credit: "gi:three-friends",
};

/** @param {Py.scoundrel.Position} position */
function progress({ toFace, outcome }) {
  return outcome === "playing" ? t("scoundrel.toFace", { count: toFace }) : t(`scoundrel.end.${outcome}`);
}

/** @param {Py.scoundrel.About} about */
function facts({ difficulty, daily, seed, aids }) {
  const reasons = aids.map((aid) => t(`scoundrel.aid.${aid}`)).join(", ");
  return (
    <>
      {daily ? (
        <span class="marked">
          {t("scoundrel.daily")}
          <Par key={daily} day={daily} />
        </span>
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
    { icon: "undo", label: t("common.undo"), run: () => game.undo(), disabled: !game.canUndo },
    { icon: "gi:owl", label: t("coach.hint"), run: () => game.hint(), disabled: !game.canHint },
    { icon: "gi:card-random", label: t("scoundrel.new"), run: () => askForGame(game.session) },
    rulesItem("scoundrel", RULES),
    { icon: "gi:trophy-cup", label: t("scoundrel.scores"), run: () => openScores(game) },
    expeditionItem(),
    { icon: "menu", label: t("game.menu"), run: () => openMenu(game) },
  ]);
}

/** @param {GameController} game @param {Py.scoundrel.Position} position */
function strip(game, { ending }) {
  if (ending) {
    const label = `${t("scoundrel.end.score")}: ${formatNumber(ending.score)}`;
    return button(label, () => game.curtain.show(true), { class: "primary small" });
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
  return prompt(game.table);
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
  const { stamp, game: about, table: position } = view;
  if (!EndScreen || !game.curtain.shown || !position.ending) return null;
  // Two ends of one game may share a stamp, if one came from a file.
  const key = `${stamp} ${position.ending.moves.map(({ move }) => move)}`;
  return <EndScreen key={key} {...{ game, stamp, about, position }} ending={position.ending} />;
}

/** @param {{game: GameController, linked: boolean}} props */
function GameScreen({ game, linked }) {
  const { position } = game.table;
  const loan = game.loan.value;
  const about = game.session.view?.game;
  const words = position && (loan ? loan.strip() : (game.hintNote.value ?? strip(game, position)));
  return (
    <>
      <h1 class="visually-hidden">{t("scoundrel.title")}</h1>
      <Head
        title={position ? t("scoundrel.room", { number: position.room }) : t("scoundrel.title")}
        progress={position && progress(position)}
        about={loan ? <span class="marked">{loan.title()}</span> : about && facts(about)}
      >
        <Tools game={game} />
      </Head>
      <Felt table={game.table} look={loan ? "lent" : ""} cover={sheet(game, linked)}>
        {words}
      </Felt>
    </>
  );
}

/** @param {import("../shell/routes.js").Page<Py.scoundrel.View>} page */
export function mount(page) {
  const game = new GameController(page);
  return mountTable(page, game, <GameScreen game={game} linked={page.params.has("seed")} />);
}
