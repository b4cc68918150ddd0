// Characters on their way out: the clipboard, paper, links and files.
import { FILE_MODES } from "generated/npc";
import { copyFormatted, copyLink, copyText } from "../../shell/files/clipboard.js";
import { download } from "../../shell/files/transfer.js";
import { t } from "../../shell/i18n.js";
import { call } from "../../shell/python/rpc.js";
import { DialogFrame, showDialog } from "../../shell/ui/dialog.js";
import { icon } from "../../shell/ui/icons.js";
import { report } from "../../shell/ui/toast.js";
import { button } from "../../shell/ui/widgets.js";
import { choiceField } from "../form/fields.js";
import { form, work } from "../generator.js";
import { printSheets } from "../players/entry.js";
import { printCards, printList } from "./printing.js";
import { saveToFile } from "./saving.js";

/** @typedef {import("../generator.js").Selection} Selection */

/** @param {string} title @param {string} extension */
function fileName(title, extension) {
  const stem = title.replace(/[^\p{L}\p{N}]+/gu, "-").replace(/^-|-$/g, "");
  return `${stem.toLowerCase() || t("npc.file_name")}.${extension}`;
}

/** @param {string} what @param {string} picture @param {import("preact").ComponentChildren[]} controls */
function row(what, picture, ...controls) {
  const words = (
    <>
      <h3>{t(`npc.export.${what}`)}</h3>
      <p class="hint">{t(`npc.export.${what}.hint`)}</p>
    </>
  );
  return (
    <li>
      {icon(picture)}
      <div>{words}</div>
      <div class="row">{controls}</div>
    </li>
  );
}

/** @param {{selection: Selection, title: string, count: number, close: () => void}} props */
function Exports({ selection, title, count, close }) {
  /** The dialog makes way for the progress bar. @param {string} what @param {string} key @param {string} picture @param {() => Promise<unknown>} run */
  const action = (what, key, picture, run) => {
    const choose = () => {
      close();
      run().catch(report);
    };
    const named = `${t(key)}: ${t(`npc.export.${what}`)}`;
    return button(t(key), choose, { icon: picture, class: "small", "aria-label": named });
  };
  const text = (/** @type {Py.npc.ExportFormat} */ format) =>
    work((options) => call("npc.sharing.export", { ...selection, format }, options));
  const copy = (/** @type {Py.npc.ExportFormat} */ format) =>
    action(format, "npc.copy", "copy", () => copyText(text(format)));
  const file = (/** @type {Py.npc.ExportFormat} */ format, /** @type {string} */ extension = format) =>
    action(format, "common.download", "download", async () =>
      download(fileName(title, extension), await text(format)),
    );
  const formatted = () => copyFormatted(work((options) => call("npc.sharing.formatted", selection, options)));
  const linked = () => call("npc.links.make", selection).then((c) => ({ c }));
  const save = () => saveToFile(selection, fileName(title, "txt"), form.value.file_mode === "append");
  const heading = selection.member === undefined ? title : "";
  const rows = (
    <ul>
      {row("formatted", "gi:scroll-unfurled", action("formatted", "npc.copy", "copy", formatted))}
      {row(
        "print",
        "gi:papers",
        count > 1 && action("print", "npc.print.list", "print", () => printList(selection, heading)),
        action("print", "npc.print.cards", "print", () => printCards(selection, heading)),
        action("print", "npc.print.sheets", "print", async () => printSheets(selection)),
      )}
      {row(
        "link",
        "gi:linked-rings",
        action("link", "npc.copy", "link", () => copyLink("npc", linked())),
      )}
      {row(
        "save",
        "gi:book-pile",
        <div class="npc-inline">{choiceField("file_mode", FILE_MODES, { hideLegend: true })}</div>,
        action("save", "npc.save", "download", save),
      )}
      {row("text", "gi:scroll-unfurled", copy("text"), file("text", "txt"))}
      {row("md", "gi:notebook", copy("md"), file("md"))}
      {row("csv", "gi:abacus", file("csv"))}
      {row("json", "gi:chest", file("json"))}
    </ul>
  );
  return <DialogFrame title={t("npc.export")}>{rows}</DialogFrame>;
}

/** @param {Selection} selection @param {string} title @param {number} count how many characters it holds */
export function openExports(selection, title, count) {
  showDialog(({ close }) => <Exports selection={selection} title={title} count={count} close={close} />, {
    look: "npc-exports",
  });
}
