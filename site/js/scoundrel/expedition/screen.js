// `#/scoundrel/expedition`: its layout, its keys and its links.
import { render } from "preact";
import { listenForKeys, listenForUndo } from "../../game/keys.js";
import { loadItem, openGameMenu, saveItem } from "../../game/menu.js";
import { gameTools } from "../../game/tools.js";
import { copyLink } from "../../shell/files/clipboard.js";
import { t } from "../../shell/i18n.js";
import { openRules } from "../../shell/ui/dialog.js";
import { icon } from "../../shell/ui/icons.js";
import { button } from "../../shell/ui/widgets.js";
import { describeMove } from "../art.js";
import { openDeeds } from "../deeds.js";
import { Felt } from "../table/felt.js";
import { CampSheet } from "./camp.js";
import { ExpeditionController, planOf } from "./controller.js";
import { EndSheet } from "./ending.js";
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

function openExpeditionRules() {
  const points = Object.entries(RULES).map(([name, picture]) => ({
    picture: icon(picture),
    heading: t(`expedition.rule.${name}`),
    text: t(`expedition.rule.${name}.text`),
  }));
  openRules(t("scoundrel.rules"), points, "expedition");
}

/** @param {ExpeditionController} expedition */
function tools(expedition) {
  const { session, inCamp } = expedition;
  const toCamp = () => {
    inCamp.value = true;
  };
  const toClassic = () => {
    location.hash = "#/scoundrel";
  };
  const classic = { icon: "gi:poker-hand", label: t("expedition.classic"), run: toClassic };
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
      label: t("scoundrel.undo"),
      run: () => expedition.undo(),
      disabled: !session.view?.game?.canUndo || inCamp.value,
    },
    { icon: "gi:camping-tent", label: t("expedition.camp"), run: toCamp },
    classic,
    { icon: "help", label: t("scoundrel.rules"), run: openExpeditionRules },
    scores,
    { icon: "menu", label: t("game.menu"), run: () => openGameMenu(menu) },
  ]);
}

/** A joker or the boss is explained for as long as it lies in the room. @param {ExpeditionController} expedition @param {Py.scoundrel.Position} position */
function strip({ table, curtain, session }, { ending, places, canAvoid }) {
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
  const last = table.shown.value?.last;
  return <p>{last ? describeMove(last) : t(canAvoid ? "scoundrel.prompt" : "scoundrel.prompt.face")}</p>;
}

/** @param {ExpeditionController} expedition */
function sheet(expedition) {
  const { view } = expedition.session;
  if (!view) return null;
  const { game: run, table: position, camp, stamp } = view;
  if (!run || !position || expedition.inCamp.value) return <CampSheet expedition={expedition} camp={camp} />;
  if (!expedition.curtain.shown || !position.ending) return null;
  if (run.outcome === "playing") return <StairsSheet expedition={expedition} run={run} position={position} />;
  return <EndSheet key={stamp} expedition={expedition} run={run} position={position} camp={camp} />;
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
        <div class="sc-head beside">
          <p class="sc-caption">
            <b>
              {run
                ? t("expedition.floor", { number: run.depth, count: run.floors.length })
                : t("expedition.title")}
            </b>{" "}
            {position?.outcome === "playing" && (
              <span>{t("scoundrel.toFace", { count: position.toFace })}</span>
            )}
          </p>
          <p class="sc-about">
            {run && <span>{nameRun(run)}</span>}
            {Boolean(run?.aids.length) && <span class="marked">{t("scoundrel.assisted")}</span>}
          </p>
          {tools(expedition)}
        </div>
        {run && !expedition.inCamp.value && routeBar(run)}
      </div>
      <Felt table={expedition.table} look={twist ? `ex-felt suit-${LOOKS[twist.name][1]}` : ""} cover={cover}>
        {position && strip(expedition, position)}
      </Felt>
    </>
  );
}

/** @param {ExpeditionController} expedition @param {KeyboardEvent} event */
function press(expedition, event) {
  const { inCamp, curtain, table, session } = expedition;
  const key = event.key.toLowerCase();
  if (key === "n") inCamp.value = true;
  else if (key === "u") expedition.undo();
  else if (key === "escape" && inCamp.value) inCamp.value = false;
  else if (key === "escape" && curtain.shown && session.view?.game?.outcome !== "playing")
    curtain.show(false);
  else if (inCamp.value || curtain.shown || !table.press(key)) return;
  event.preventDefault();
}

/** @param {import("../../shell/routes.js").Page<Py.scoundrel.ExpeditionView>} page */
export function mount(page) {
  let link = page.params.has("seed") ? page.params : undefined;
  const expedition = new ExpeditionController(page);
  render(<Screen expedition={expedition} />, page.root);
  listenForKeys(page.signal, (event) => press(expedition, event));
  listenForUndo(page.signal, () => expedition.undo());
  return {
    async refresh() {
      const followed = link;
      link = undefined;
      await expedition.session.refresh();
      if (!followed) return;
      const [hero, rank, seed] = ["hero", "rank", "seed"].map((name) => followed.get(name) ?? undefined);
      const setting = expedition.setOut({ hero, rank, seed });
      // A question may stay open for long, and the page is ready meanwhile.
      if (!expedition.session.view?.game?.atStake) await setting;
    },
  };
}
