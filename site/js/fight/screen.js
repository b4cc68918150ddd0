// The one screen: the round and the tools, the order, the field, the dock, and beside them the card and the log.
import { loadItem, openGameMenu, saveItem } from "../game/menu.js";
import { gameTools } from "../game/tools.js";
import { t } from "../shell/i18n.js";
import { openRules, RuleList } from "../shell/ui/dialog.js";
import { icon } from "../shell/ui/icons.js";
import { openAdding } from "./dialogs/adding.js";
import { openArranging } from "./dialogs/arranging.js";
import { openEnding, openNewFight } from "./dialogs/ending.js";
import { openBestiary, openDeadliness } from "./dialogs/on-demand.js";
import { openSeveral } from "./dialogs/several.js";
import { Dock } from "./dock/dock.js";
import { Field } from "./field/field.js";
import { Log, openWholeLog } from "./log/log.js";
import { OrderTrack } from "./order-track.js";
import { WholeCard } from "./whole-card.js";

/** @typedef {import("./table.js").Table} Table */

const RULES = {
  sides: "gi:knight-banner",
  order: "gi:hourglass",
  blow: "gi:sword-clash",
  dice: "gi:rolling-dices",
  fallen: "gi:bleeding-heart",
  keys: "gi:keyboard",
};

/** @param {(keyof typeof RULES)[]} names */
function rulePoints(names) {
  return names.map((name) => ({
    picture: icon(RULES[name]),
    heading: t(`fight.rules.${name}`),
    text: t(`fight.rules.${name}.text`),
  }));
}

function openFightRules() {
  openRules(t("fight.rules"), rulePoints(["sides", "order", "blow", "dice", "fallen", "keys"]), "fight");
}

/** @param {Table} table */
function menuItems(table) {
  const { round, ended, fighters } = table.fight;
  const idle = round === 0 || ended;
  const nextRound = () => table.send("fight.play.next_round", {});
  return [
    {
      icon: "gi:scroll-unfurled",
      label: t("fight.whole_log"),
      run: () => openWholeLog(table),
      disabled: !round,
    },
    {
      icon: "gi:knight-banner",
      label: t("fight.arrange"),
      run: () => openArranging(table),
      disabled: ended,
    },
    { icon: "gi:hourglass", label: t("fight.skip_round"), run: nextRound, disabled: idle },
    { icon: "gi:laurels", label: t("fight.end"), run: () => openEnding(table), disabled: idle },
    {
      icon: "gi:crossed-swords",
      label: t("fight.new"),
      run: () => openNewFight(table),
      disabled: !fighters.length,
    },
    { ...saveItem(t("fight.save"), "fight.play.save_file"), disabled: !fighters.length },
    loadItem(),
    { icon: "gi:dragon-head", label: t("fight.add.bestiary"), run: () => openBestiary(table) },
    { icon: "gi:tv", label: t("nav.screen"), run: () => window.open("#/screen", "karczma-screen", "popup") },
    { icon: "help", label: t("common.rules"), run: openFightRules },
  ];
}

/** @param {{table: Table}} props */
function Header({ table }) {
  const { name, round, ended, canUndo, fighters, standing } = table.fight;
  const title = ended
    ? t("fight.title.ended")
    : round
      ? t("fight.round", { number: round })
      : name || t("fight.title.ready");
  const [isEmpty, hasFoes] = [!fighters.length, standing.length > 1];
  const tools = gameTools([
    { icon: "undo", label: t("common.undo"), run: () => table.undo(), disabled: !canUndo },
    { icon: "plus", label: t("fight.add"), run: () => openAdding(table), disabled: ended },
    {
      icon: "gi:rolling-dices",
      label: t("fight.several"),
      run: () => openSeveral(table),
      disabled: ended || isEmpty,
    },
    {
      icon: "gi:scales",
      label: t("fight.deadliness"),
      run: () => openDeadliness(table),
      disabled: ended || !hasFoes,
    },
    { icon: "gi:dragon-head", label: t("fight.add.bestiary"), run: () => openBestiary(table) },
    { icon: "help", label: t("common.rules"), run: openFightRules },
    {
      icon: "menu",
      label: t("fight.menu"),
      run: () => openGameMenu(() => menuItems(table), t("fight.menu")),
    },
  ]);
  return (
    <header class="ft-header beside">
      <h2 key={title}>{title}</h2>
      {tools}
    </header>
  );
}

function Introduction() {
  return (
    <section class="ft-intro parchment" tabindex={0} aria-label={t("fight.rules")}>
      <h2>{t("fight.rules")}</h2>
      <RuleList points={rulePoints(["sides", "order", "blow", "dice", "fallen"])} />
    </section>
  );
}

/** @param {{table: Table}} props */
function Aside({ table }) {
  const { actor } = table;
  const { round, turn } = table.fight;
  return (
    <aside class="ft-aside flex-column">
      {turn && actor && (
        <section class="ft-acting parchment" tabindex={0} aria-label={t("fight.acting")}>
          <WholeCard table={table} fighter={actor} card={turn.card} due={turn.attack} />
        </section>
      )}
      {round ? <Log table={table} /> : <Introduction />}
    </aside>
  );
}

/** @param {{table: Table}} props */
export function Screen({ table }) {
  const { round, stalemate, ended } = table.fight;
  return (
    <div class="ft-screen" data-stamp={table.stamp} data-round={round}>
      <h1 class="visually-hidden">{t("nav.fight")}</h1>
      <Header table={table} />
      <div class="ft-main flex-column">
        {stalemate && !ended && (
          <p class="ft-notice parchment" role="status">
            {t("error.fight.stalemate")}
          </p>
        )}
        {round > 0 && <OrderTrack table={table} />}
        <Field table={table} />
        <Dock table={table} />
      </div>
      <Aside table={table} />
    </div>
  );
}
