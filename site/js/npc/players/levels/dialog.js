// After a session: PD and gold for a stored character, and the levels that they bring.
import { useState } from "preact/hooks";
import { formatNumber, t } from "../../../shell/i18n.js";
import { call, callWithUndo, recordsChanged } from "../../../shell/python/rpc.js";
import { useCall } from "../../../shell/python/use-call.js";
import { playSound } from "../../../shell/sound.js";
import { DialogFrame, showDialog } from "../../../shell/ui/dialog.js";
import { icon } from "../../../shell/ui/icons.js";
import { report } from "../../../shell/ui/toast.js";
import { useAlone } from "../../../shell/ui/use-alone.js";
import { button, submitButton } from "../../../shell/ui/widgets.js";
import { colours, portrait } from "../../card/portrait.js";
import { useTypedFields } from "../../typed-fields.js";
import { printWholeSheets } from "../sheet.js";
import { History } from "./history.js";
import { Offer, typedField } from "./offer.js";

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
  const alone = useAlone();

  /** What was sent is forgotten only if it was taken. @param {Py.npc.LevelsReply} reply @param {string[]} sent */
  function isTaken(reply, sent) {
    setProblems(reply.problems);
    const [faulty] = Object.keys(reply.problems);
    if (faulty) {
      document.querySelector(/** @type {"input"} */ (`dialog.levels [name="${faulty}"]`))?.focus();
      return false;
    }
    change(Object.fromEntries(sent.map((name) => [name, undefined])));
    recordsChanged();
    return true;
  }

  async function reward() {
    const { experience, gold } = texts;
    const undoText = t("players.levels.added");
    const reply = await call("npc.players.levels.reward", { ...who, experience, gold }, { undoText });
    if (isTaken(reply, ["experience", "gold"])) playSound("coin");
  }

  /** @param {number} career @param {Py.npc.NextLevel} next */
  async function take(career, { profession, level }) {
    const sent = Object.keys(texts).filter((name) => name !== "experience" && name !== "gold");
    const [reply, undo] = await callWithUndo("npc.players.levels.take", {
      ...who,
      career,
      level,
      fields: texts,
    });
    if (!isTaken(reply, sent) || !reply.report) return;
    playSound("win");
    setGained({
      title: t("players.levels.gained", { profession, level }),
      changes: reply.report,
      undo: undo?.run,
    });
    document.querySelector("dialog.levels .dialog-body")?.scrollTo(0, 0);
  }

  /** @param {number} level */
  async function takeBack(level) {
    const undoText = t("history.level_taken_back", { subject: level });
    await call("npc.players.levels.take_back", { ...who, level }, { undoText }).catch(report);
    setGained(null);
    recordsChanged();
  }

  /** @type {Fields} */
  const fields = {
    texts,
    type: (name, text) => void change({ [name]: text || undefined }),
    problem: (name) => (name in problems ? t(problems[name].key, problems[name].values) : null),
  };
  /** @param {string} name */
  const amount = (name) => {
    const autofocus = name === "experience" && matchMedia("(pointer: fine)").matches;
    return typedField(fields, name, t(`players.levels.${name}`), { autofocus });
  };
  const onSubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    if (texts.experience || texts.gold) alone(reward);
  };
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
      <form class="levels-reward" onSubmit={onSubmit}>
        {amount("experience")}
        {amount("gold")}
        {submitButton(t("players.levels.add"), { icon: "plus" })}
        <p class="hint">{t("players.levels.hint")}</p>
      </form>
      <Offer view={view} fields={fields} take={(career, next) => alone(() => take(career, next))} />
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
  showDialog(() => <Levels who={who} first={first} />, { look: "levels" });
}
