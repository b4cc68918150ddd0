// `#/scoundrel/expedition`: its layout, its tools and its menu.
import { linkItem, loadItem, openGameMenu, saveItem } from "../../game/menu.js";
import { gameTools } from "../../game/tools.js";
import { copyLink } from "../../shell/files/clipboard.js";
import { t } from "../../shell/i18n.js";
import { button } from "../../shell/ui/widgets.js";
import { openDeeds } from "../deeds.js";
import { Felt } from "../table/felt.js";
import { Head, mountTable, prompt, rulesItem } from "../table/screen.js";
import { CampSheet } from "./camp.js";
import { ExpeditionController, planOf } from "./controller.js";
import { ExpeditionEnd } from "./ending.js";
import { openMap, routeBar } from "./route.js";
import { openScoreboard } from "./scoreboard.js";
import { StairsSheet } from "./stairs.js";
import { LOOKS, nameRun } from "./traits.js";

const RULES = {
  floors: "gi:3d-stairs",
  stairs: "gi:present",
  jokers: "gi:jester-hat",
  boss: "gi:dragon-breath",
  score: "gi:laurels-trophy",
};

/** @param {ExpeditionController} expedition */
function tools(expedition) {
  const { session, inCamp } = expedition;
  const classic = linkItem("gi:poker-hand", t("expedition.classic"), "#/scoundrel");
  const scores = {
    icon: "gi:trophy-cup",
    label: t("scoundrel.scores"),
    run: () => openScoreboard(expedition),
  };
  const menu = () => {
    const run = session.view?.game;
    const share = () => run && copyLink("scoundrel/expedition", planOf(run.charter));
    return [
      classic,
      { icon: "gi:treasure-map", label: t("expedition.map"), run: () => run && openMap(run), disabled: !run },
      scores,
      { icon: "gi:ribbon-medal", label: t("deeds.title"), run: openDeeds },
      { ...saveItem(t("scoundrel.save"), "scoundrel.expedition.play.save_file"), disabled: !run },
      loadItem(),
      { icon: "link", label: t("expedition.link"), run: share, disabled: !run },
    ];
  };
  return gameTools([
    {
      icon: "undo",
      label: t("common.undo"),
      run: () => expedition.undo(),
      disabled: !session.view?.game?.canUndo || inCamp.value,
    },
    { icon: "gi:camping-tent", label: t("expedition.camp"), run: () => expedition.showCamp(true) },
    classic,
    rulesItem("expedition", RULES),
    scores,
    { icon: "menu", label: t("game.menu"), run: () => openGameMenu(menu) },
  ]);
}

/** A joker or the boss is explained for as long as it lies in the room. @param {ExpeditionController} expedition @param {Py.scoundrel.Position} position */
function strip({ table, curtain, session }, { ending, places }) {
  if (ending) {
    const label =
      session.view?.game?.outcome === "playing" ? "expedition.stairs.choose" : "scoundrel.end.score";
    return button(t(label), () => curtain.show(true), { class: "primary small" });
  }
  const strangers = places.flatMap((place) => (place && /[^CSDH]$/.test(place.card) ? place.card : []));
  const card = strangers.find((id) => id === table.pointed.value.card) ?? strangers[0];
  if (card) {
    return (
      <p class="parchment ex-note">
        <b>{t(`scoundrel.card.${card}`)}.</b> {t(`expedition.card.${card.at(-1)}`)}
      </p>
    );
  }
  return prompt(table);
}

/** @param {ExpeditionController} expedition */
function sheet(expedition) {
  const { view } = expedition.session;
  if (!view) return null;
  const { game: run, table: position, camp, stamp } = view;
  if (!run || !position || expedition.inCamp.value) return <CampSheet expedition={expedition} camp={camp} />;
  if (!expedition.curtain.shown || !position.ending) return null;
  if (run.outcome === "playing") return <StairsSheet expedition={expedition} run={run} position={position} />;
  return <ExpeditionEnd key={stamp} expedition={expedition} run={run} position={position} camp={camp} />;
}

/** @param {{expedition: ExpeditionController}} props */
function Screen({ expedition }) {
  const { position } = expedition.table;
  const run = expedition.session.view?.game;
  const cover = sheet(expedition);
  const twist = run?.floors[run.depth - 1].twist;
  return (
    <>
      <h1 class="visually-hidden">{t("expedition.title")}</h1>
      <div class={`ex-head ${cover ? "covered" : ""}`}>
        <Head
          title={
            run
              ? t("expedition.floor", { number: run.depth, count: run.floors.length })
              : t("expedition.title")
          }
          progress={position?.outcome === "playing" && t("scoundrel.toFace", { count: position.toFace })}
          about={
            run && [
              <span>{nameRun(run)}</span>,
              run.aids.length > 0 && <span class="marked">{t("scoundrel.assisted")}</span>,
            ]
          }
        >
          {tools(expedition)}
        </Head>
        {run && !expedition.inCamp.value && routeBar(run)}
      </div>
      <Felt table={expedition.table} look={twist ? `ex-felt suit-${LOOKS[twist.name][1]}` : ""} cover={cover}>
        {position && strip(expedition, position)}
      </Felt>
    </>
  );
}

/** @param {import("../../shell/routes.js").Page<Py.scoundrel.ExpeditionView>} page */
export function mount(page) {
  const expedition = new ExpeditionController(page);
  return mountTable(page, expedition, <Screen expedition={expedition} />);
}
