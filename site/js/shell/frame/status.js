// Tells the user how the site itself is doing: starting, failing, unable to save, ready to update.
import { effect, signal } from "@preact/signals";
import { ASIDE_PREFIX } from "generated/shell";
import { downloadBackup } from "../files/backup.js";
import { t } from "../i18n.js";
import { call } from "../python/rpc.js";
import { runtimeEvents, startRuntime } from "../python/runtime.js";
import { hasUnstoredDrafts } from "../storage/drafts.js";
import { hasWaitingChanges, recordKeys, storageEvents, storageHealth } from "../storage/records.js";
import { Banners, banner } from "../ui/banner.js";
import { confirmAction } from "../ui/dialog.js";
import { offlineEvents, takeUpdate } from "./offline.js";
import { openUserData } from "./userdata.js";

const busy = signal(
  /** @type {{task: string, progress?: number} | undefined} */ ({ task: "starting", progress: 0 }),
);
let leavingAgreed = false;
let asideCount = 0;

export function Status() {
  const { task, progress } = busy.value ?? {};
  return (
    <>
      <label class="loading" hidden={!task}>
        <progress key={task} max={1} {...(progress !== undefined && { value: progress })} />
        <span>{task && t(`runtime.${task}`)}</span>
      </label>
      <Banners />
    </>
  );
}

/** @template Detail @param {string} name @param {(detail: Detail) => void} note */
function onRuntime(name, note) {
  runtimeEvents.addEventListener(name, (event) => note(/** @type {CustomEvent<Detail>} */ (event).detail));
}

function followRuntime() {
  onRuntime("progress", (/** @type {number} */ progress) => {
    busy.value = { task: "starting", progress };
    banner("runtime");
  });
  onRuntime("ready", () => {
    busy.value = undefined;
  });
  onRuntime("busy", (/** @type {string | undefined} */ task) => {
    busy.value = task ? { task } : undefined;
  });
  onRuntime("failure", (/** @type {{reason: string, detail: string}} */ { reason, detail }) => {
    busy.value = undefined;
    document.documentElement.removeAttribute("data-ready");
    const action = { label: "common.retry", run: startRuntime };
    banner("runtime", {
      text: `runtime.${reason}`,
      values: { detail },
      action,
      urgent: true,
      closable: false,
    });
  });
}

function showStorageHealth() {
  const health = storageHealth();
  const action = { label: "data.backup", run: downloadBackup };
  banner("storage", health === "fine" ? undefined : { text: `storage.${health}`, action, urgent: true });
}

function countAside() {
  return recordKeys().filter((key) => key.startsWith(ASIDE_PREFIX)).length;
}

/** What Python has taken back is no cause for a warning. */
async function showAside() {
  const count = countAside() && (await call("shell.backup.overview").catch(() => undefined))?.aside.length;
  if (count === undefined) return;
  const action = { label: "common.show", run: openUserData };
  if (count > asideCount) banner("aside", { text: "storage.aside", action, urgent: true });
  else if (!count) banner("aside");
  asideCount = count;
}

function wouldLoseChanges() {
  return !leavingAgreed && (hasWaitingChanges() || hasUnstoredDrafts());
}

async function update() {
  if (wouldLoseChanges()) {
    const question = {
      title: t("offline.lose.title"),
      text: t("offline.lose.text"),
      yes: t("offline.take_update"),
    };
    leavingAgreed = await confirmAction(question);
    if (!leavingAgreed) return;
  }
  takeUpdate();
}

export function watchStatus() {
  followRuntime();
  effect(showStorageHealth);
  // A closed warning comes back with each change that finds no room. Blocked storage has said all there is.
  storageEvents.addEventListener("waiting", () => storageHealth() === "full" && showStorageHealth());
  asideCount = countAside();
  storageEvents.addEventListener("aside", showAside);
  addEventListener("beforeunload", (event) => {
    if (!wouldLoseChanges()) return;
    event.preventDefault();
    // Chrome before 119 needs this too.
    event.returnValue = true;
  });
  // Left on the old build, this tab would set aside what the new one writes.
  offlineEvents.addEventListener("updated", () => wouldLoseChanges() || location.reload());
  offlineEvents.addEventListener("update", () =>
    banner("update", { text: "offline.update", action: { label: "offline.take_update", run: update } }),
  );
}
