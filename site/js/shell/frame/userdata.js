// The "Your data" dialog: the backup, opening files, records set aside, erasing, and the state of offline use.
import { STORAGE_ROOM } from "generated/shell";
import { downloadBackup } from "../files/backup.js";
import { pickAndOpen } from "../files/open.js";
import { downloadFile } from "../files/transfer.js";
import { formatPercent, t } from "../i18n.js";
import { call } from "../python/rpc.js";
import { haltRuntime } from "../python/runtime.js";
import { useCall } from "../python/use-call.js";
import { DRAFT, RECORD, removeUnder, storageUsed, VIEW } from "../storage/browser.js";
import { forgetDrafts } from "../storage/drafts.js";
import { forgetWaiting, storageHealth } from "../storage/records.js";
import { forgetViews } from "../storage/view-cache.js";
import { confirmAction, DialogFrame, showDialog } from "../ui/dialog.js";
import { report } from "../ui/toast.js";
import { button, guideLink } from "../ui/widgets.js";
import { offlineState } from "./offline.js";

/** Only Safari on an iPhone or iPad has this, and it is false until the site is installed. */
export function isUninstalledOnIos() {
  return Reflect.get(navigator, "standalone") === false && navigator.maxTouchPoints > 0;
}

async function eraseEverything() {
  const question = { title: t("data.erase.title"), text: t("data.erase.text"), yes: t("data.erase") };
  if (!(await confirmAction(question))) return;
  // Or a bot's move might yet be stored while the page unloads.
  haltRuntime();
  forgetWaiting();
  forgetDrafts();
  forgetViews();
  [RECORD, VIEW, DRAFT].forEach(removeUnder);
  location.reload();
}

/** @param {Py.shell.AsideRecord} record @param {() => void} onDiscard */
function asideItem({ key, reason, kind, name }, onDiscard) {
  const save = () => call("shell.backup.export_aside", { key }).then(downloadFile, report);
  const discard = () =>
    call("shell.backup.discard_aside", { key }, { undoText: t("data.discarded") }).then(onDiscard, report);
  return (
    <li key={key} class="row">
      <p>
        <strong>{[t(kind.key, kind.values), name].filter(Boolean).join(": ")}</strong>
        <br />
        {t(`data.aside.${reason}`)}
      </p>
      {button(t("common.download"), save, { class: "small", icon: "download" })}
      {button(t("common.delete"), discard, { class: "small quiet" })}
    </li>
  );
}

/** @param {{close: () => void}} props */
function UserData({ close }) {
  const [overview, reload] = useCall(() => call("shell.backup.overview"));
  const aside = overview?.aside ?? [];
  const health = storageHealth();
  const used = t("data.used", { share: formatPercent(Math.min(1, storageUsed() / STORAGE_ROOM), 1) });
  const body = (
    <div class="stack">
      <p>{t("data.intro")}</p>
      <div class="row">
        {button(t("data.backup"), downloadBackup, { class: "primary", icon: "download" })}
        {button(t("data.open"), () => pickAndOpen(), { icon: "upload" })}
      </div>
      <p class="hint">{t("data.drop_hint")}</p>
      <p class="hint">{health === "fine" ? used : t(`storage.${health}`)}</p>
      {aside.length > 0 && (
        <>
          <h3>{t("data.aside")}</h3>
          <ul class="aside-records">{aside.map((record) => asideItem(record, reload))}</ul>
        </>
      )}
      <h3>{t("offline.title")}</h3>
      <p>{t(`offline.${offlineState()}`)}</p>
      {isUninstalledOnIos() && <p>{t("offline.ios")}</p>}
      {/* A link to the page that is open changes nothing, so the dialog closes by itself. */}
      <div class="row data-links" onClick={close}>
        {guideLink("data")}
        <a href="#/about">{t("nav.about")}</a>
      </div>
      <div>{button(t("data.erase"), eraseEverything, { class: "small" })}</div>
    </div>
  );
  return <DialogFrame title={t("data.title")}>{body}</DialogFrame>;
}

export function openUserData() {
  showDialog(UserData);
}
