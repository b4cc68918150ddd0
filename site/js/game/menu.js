// A game's menu: whatever its row of tools has no room for.
import { pickAndOpen } from "../shell/files/open.js";
import { downloadFile } from "../shell/files/transfer.js";
import { t } from "../shell/i18n.js";
import { call } from "../shell/python/rpc.js";
import { changeSettings, settings } from "../shell/settings.js";
import { DialogFrame, showDialog } from "../shell/ui/dialog.js";
import { report } from "../shell/ui/toast.js";
import { button, toggle } from "../shell/ui/widgets.js";

/** @typedef {{icon: string, label: string, run: () => unknown, disabled?: boolean}} MenuItem */

/** @param {() => MenuItem[]} listItems asked again when the game changes under the menu @param {string} [title] */
export function openGameMenu(listItems, title = t("game.menu")) {
  showDialog(({ close }) => {
    const entries = listItems().map(({ icon, label, run, disabled }) => {
      const choose = () => {
        close();
        run();
      };
      return button(label, choose, { icon, disabled });
    });
    const keys = toggle(t("game.shortcuts"), settings().shortcuts, (shortcuts) =>
      changeSettings({ shortcuts }),
    );
    return (
      <DialogFrame title={title}>
        <div class="stack">
          <div class="game-menu">{entries}</div>
          {keys}
        </div>
      </DialogFrame>
    );
  });
}

/** @param {string} label @param {import("./session.js").Answering<Py.shell.Download>} op @returns {MenuItem} */
export function saveItem(label, op) {
  const ask = /** @type {(op: string) => Promise<Py.shell.Download>} */ (call);
  return { icon: "download", label, run: () => ask(op).then(downloadFile).catch(report) };
}

/** @param {string} icon @param {string} label @param {string} href @returns {MenuItem} */
export function linkItem(icon, label, href) {
  return { icon, label, run: () => location.assign(href) };
}

/** @returns {MenuItem} */
export function loadItem() {
  return { icon: "upload", label: t("game.load"), run: () => pickAndOpen() };
}
