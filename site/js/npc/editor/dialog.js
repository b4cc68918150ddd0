// The editor of races and professions. Python judges every field; each entry's unfinished changes are kept.
import { useEffect, useState } from "preact/hooks";
import { downloadFile } from "../../shell/files/transfer.js";
import { t } from "../../shell/i18n.js";
import { call, callWithUndo, recordsChanged } from "../../shell/python/rpc.js";
import { DialogFrame, showDialog } from "../../shell/ui/dialog.js";
import { report, toast } from "../../shell/ui/toast.js";
import { useAlone } from "../../shell/ui/use-alone.js";
import {
  button,
  field,
  fieldError,
  guideLink,
  iconButton,
  select,
  submitButton,
} from "../../shell/ui/widgets.js";
import { useTypedFields } from "../typed-fields.js";
import { inputId, professionSections, raceSections } from "./sections.js";

/** @typedef {{source: Py.npc.EditorSource, start: Py.npc.EditorStart, close: () => void}} Props */

const FORM_ID = "editor-form";

const kindOf = (/** @type {Py.npc.EditorSource} */ { field }) => (field === "race" ? "race" : "profession");

/** @param {Props} props */
function draftKey({ source, start }) {
  const kind = kindOf(source);
  const entry = start.draft.name ? source.choice : "";
  const sex = kind === "race" && entry && !start.own && source.sex === "k" ? "/k" : "";
  return `editor/${kind}/${entry}${sex}`;
}

/** @param {Props} props */
function useEditing(props) {
  const { source, start, close } = props;
  const [changes, change] = useTypedFields(draftKey(props));
  const [problems, setProblems] = useState(/** @type {Py.npc.EditorReply["problems"]} */ ({}));
  const alone = useAlone();
  const current = () => ({ source, draft: { ...start.draft, ...change({}) } });
  const check = () =>
    call("npc.editor.check", current()).then((reply) => setProblems(reply.problems), report);

  /** Shows what is wrong, if anything is. @param {Py.npc.EditorReply} reply */
  function isAccepted(reply) {
    setProblems(reply.problems);
    const inputs = document.querySelectorAll(/** @type {"input"} */ (`#${FORM_ID} input`));
    const faulty = [...inputs].find(({ name }) => name in reply.problems);
    faulty?.focus();
    return !faulty;
  }

  function finish() {
    change(null);
    close();
    recordsChanged();
  }

  /** @param {boolean} asCopy */
  async function store(asCopy) {
    const [reply, action] = await callWithUndo("npc.editor.keep", { ...current(), as_copy: asCopy });
    if (!isAccepted(reply)) return;
    finish();
    if (reply.name) toast(t(`editor.kept.${kindOf(source)}`, { name: reply.name }), { action });
  }

  async function saveFile() {
    const reply = await call("npc.editor.export", current()).catch(report);
    if (reply && isAccepted(reply) && reply.file) downloadFile(reply.file);
  }

  function remove() {
    const undoText = t("editor.removed", { name: start.draft.name });
    call("npc.library.remove", { choice: source.choice }, { undoText }).then(finish, report);
  }

  /** @param {string} name @param {string} text */
  function type(name, text) {
    change({ [name]: text === start.draft[name] ? undefined : text });
    // A mistake is pointed out on leaving its field, and goes as soon as it is mended.
    if (name in problems) check();
  }

  function revert() {
    change(null);
    setProblems({});
  }

  const keep = (/** @type {boolean} */ asCopy) => alone(() => store(asCopy));
  return { changes, problems, check, keep, saveFile, remove, type, revert };
}

/** @param {Props} props */
function Editor(props) {
  const { source, start } = props;
  const kind = kindOf(source);
  const { changes, problems, check, keep, saveFile, remove, type, revert } = useEditing(props);
  const isChanged = Object.keys(changes).length > 0;
  const [isResumed, setResumed] = useState(isChanged);
  useEffect(() => void (isChanged && check()), []);

  /** @param {string} name */
  const wording = (name) => (name in problems ? t(problems[name].key, problems[name].values) : "");
  /** @param {string} name @param {Record<string, unknown>} [more] */
  const input = (name, more) => (
    <input
      id={inputId(name)}
      name={name}
      class={name in changes ? "changed" : undefined}
      value={changes[name] ?? start.draft[name]}
      placeholder="0"
      maxLength={start.maxLength}
      autocomplete="off"
      autocapitalize={more?.["data-words"] ? undefined : "off"}
      spellcheck={false}
      aria-invalid={name in problems || undefined}
      aria-errormessage={name in problems ? `${inputId(name)}-error` : undefined}
      onFocus={({ currentTarget }) => currentTarget.select()}
      onInput={({ currentTarget }) => type(name, currentTarget.value)}
      {...more}
    />
  );
  const errors = (/** @type {string[]} */ ...names) =>
    names.map((name) => fieldError(wording(name), { key: name, id: `${inputId(name)}-error` }));
  /** @param {"like" | "sex"} name @param {string[][]} options */
  const choice = (name, options) => {
    const control = select(options, changes[name] ?? start.draft[name], (text) => type(name, text), { name });
    return field(t(`editor.${name}`), control, { class: "editor-like" });
  };
  const sexes = ["m", "k", ""].map((sex) => [sex, t(`editor.sex.${sex || "both"}`)]);
  const like = () => [
    choice("like", [["", t("editor.like.none")], ...start.races]),
    (changes.like ?? start.draft.like) && choice("sex", sexes),
  ];
  // On a phone, focus would bring up the keyboard over the sheet.
  const autofocus = matchMedia("(pointer: fine)").matches;
  const name = input("name", { placeholder: "", autofocus, "data-words": true });
  const discard = () => {
    revert();
    setResumed(false);
  };
  const submit = (/** @type {Event} */ event) => {
    event.preventDefault();
    keep(false);
  };

  const form = (
    <form class={`editor-form ${kind}`} id={FORM_ID} onChange={check} onSubmit={submit}>
      {isResumed && <p class="editor-resumed">{t("editor.resumed")}</p>}
      <div class="editor-head row">
        {field(t("editor.name"), name, { error: wording("name") })}
        <p class="hint">{t("editor.cells")}</p>
      </div>
      {(kind === "race" ? raceSections : professionSections)({ start, input, errors, like })}
      <div class="editor-tools row">
        {button(t("editor.revert"), discard, {
          icon: "undo",
          class: "quiet small",
          "aria-disabled": !isChanged,
        })}
        {guideLink("files")}
        {start.own && iconButton("gi:trash-can", t("editor.remove"), remove)}
      </div>
    </form>
  );
  const actions = [
    button(t("editor.file"), saveFile, { icon: "download" }),
    start.own && button(t("editor.copy"), () => keep(true), { icon: "copy" }),
    submitButton(t(start.own ? "editor.replace" : "editor.use"), {
      form: FORM_ID,
      class: "primary",
      icon: "check",
    }),
  ];
  return (
    <DialogFrame title={t(`editor.title.${kind}`)} actions={actions}>
      {form}
    </DialogFrame>
  );
}

/** @param {Py.npc.EditorSource} source */
export async function openEditor(source) {
  const start = await call("npc.editor.start", { source });
  showDialog(({ close }) => <Editor source={source} start={start} close={close} />, { look: "editor" });
}
