// A running match on the screen: the play area, the players, the log, and the menu.

import { linkItem, loadItem, openGameMenu, saveItem } from "../../game/menu.js";
import { copyLink } from "../../shell/files/clipboard.js";
import { t } from "../../shell/i18n.js";
import { call } from "../../shell/python/rpc.js";
import { openDialog } from "../../shell/ui/dialog.js";
import { toast } from "../../shell/ui/toast.js";
import { button } from "../../shell/ui/widgets.js";
import { SIGNS } from "../art/pictures.js";
import { openHero, openMazeRules, openPosition } from "../panels/help.js";
import { Log, Standing } from "../panels/log.js";
import { Players } from "../panels/players.js";
import { useEnding } from "../panels/triumph.js";
import { PlayArea } from "../turn/play-area.js";
import { advicePrompt } from "../turn/prompt.js";
import { heroWords, lineWords, outcomeWords, playerName, spokenLine, threatWords } from "../words.js";
import { linkButtons, sendButton } from "./by-link.js";
import { Ending } from "./ending.js";
import { openLadderAfter } from "./ladder.js";
import { openNewGame, PUZZLES } from "./new-game.js";
import { openResults } from "./results.js";
import { openShelf } from "./shelf.js";

/** @typedef {import("./match.js").Match} Match @typedef {Py.maze.GameView} GameView */

/** @param {{match: Match, game: GameView}} props */
export function GameScreen({ match, game }) {
  useEnding(match.ended, ({ close }) => <Ending match={match} close={close} />);
  const finished = game.finder !== null || game.over;
  const showEnding = () => {
    match.ended.value = true;
  };
  const openMenu = () => openGameMenu(() => menuItems(match, match.game.value ?? game));
  return (
    <PlayArea
      input={match.input}
      prompt={idlePrompt(match, game)}
      actions={
        finished
          ? [
              button(t("maze.end.show"), showEnding, { class: "primary" }),
              game.link?.turn && sendButton(match, game.link, t("maze.link.send_last")),
            ]
          : game.link?.turn && linkButtons(match, game.link)
      }
      tools={[
        linkItem(SIGNS.puzzles, t("maze.puzzles"), PUZZLES),
        { icon: "help", label: t("common.rules"), run: () => openMazeRules(game.rules) },
        { icon: "menu", label: t("game.menu"), run: openMenu },
      ]}
      taught={game.lesson === "energy" ? ["swap", "rotate"] : [game.lesson ?? ""]}
      marking={game.lesson === "omens" ? { cells: game.suspects } : undefined}
      keys={{ n: () => openNewGame(match) }}
      fast={match.session.view?.choices.fastBots}
      onRest={() => match.rest()}
    >
      <Standing view={game} note={game.scoring === "practice" && t("maze.practice")} />
      <Players view={game} remote={game.link?.remote} onChoose={(seat) => openHero(game, seat)} />
      <Log view={game} lines={game.log} />
    </PlayArea>
  );
}

/** @param {Match} match @param {GameView} game @returns {import("../turn/prompt.js").Prompt} */
function idlePrompt(match, game) {
  const { options, seat, lesson, link } = game;
  const [last, name] = [game.log.at(-1), playerName(game.players[seat], seat)];
  if (game.finder !== null || game.over)
    return {
      look: "over",
      text: outcomeWords(game),
      note: link?.unsent ? t("maze.link.send_last.why") : undefined,
    };
  if (link?.turn)
    return {
      look: "link",
      picture: SIGNS.byLink,
      text: t(link.unsent ? "maze.link.due" : "maze.link.waiting", { name }),
    };
  if (!options) {
    const own = last?.[1] === seat && last[0] !== "head-start";
    return { look: "bot", text: own ? spokenLine(last, game) : t("maze.prompt.bot", { name }) };
  }
  if (lesson) {
    const first =
      game.round === 1 && !options.disabledReason.shift && (lesson === "walk" || lesson === "shift");
    const text = t(`maze.lesson.${lesson}`, {
      ...heroWords(game.players[seat].hero, game.rules),
      threat: threatWords(game),
    });
    const dismiss =
      lesson === "threat"
        ? { label: t("maze.warnings.off"), run: () => showWarnings(match, false) }
        : {
            label: t("maze.lesson.skip"),
            run: () => match.session.send("maze.play.prefer", { teaching: false }),
          };
    const lead =
      game.players.filter(({ bot }, each) => !bot && !link?.remote.includes(each)).length > 1
        ? name
        : undefined;
    return { look: "lesson", lead, text: first ? `${t("maze.lesson.goal")} ${text}` : text, dismiss };
  }
  return { ...advicePrompt(game), note: last?.[0] === "head-start" ? `(${lineWords(last)})` : undefined };
}

/** @param {Match} match @param {boolean} warnings */
async function showWarnings(match, warnings) {
  const action = { label: t("common.undo"), run: () => showWarnings(match, true) };
  if ((await match.session.send("maze.play.prefer", { warnings })) && !warnings)
    toast(t("maze.warnings.hidden"), { action });
}

/** @param {Match} match @param {GameView} game */
function menuItems(match, game) {
  const { session } = match;
  const { fastBots = false, warnings = true, shelved = 0 } = session.view?.choices ?? {};
  const copySave = () =>
    copyLink(
      "maze",
      call("maze.play.link").then((save) => ({ save })),
    );
  const openLog = () => openDialog({ title: t("maze.log"), body: <Log view={game} lines={game.log} /> });
  const items = [
    { icon: "gi:maze", label: t("maze.end.setup"), run: () => openNewGame(match) },
    { icon: SIGNS.ladder, label: t("maze.ladder"), run: () => openLadderAfter(match, game) },
    { icon: "gi:bookshelf", label: t("maze.shelf"), run: () => openShelf(match), disabled: !shelved },
    { icon: "gi:trophy-cup", label: t("maze.results"), run: openResults },
    saveItem(t("maze.save"), "maze.play.save_file"),
    loadItem(),
    game.link
      ? {
          icon: SIGNS.byLink,
          label: t("maze.link.show_again"),
          run: () => session.send("maze.by_link.show_again", {}),
        }
      : { icon: "link", label: t("maze.link"), run: copySave },
    { icon: "gi:scroll-unfurled", label: t("maze.log"), run: openLog },
    { icon: "gi:treasure-map", label: t("maze.position"), run: () => openPosition(game) },
    game.players.some(({ bot }) => bot) && {
      icon: "gi:fast-forward-button",
      label: t(fastBots ? "maze.bots.slower" : "maze.bots.faster"),
      run: () => session.send("maze.play.prefer", { fast_bots: !fastBots }),
    },
    {
      icon: SIGNS.threat,
      label: t(warnings ? "maze.warnings.off" : "maze.warnings.on"),
      run: () => showWarnings(match, !warnings),
    },
    {
      icon: "gi:candle-holder",
      label: t("maze.lesson.again"),
      run: () => session.send("maze.play.prefer", { teaching: true }),
    },
  ];
  return items.filter((item) => item !== false);
}
