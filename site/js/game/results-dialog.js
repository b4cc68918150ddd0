// The dialog that holds a game's kept results, with their file and their clearing.
import { t } from "../shell/i18n.js";
import { call, recordEvents } from "../shell/python/rpc.js";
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
    recordEvents.dispatchEvent(new Event("records"));
  };
  return button(label, run, { class: "quiet small" });
}

/**
 * @param {object} results
 * @param {string} results.title
 * @param {import("preact").ComponentChildren} results.body a component with `useCall`, which follows the records
 * @param {import("./session.js").Answering<Py.shell.Download>} results.save
 * @param {import("./session.js").Answering<null>} [results.clear] left out if the body has a `clearButton` of its own
 * @param {string} results.words the prefix of the messages `save`, `clear` and `cleared`
 * @param {string} [results.look]
 */
export function openResultsDialog({ title, body, save, clear, words, look = "" }) {
  const ask = /** @type {(...all: unknown[]) => Promise<unknown>} */ (call);
  const files = [saveItem(t(`${words}.save`), save), loadItem()];
  const actions = [
    clear && clearButton(words, (options) => ask(clear, {}, options)),
    ...files.map((item) => button(item.label, item.run, { icon: item.icon, class: "small" })),
  ];
  return openDialog({ title, body, actions, look: `wide ${look}` });
}
