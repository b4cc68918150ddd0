// Typing a character in from a paper sheet. What is typed outlasts closing the dialog, and a reload.
import { useLayoutEffect, useState } from "preact/hooks";
import { t } from "../../../shell/i18n.js";
import { call, callWithUndo } from "../../../shell/python/rpc.js";
import { DialogFrame, showDialog } from "../../../shell/ui/dialog.js";
import { report, toast } from "../../../shell/ui/toast.js";
import { useAlone } from "../../../shell/ui/use-alone.js";
import { button, field, segmented, typedText } from "../../../shell/ui/widgets.js";
import { storedFields, useTypedFields } from "../../typed-fields.js";
import { nextFieldOnEnter, welcome } from "../kept.js";
import { rememberOpen } from "../left-open.js";
import { fightSections, wholeSections } from "./sections.js";

const DRAFT = "players/paper";
const FORM_ID = "paper-form";

/** @param {Py.npc.PaperReply} first @param {() => void} close */
function usePaper(first, close) {
  const [texts, change] = useTypedFields(DRAFT);
  const [reply, setReply] = useState(first);
  const [attempts, setAttempts] = useState(0);
  const alone = useAlone();
  const check = () => call("npc.players.paper.check", { fields: change({}) }).then(setReply, report);

  /** @param {string} name @param {string} text */
  function type(name, text) {
    change({ [name]: text || undefined });
    // A mistake is pointed out on leaving its field, and goes as soon as it is mended.
    if (name in reply.problems && (attempts || name !== "name")) check();
  }

  async function keep() {
    const fields = change({});
    const [answer, undo] = await callWithUndo("npc.players.paper.keep", { fields });
    if (answer.kept) {
      // The next one is likely to be typed in the same way, into the same group.
      change(null);
      change({ extent: fields.extent, group: fields.group });
      close();
      return welcome(answer.kept, undo && { ...undo, run: () => undo.run().then(() => change(fields)) });
    }
    const isHidden = (/** @type {string} */ name) => !document.getElementById(`paper-${name}`);
    if (Object.keys(answer.problems).some(isHidden)) change({ extent: undefined });
    setReply(answer);
    setAttempts(attempts + 1);
  }

  function clear() {
    const before = change({});
    change(null);
    setAttempts(0);
    check();
    const run = () => {
      change(before);
      check();
    };
    toast(t("players.paper.cleared"), { action: { label: t("common.undo"), run } });
  }

  useLayoutEffect(() => {
    const faulty = attempts
      ? document.querySelector(/** @type {"input"} */ (`#${FORM_ID} [aria-invalid]`))
      : null;
    faulty?.closest("details")?.setAttribute("open", "");
    faulty?.focus();
  }, [attempts]);

  /** A blank name is no mistake until the sheet is handed in. @param {string} name */
  function problem(name) {
    const found = name === "name" && !attempts && !texts.name ? undefined : reply.problems[name];
    return found ? t(found.key, found.values) : null;
  }
  return { texts, reply, problem, type, check, keep: () => alone(keep), clear };
}

/** @param {{lists: Py.npc.PaperLists, first: Py.npc.PaperReply, close: () => void}} props */
function Paper({ lists, first, close }) {
  const { texts, reply, problem, type, check, keep, clear } = usePaper(first, close);

  /** @type {import("./sections.js").Paper} */
  const paper = {
    lists,
    member: reply.member,
    texts,
    problem,
    control(name, props = {}, tag = "input", children = null) {
      const onInput = (/** @type {Event} */ event) => type(name, typedText(event));
      const shared = {
        id: `paper-${name}`,
        name,
        value: texts[name] ?? "",
        onInput,
        autocomplete: "off",
        ...props,
      };
      if (tag === "select") return <select {...shared}>{children}</select>;
      const typed = { maxLength: lists.maxLength, placeholder: reply.figures[name]?.toString(), ...shared };
      return tag === "textarea" ? <textarea {...typed} /> : <input {...typed} />;
    },
    field: (label, name, control, look = "") =>
      field(label, control, { key: name, error: problem(name), class: look }),
  };
  const extent = texts.extent === "fight" ? "fight" : "whole";
  const extents = ["whole", "fight"].map((value) => ({ value, label: t(`players.paper.extent.${value}`) }));
  const head = (
    <div class="paper-head row">
      {segmented(t("players.paper.extent"), extents, extent, (value) => type("extent", value), {
        hideLegend: true,
      })}
      <p class="hint">{t("players.paper.hint")}</p>
    </div>
  );
  const actions = [
    button(t("players.paper.clear"), clear, { class: "quiet" }),
    button(t("players.paper.keep"), keep, { class: "primary", icon: "check" }),
  ];
  return (
    <DialogFrame title={t("players.paper.title")} actions={actions}>
      <div id={FORM_ID} class={`paper-form ${extent}`} onChange={check} onKeyDown={nextFieldOnEnter}>
        {head}
        {(extent === "fight" ? fightSections : wholeSections)(paper)}
      </div>
    </DialogFrame>
  );
}

export async function openPaper() {
  const lists = await call("npc.players.paper.lists");
  const first = await call("npc.players.paper.check", { fields: storedFields(DRAFT) });
  if (document.querySelector("dialog.paper")) return;
  const dialog = showDialog(({ close }) => <Paper lists={lists} first={first} close={close} />, {
    look: "paper",
  });
  rememberOpen("paper", dialog.closed);
}
