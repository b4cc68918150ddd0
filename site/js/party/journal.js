// The journal: the game master's notes, among the lines that the site adds.
import { MAX_TEXT } from "generated/party";
import { useState } from "preact/hooks";
import { downloadFile } from "../shell/files/transfer.js";
import { language, t } from "../shell/i18n.js";
import { call } from "../shell/python/rpc.js";
import { useCall } from "../shell/python/use-call.js";
import { showDialog } from "../shell/ui/dialog.js";
import { icon } from "../shell/ui/icons.js";
import { report } from "../shell/ui/toast.js";
import { button, field, iconButton, submitButton, textBox } from "../shell/ui/widgets.js";
import { FormDialog } from "./dialogs/frame.js";
import { change, useForm } from "./doing.js";

const EVENINGS_AT_ONCE = 8;

/** @type {Record<string, string>} */
const PICTURES = {
  note: "gi:bookmark",
  fight: "gi:crossed-swords",
  award: "gi:laurels-trophy",
  level: "gi:upgrade",
  rest: "gi:night-sleep",
  payment: "gi:pay-money",
  loot: "gi:open-treasure-chest",
};

/** @param {{party: string}} props */
export function NoteForm({ party }) {
  const form = useForm(`note/${party}`, { text: "" });
  const send = form.send(() => change("party.journal.note", { party, ...form.values }));
  const onKeyDown = (/** @type {KeyboardEvent} */ event) =>
    event.key === "Enter" && !event.shiftKey && !event.isComposing && send(event);
  return (
    <form class="pt-note" onSubmit={send}>
      {form.input("text", t("party.new_note"), { multiline: true, rows: 2, maxLength: MAX_TEXT, onKeyDown })}
      {submitButton(t("party.write"), { class: "small" })}
      {form.otherFault}
    </form>
  );
}

/** @param {string} evening @param {Py.party.EntryView} entry */
function openRewriting(evening, { id: entry, text }) {
  showDialog(({ close }) => {
    const form = useForm(`entry/${entry}`, { text });
    const rewrite = (/** @type {string} */ typed) =>
      form.send(() => change("party.journal.rewrite", { evening, entry, text: typed }), close);
    return (
      <FormDialog
        title={t("party.rewrite")}
        confirm={t("party.write")}
        onSubmit={rewrite(form.values.text)}
        others={button(t("party.strike_out"), rewrite(""))}
      >
        {form.input("text", t("party.entry_text"), {
          multiline: true,
          rows: 6,
          maxLength: MAX_TEXT,
          autofocus: true,
        })}
        {form.otherFault}
      </FormDialog>
    );
  });
}

/** Under each of the world's dates. @param {Py.party.EntryView[]} entries @param {string} [evening] if they can be rewritten */
export function entryList(entries, evening) {
  return (
    <ol class="pt-entries">
      {entries.map((entry, place) => (
        <li key={entry.id} class={entry.kind}>
          {entry.date !== entries[place - 1]?.date && <span class="pt-dateline">{entry.date}</span>}
          {icon(PICTURES[entry.kind])}
          <p>{entry.text}</p>
          {evening && iconButton("gi:quill-ink", t("party.rewrite"), () => openRewriting(evening, entry))}
        </li>
      ))}
    </ol>
  );
}

/** @param {string} day */
function realDay(day) {
  const date = new Date(`${day}T12:00`);
  return Number.isNaN(date.getTime()) ? day : date.toLocaleDateString(language(), { dateStyle: "full" });
}

/** @param {{party: Py.party.CompanyView}} props */
export function Journal({ party: { id: party, latest } }) {
  const [sought, setSought] = useState("");
  const [evenings, setEvenings] = useState(EVENINGS_AT_ONCE);
  const [journal = latest] = useCall(
    () => call("party.journal.read", { party, evenings, sought }),
    [evenings, sought],
  );
  const search = textBox(sought, setSought, { type: "search", name: "sought", maxLength: 60 });
  const save = () => call("party.journal.export", { party }).then(downloadFile).catch(report);
  return (
    <section class="pt-journal stack parchment">
      <NoteForm party={party} />
      <div class="pt-source beside">
        {field(t("party.search_journal"), search)}
        {iconButton("download", t("party.save_journal"), save)}
        {iconButton("print", t("party.print"), () => print())}
      </div>
      {journal.evenings.map(({ id, day, entries }) => (
        <article key={id}>
          <h2>{realDay(day)}</h2>
          {entryList(entries, id)}
        </article>
      ))}
      {journal.evenings.length === 0 && (
        <p class="hint">{t(sought ? "party.nothing_found" : "party.journal_empty")}</p>
      )}
      {journal.more && button(t("party.earlier"), () => setEvenings(3 * evenings))}
    </section>
  );
}
