// The dialog that holds a game's kept results, with their file and their clearing.
import { t } from "../shell/i18n.js";
import { recordsChanged } from "../shell/python/rpc.js";
import { confirmAction, openDialog } from "../shell/ui/dialog.js";
import { report } from "../shell/ui/toast.js";
import { button } from "../shell/ui/widgets.js";
import { loadItem, saveItem } from "./menu.js";

/**
 * @param {string} words the prefix of the messages `clear` and `cleared`
 * @param {(options: import("../shell/python/rpc.js").CallOptions) => Promise<unknown>} clear offers an undo
 * @param {string} [question] says what would go, and is asked first
 */
export function clearButton(words, clear, question) {
  const label = t(`${words}.clear`);
  const run = async () => {
    if (question && !(await confirmAction({ title: `${label}?`, text: question, yes: label }))) return;
    await clear({ undoText: t(`${words}.cleared`) }).catch(report);
    recordsChanged();
  };
  return button(label, run, { class: "quiet small" });
}

/**
 * @param {object} results
 * @param {string} results.title
 * @param {import("preact").ComponentChildren} results.body a component with `useCall`, which follows the records
 * @param {import("./session.js").Answering<Py.shell.Download>} results.save
 * @param {string} results.saveLabel
 * @param {import("preact").ComponentChildren} [results.clear] a `clearButton`, unless the body has its own
 * @param {string} [results.look]
 */
export function openResultsDialog({ title, body, save, saveLabel, clear, look = "" }) {
  const files = [saveItem(saveLabel, save), loadItem()].map(({ label, run, icon }) =>
    button(label, run, { icon, class: "small" }),
  );
  return openDialog({ title, body, actions: [clear, files], look: `wide ${look}` });
}
