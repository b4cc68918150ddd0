// The game's menu, and the ways into the parts that are fetched when first opened.
import { linkItem, loadItem, openGameMenu, saveItem } from "../../game/menu.js";
import { copyLink } from "../../shell/files/clipboard.js";
import { t } from "../../shell/i18n.js";
import { report } from "../../shell/ui/toast.js";
import { openDeeds } from "../deeds.js";

/** @typedef {import("../game-controller.js").GameController} GameController */

/** The page may have been left, or a second press may have got there first. @param {GameController} game */
function isFree({ signal }) {
  return !signal.aborted && !document.querySelector("dialog[open]");
}

/** @param {GameController} game */
export function openScores(game) {
  import("../scores/scoreboard.js").then(
    ({ openScoreboard }) => isFree(game) && openScoreboard(game),
    report,
  );
}

/** @param {GameController} game */
export function openDailies(game) {
  import("../daily/calendar.js").then(({ openCalendar }) => isFree(game) && openCalendar(game), report);
}

/** @param {GameController} game */
export function openDrills(game) {
  import("../drills/courses.js").then(({ openCourses }) => isFree(game) && openCourses(game), report);
}

export function expeditionItem() {
  return linkItem("gi:3d-stairs", t("expedition.title"), "#/scoundrel/expedition");
}

/** @param {GameController} game */
export function openMenu(game) {
  openGameMenu(() => menuItems(game));
}

/** @param {GameController} game */
function menuItems(game) {
  const about = game.session.view?.game;
  const share = () => about && copyLink("scoundrel", { rules: about.rules, seed: about.seed });
  const teach = () => game.session.send("scoundrel.play.teach", { on: true });
  return [
    { icon: "gi:calendar", label: t("scoundrel.calendar.title"), run: () => openDailies(game) },
    { icon: "gi:archery-target", label: t("coach.drills"), run: () => openDrills(game) },
    { icon: "gi:trophy-cup", label: t("scoundrel.board.title"), run: () => openScores(game) },
    expeditionItem(),
    { icon: "gi:ribbon-medal", label: t("deeds.title"), run: openDeeds },
    { icon: "gi:candle-holder", label: t("scoundrel.lesson.again"), run: teach },
    { ...saveItem(t("scoundrel.save"), "scoundrel.play.save_file"), disabled: !about },
    loadItem(),
    { icon: "link", label: t("scoundrel.link"), run: share, disabled: !about },
  ];
}
