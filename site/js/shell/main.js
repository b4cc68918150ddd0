// Starts the site, and ties the shell's parts together.
import { SETTINGS_KEY } from "generated/shell";
import { render } from "preact";
import { acceptDrops } from "./files/drop.js";
import { offlineEvents, prepareOffline } from "./frame/offline.js";
import { Status, watchStatus } from "./frame/status.js";
import { TopBar } from "./frame/topbar.js";
import { followHistory } from "./history.js";
import { language, switchLanguage, t } from "./i18n.js";
import { prepareSnapshot } from "./python/background.js";
import { Refusal } from "./python/refusal.js";
import { call, recordEvents } from "./python/rpc.js";
import { runtimeEvents, startRuntime } from "./python/runtime.js";
import { refreshPage, showPage, showsRecord } from "./router.js";
import { currentRoute } from "./routes.js";
import { preferredLanguage, settings } from "./settings.js";
import { keysUnder, RECORD } from "./storage/browser.js";
import { mergeDisplaced, readRecord, storageEvents } from "./storage/records.js";
import { guardAgainstDoublePresses } from "./ui/double-press.js";
import { clearToasts, placeToasts, report, toast } from "./ui/toast.js";
import { surviveTranslation } from "./ui/translation.js";

// For the browser tests and the benchmark, which ask the page's own Python.
export { call };

const html = document.documentElement;

function drawFrame() {
  const bar = <TopBar route={currentRoute()} sound={settings().sound} onSettings={followSettings} />;
  render(bar, /** @type {HTMLElement} */ (document.getElementById("top-bar")));
  render(<Status />, /** @type {HTMLElement} */ (document.getElementById("banners")));
}

/** @returns {boolean} whether the page is being shown anew, in another language */
function followSettings() {
  drawFrame();
  if (preferredLanguage() === language()) return false;
  switchLanguage(preferredLanguage()).catch(() => report(new Refusal("runtime.no_language")));
  showPage();
  return true;
}

function followOtherTabs() {
  let timer = 0;
  storageEvents.addEventListener("elsewhere", (event) => {
    const keys = /** @type {CustomEvent<string[]>} */ (event).detail;
    if (keys.includes(`${currentRoute()}.game`)) toast(t("storage.elsewhere"));
    if (!keys.some((key) => showsRecord(key) || key === SETTINGS_KEY)) return;
    clearTimeout(timer);
    timer = setTimeout(() => recordEvents.dispatchEvent(new Event("records")), 50);
  });
  const merge = () =>
    mergeDisplaced((texts, bases) => call("shell.backup.merge_waiting", { texts, bases })).then(
      () => recordEvents.dispatchEvent(new Event("records")),
      report,
    );
  storageEvents.addEventListener("displaced", merge);
}

/** Asks the browser not to clear the site, once there is something to lose. Firefox asks the user in turn. */
function askToPersist() {
  const ask = () => {
    if (!navigator.userActivation?.isActive) return;
    storageEvents.removeEventListener("stored", ask);
    navigator.storage?.persist?.().catch(() => undefined);
  };
  storageEvents.addEventListener("stored", ask);
}

/** Someone who has been sent a character, and has no table of their own. */
function isOnlyAPlayer() {
  const keys = keysUnder(RECORD);
  const has = (/** @type {RegExp} */ kind) => keys.some((key) => kind.test(key));
  return has(/^sheet\./) && !has(/^(npc\.(group|output)|party\.party|fight\.game)/);
}

async function start() {
  watchStatus();
  followHistory();
  surviveTranslation();
  const worded = switchLanguage(preferredLanguage());
  if (!location.hash && isOnlyAPlayer()) history.replaceState(null, "", "#/sheet");
  const shown = showPage();
  startRuntime();
  try {
    await worded;
  } catch {
    return dispatchEvent(new Event("cannot-start"));
  }
  drawFrame();
  placeToasts();
  acceptDrops();
  guardAgainstDoublePresses();
  followOtherTabs();
  askToPersist();
  recordEvents.addEventListener("records", () => followSettings() || refreshPage());
  runtimeEvents.addEventListener("ready", refreshPage);
  addEventListener("hashchange", () => {
    clearToasts();
    drawFrame();
    showPage({ moveFocus: true });
  });
  await shown;
  if (readRecord(SETTINGS_KEY) !== null) call("shell.settings.check").catch(report);
  offlineEvents.addEventListener("ready", prepareSnapshot);
  prepareOffline();
}

html.setAttribute("data-started", "");
if (!html.hasAttribute("data-cannot-start")) start();
