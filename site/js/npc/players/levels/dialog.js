// After a session: PD and gold for a stored character, and the levels that they bring.
import { useRef, useState } from "preact/hooks";
import { formatNumber, t } from "../../../shell/i18n.js";
import { call, recordEvents } from "../../../shell/python/rpc.js";
import { useCall } from "../../../shell/python/use-call.js";
import { playSound } from "../../../shell/sound.js";
import { DialogFrame, showDialog } from "../../../shell/ui/dialog.js";
import { icon } from "../../../shell/ui/icons.js";
import { report } from "../../../shell/ui/toast.js";
import { button, field } from "../../../shell/ui/widgets.js";
import { colours, portrait } from "../../card/portrait.js";
import { useTypedFields } from "../../typed-fields.js";
import { printWholeSheets } from "../sheet.js";
import { History } from "./history.js";
import { Offer } from "./offer.js";

/**
 * @typedef {{member: string}} Who
 * @typedef {{title: string, changes: Py.npc.LevelReport, undo?: () => Promise<void>}} Gained
 * @typedef {object} Fields
 * @property {Record<string, string>} texts
 * @property {(name: string, text: string) => void} type
 * @property {(name: string) => string | null} problem
 */

/** @param {Gained} gained @param {() => void} dismiss */
function gainedPanel({ title, changes: { figures, learned }, undo }, dismiss) {
  const items = figures.map(([name, before, after], place) => (
    <li key={name} style={{ "--row": place }}>
      <span>{name}</span>
      {` ${before} → `}
      <b>{after}</b>
    </li>
  ));
  const takeBack = () => undo?.().then(dismiss);
  return (
    <section key={title} class="levels-gained felt" role="status">
      <h3>
        {icon("gi:laurels")}
        {title}
      </h3>
      <ul>{items}</ul>
      {learned.length > 0 && <p>{t("players.levels.learned", { names: learned.join(", ") })}</p>}
      {button(t("common.undo"), takeBack, { icon: "undo", class: "small quiet" })}
    </section>
  );
}

/** @param {{who: Who, first: Py.npc.LevelsView}} props */
function Levels({ who, first }) {
  const [view = first] = useCall(() => call("npc.players.levels.show", who));
  const [texts, change] = useTypedFields(`players/levels/${who.member}`);
  const [problems, setProblems] = useState(/** @type {Py.npc.LevelsReply["problems"]} */ ({}));
  const [gained, setGained] = useState(/** @type {Gained | null} */ (null));
  const isBusy = useRef(false);

  /** What was sent is forgotten only if it was taken. @param {() => Promise<Py.npc.LevelsReply>} ask @param {string[]} sent */
  async function send(ask, sent) {
    if (isBusy.current) return undefined;
    isBusy.current = true;
    const reply = await ask().catch(report);
    isBusy.current = false;
    if (!reply) return undefined;
    setProblems(reply.problems);
    const [faulty] = Object.keys(reply.problems);
    if (faulty)
      return void document
        .querySelector(/** @type {"input"} */ (`dialog.levels [name="${faulty}"]`))
        ?.focus();
    change(Object.fromEntries(sent.map((name) => [name, undefined])));
    recordEvents.dispatchEvent(new Event("records"));
    return reply;
  }

  /** @param {Event} event */
  async function reward(event) {
    event.preventDefault();
    const { experience, gold } = texts;
    const options = { undoText: t("players.levels.added") };
    const ask = () => call("npc.players.levels.reward", { ...who, experience, gold }, options);
    if ((experience || gold) && (await send(ask, ["experience", "gold"]))) playSound("coin");
  }

  /** @param {number} career @param {Py.npc.NextLevel} next */
  async function take(career, { profession, level }) {
    /** @type {Gained["undo"]} */
    let undo;
    const onUndoOffer = (/** @type {() => Promise<void>} */ run) => {
      undo = run;
    };
    const names = Object.keys(texts).filter((name) => name !== "experience" && name !== "gold");
    const ask = () =>
      call("npc.players.levels.take", { ...who, career, level, fields: texts }, { onUndoOffer });
    const changes = (await send(ask, names))?.report;
    if (!changes) return;
    playSound("win");
    setGained({ title: t("players.levels.gained", { profession, level }), changes, undo });
    document.querySelector("dialog.levels .dialog-body")?.scrollTo(0, 0);
  }

  /** @param {number} level */
  async function takeBack(level) {
    const undoText = t("history.level_taken_back", { subject: level });
    await call("npc.players.levels.take_back", { ...who, level }, { undoText }).catch(report);
    setGained(null);
    recordEvents.dispatchEvent(new Event("records"));
  }

  /** @type {Fields} */
  const fields = {
    texts,
    type: (name, text) => void change({ [name]: text || undefined }),
    problem: (name) => (name in problems ? t(problems[name].key, problems[name].values) : null),
  };
  /** @param {string} name */
  const amount = (name) =>
    field(
      t(`players.levels.${name}`),
      <input
        name={name}
        value={texts[name] ?? ""}
        autocomplete="off"
        maxLength={40}
        autofocus={name === "experience" && matchMedia("(pointer: fine)").matches}
        onInput={({ currentTarget }) => fields.type(name, currentTarget.value)}
      />,
      { error: fields.problem(name) },
    );
  const { member, facts } = view.sheet;
  const holdings = [`${formatNumber(view.experience)} PD`, facts.purse].filter(Boolean).join(" · ");
  const body = (
    <>
      <header class="levels-who" style={colours(member)}>
        {portrait(member)}
        <div>
          <h3>{member.name || member.calling}</h3>
          <p>{member.name && member.calling}</p>
        </div>
        <b>{holdings}</b>
      </header>
      {gained && gainedPanel(gained, () => setGained(null))}
      <form class="levels-reward" onSubmit={reward}>
        {amount("experience")}
        {amount("gold")}
        {button(t("players.levels.add"), () => {}, { type: "submit", icon: "plus" })}
        <p class="hint">{t("players.levels.hint")}</p>
      </form>
      <Offer view={view} fields={fields} take={take} />
      <History view={view} takeBack={takeBack} />
    </>
  );
  const actions = button(t("players.print"), () => printWholeSheets(who).catch(report), { icon: "print" });
  return (
    <DialogFrame title={t("players.advance")} actions={actions}>
      {body}
    </DialogFrame>
  );
}

/** @param {Who} who */
export async function openLevels({ member }) {
  const who = { member };
  const first = await call("npc.players.levels.show", who);
  if (!document.querySelector("dialog.levels"))
    showDialog(() => <Levels who={who} first={first} />, { look: "levels" });
}
