// Creating a character: one step at a time on the table, and the character so far beside it.
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { t } from "../../../shell/i18n.js";
import { call, recordEvents } from "../../../shell/python/rpc.js";
import { playSound } from "../../../shell/sound.js";
import { DialogFrame, showDialog } from "../../../shell/ui/dialog.js";
import { icon } from "../../../shell/ui/icons.js";
import { announce, report } from "../../../shell/ui/toast.js";
import { useAlone } from "../../../shell/ui/use-alone.js";
import { button, guideLink, segmented, toggle } from "../../../shell/ui/widgets.js";
import { nextFieldOnEnter, welcome } from "../kept.js";
import { rememberOpen } from "../left-open.js";
import { printWholeSheets } from "../sheet.js";
import { Hero } from "./hero.js";
import { SCENES } from "./scenes.js";

/**
 * @typedef {Py.npc.CreatorView} View
 * @typedef {object} Creator
 * @property {View} view
 * @property {(changes: Record<string, string>) => Promise<unknown>} enter it rejects if refused
 * @property {(changes: Record<string, string>) => void} choose
 * @property {(key: string, option: string) => void} toggle
 * @property {(options?: {row?: string, again?: boolean}) => void} roll
 */

/** @type {Py.npc.DiceSource[]} */
const SOURCES = ["site", "real", "chosen"];

/** @param {Py.npc.RowView[]} rows */
const spoken = (rows) => rows.map(({ title, result }) => `${title} ${result}`).join(", ");

/** @param {View} first @param {() => void} close */
function useCreator(first, close) {
  const [view, setView] = useState(first);
  const [isHeld, setHeld] = useState(false);
  // A press made while another's answer is on its way was meant for what was then shown.
  const alone = useAlone();
  const show = (/** @type {View} */ shown) => {
    setView(shown);
    setHeld(false);
    return shown;
  };
  useEffect(() => {
    const refresh = () => call("npc.players.creator.show").then(show, report);
    recordEvents.addEventListener("records", refresh);
    return () => recordEvents.removeEventListener("records", refresh);
  }, []);

  const enter = (/** @type {Record<string, string>} */ changes) =>
    call("npc.players.creator.enter", { changes }).then(show);
  /** @type {Creator} */
  const creator = {
    view,
    enter,
    choose(changes) {
      playSound("card");
      enter(changes).catch(report);
    },
    toggle: (key, option) => void call("npc.players.creator.toggle", { key, option }).then(show, report),
    roll({ row, again } = {}) {
      const undoText = row ? undefined : t("players.rolled_again");
      const roll = async () => {
        playSound("dice");
        const { rows } = show(
          await call("npc.players.creator.roll", { step: view.step, row, again }, { undoText }),
        );
        announce(spoken(rows.filter(({ key }) => !row || key === row)));
      };
      if (row) roll().catch(report);
      else alone(roll);
    },
  };

  /** Python goes no further than the first step that is not settled. @param {string} step */
  const goTo = (step) => alone(async () => setHeld((await enter({ step })).step !== step));
  const finish = () =>
    alone(async () => {
      const { steps } = show(await call("npc.players.creator.show"));
      if (!steps.every(({ done }) => done)) return setHeld(true);
      const kept = await call("npc.players.creator.finish");
      close();
      welcome(kept, { label: t("players.print"), run: () => printWholeSheets(kept).catch(report) });
    });
  const rollTheRest = () =>
    alone(async () => {
      playSound("dice");
      show(await call("npc.players.creator.roll_the_rest", {}, { undoText: t("players.finished_for_me") }));
    });
  const startOver = () =>
    alone(() =>
      call("npc.players.creator.start_over", {}, { undoText: t("players.started_over") }).then(show),
    );
  return { creator, isHeld, goTo, finish, rollTheRest, startOver };
}

/** @param {View} view @param {(step: string) => void} goTo */
function trail({ steps, step }, goTo) {
  const items = steps.map(({ name, done, reached }) => {
    const label = t(`players.step.${name}`);
    return (
      <li key={name}>
        <button
          type="button"
          class={done ? "done" : undefined}
          disabled={!reached}
          title={label}
          aria-label={label}
          aria-current={name === step ? "step" : undefined}
          onClick={() => goTo(name)}
        >
          {icon(SCENES[name].picture)}
        </button>
      </li>
    );
  });
  return (
    <nav class="creator-trail" aria-label={t("players.steps")}>
      <ol>{items}</ol>
    </nav>
  );
}

/** @param {{creator: Creator, isHeld: boolean, tools: import("preact").ComponentChildren}} props */
function Stage({ creator, isHeld, tools }) {
  const { step, steps, source, notes } = creator.view;
  const { picture, Scene, hasDice } = SCENES[step];
  const stage = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => {
    stage.current?.scrollTo(0, 0);
    announce(t(`players.step.${step}`));
  }, [step]);
  useLayoutEffect(() => {
    const open = isHeld ? stage.current?.querySelector("[data-unsettled]") : null;
    open?.scrollIntoView({ block: "nearest" });
    open?.querySelector(/** @type {"input"} */ ("[aria-invalid], input:not([type])"))?.focus();
  }, [isHeld]);
  const place = { number: steps.findIndex(({ name }) => name === step) + 1, total: steps.length };
  const sources = SOURCES.map((value) => ({ value, label: t(`players.source.${value}`) }));
  const setSource = (/** @type {string} */ value) => creator.choose({ source: value });
  const head = (
    <header key={`head-${step}`}>
      {icon(picture)}
      <div>
        <small>{t("players.step_of", place)}</small>
        <h3>{t(`players.step.${step}`)}</h3>
        <p>{t(`players.intro.${step}`)}</p>
      </div>
      {hasDice && segmented(t("players.source"), sources, source, setSource, { hideLegend: true })}
    </header>
  );
  return (
    <section
      class={`creator-stage flex-column felt ${isHeld ? "held" : ""}`}
      data-step={step}
      ref={stage}
      onKeyDown={nextFieldOnEnter}
    >
      {head}
      <div key={step} class="creator-scene stack">
        <Scene creator={creator} />
      </div>
      {notes.map((note) => (
        <p key={note} class="field-error">
          {note}
        </p>
      ))}
      {tools}
    </section>
  );
}

/** @param {{first: View, close: () => void}} props */
function CreatorDialog({ first, close }) {
  const { creator, isHeld, goTo, finish, rollTheRest, startOver } = useCreator(first, close);
  const { view } = creator;
  const at = view.steps.findIndex(({ name }) => name === view.step);
  const [earlier, later] = [view.steps[at - 1], view.steps[at + 1]];
  const isTouched = view.rows.some(({ dice, choice }) => choice.text || dice.some(({ text }) => text));
  const isDue = view.steps[at].done && isTouched;
  const { hasDice } = SCENES[view.step];
  const rollWords = hasDice ? (view.filled ? "again" : isTouched ? "roll_rest" : "roll") : "pick";
  const quiet = { class: "quiet small" };
  const tools = (
    <footer>
      {toggle(t("players.leave"), view.hasLeave, (isOn) => creator.choose({ leave: isOn ? "1" : "" }))}
      {later && button(t("players.finish_for_me"), rollTheRest, { ...quiet, icon: "gi:rolling-dice-cup" })}
      {view.isBegun && button(t("players.start_over"), startOver, { ...quiet, icon: "undo" })}
      {guideLink("players")}
    </footer>
  );
  const actions = (
    <>
      {button(t("players.back"), () => earlier && goTo(earlier.name), {
        icon: "left",
        class: "creator-back",
        "aria-disabled": !earlier,
      })}
      <p class="field-error creator-held" role="alert">
        {isHeld && t("players.held")}
      </p>
      {button(t(`players.${rollWords}`), () => creator.roll({ again: view.filled }), {
        icon: "gi:rolling-dices",
        class: `creator-roll ${isDue || !hasDice || view.source !== "site" ? "" : "primary"}`,
        "data-once": true,
      })}
      {button(t(later ? "players.next" : "players.finish"), () => (later ? goTo(later.name) : finish()), {
        icon: later ? "right" : "check",
        class: `creator-next ${isDue ? "primary" : ""}`,
        "data-once": true,
      })}
    </>
  );
  const body = (
    <>
      {trail(view, goTo)}
      <Stage creator={creator} isHeld={isHeld} tools={tools} />
      <Hero view={view} />
    </>
  );
  return (
    <DialogFrame title={t("players.title")} actions={actions}>
      {body}
    </DialogFrame>
  );
}

export async function openCreator() {
  const first = await call("npc.players.creator.show");
  if (document.querySelector("dialog.creator")) return;
  const { closed } = showDialog(({ close }) => <CreatorDialog first={first} close={close} />, {
    look: "creator",
  });
  rememberOpen("creator", closed);
}
