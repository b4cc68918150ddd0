// Shows the page that the address names: `#/maze?save=…` is `js/maze/page.js`.
import { render } from "preact";
import { keptScroll } from "./history.js";
import { languageLoaded, t } from "./i18n.js";
import { applyStyles, loadPage } from "./page-files.js";
import { preloadNumpy } from "./python/background.js";
import { Refusal } from "./python/refusal.js";
import { whenRunning } from "./python/runtime.js";
import { currentPath, currentRoute } from "./routes.js";
import { keepView, keptView } from "./storage/view-cache.js";
import { banner } from "./ui/banner.js";
import { closeDialogs } from "./ui/dialog.js";
import { report } from "./ui/toast.js";

/** @typedef {import("./routes.js").PageModule} PageModule @typedef {import("./routes.js").Mounted} Mounted */

const MAX_ADDRESS_LENGTH = 20_000;

const html = document.documentElement;
const main = /** @type {HTMLElement} */ (document.getElementById("page"));
let leaving = new AbortController();
/** @type {Mounted | undefined} */
let mounted;
/** @type {string[]} */
let followed = [];

/** Whether the open page draws this record. @param {string} key */
export function showsRecord(key) {
  return currentRoute() === "hall" || followed.includes(key.split(".")[0]);
}

/** Mail and chat programs add spaces around a link. */
function linkParams() {
  const query = location.hash.split("?").slice(1).join("?");
  if (query.length <= MAX_ADDRESS_LENGTH)
    return new URLSearchParams(query.replace(/(%20|%C2%A0|%0[9AD]|\s)+$/i, ""));
  report(new Refusal("link.too_long", { limit: MAX_ADDRESS_LENGTH }));
  return new URLSearchParams();
}

function leave() {
  leaving.abort();
  leaving = new AbortController();
  return leaving.signal;
}

/** @param {PageModule} module @param {string} route @param {URLSearchParams} params @param {unknown} kept */
function mount(module, route, params, kept) {
  const signal = leave();
  const root = Object.assign(document.createElement("div"), { className: `page page-${route}` });
  for (const earlier of main.querySelectorAll(":scope > .page")) render(null, earlier);
  main.replaceChildren(root);
  const keep = (/** @type {unknown} */ view) => signal.aborted || keepView(route, view);
  return module.mount({ root, path: currentPath(), params, signal, kept, keep });
}

/** @param {string} route */
async function fetchPage(route) {
  try {
    const [module] = await Promise.all([loadPage(route), languageLoaded()]);
    await module.prepare?.();
    banner("page");
    return module;
  } catch (error) {
    console.warn(error);
    await languageLoaded();
    // A browser does not fetch a failed module again, short of a reload.
    const action = { label: "common.retry", run: () => location.reload() };
    banner("page", { text: "runtime.page_missing", action, urgent: true, closable: false });
    return undefined;
  }
}

/** Draws it at once, and connects it when Python runs. @param {{moveFocus?: boolean}} [options] */
export async function showPage({ moveFocus = false } = {}) {
  const route = currentRoute();
  const place = keptScroll();
  html.removeAttribute("data-ready");
  const loading = leave();
  mounted = undefined;
  closeDialogs({ sparingLasting: true });
  const module = await fetchPage(route);
  if (!module || loading.aborted) return;
  if (moveFocus && !document.querySelector("dialog[open]")) main.focus({ preventScroll: true });
  applyStyles(route);
  html.dataset.page = route;
  html.toggleAttribute("data-fits-screen", Boolean(module.fitsScreen));
  document.title = route === "hall" ? "Karczma" : `${t(`nav.${route}`)} · Karczma`;
  followed = [route, ...(module.follows ?? [])];
  const params = linkParams();
  /** @type {Mounted} */
  let page;
  try {
    page = mount(module, route, params, keptView(route));
  } catch {
    // The kept view was damaged.
    page = mount(module, route, params, undefined);
  }
  scrollTo(0, place);
  performance.mark("drawn");
  const { signal } = leaving;
  await whenRunning();
  if (signal.aborted) return;
  mounted = page;
  if (location.hash.includes("?")) history.replaceState(history.state, "", location.hash.split("?")[0]);
  await refreshPage();
  if (module.usesNumpy) preloadNumpy(signal);
}

export async function refreshPage() {
  const page = mounted;
  await page?.refresh().catch(report);
  if (!page || page !== mounted || html.hasAttribute("data-ready")) return;
  html.setAttribute("data-ready", "");
  performance.mark("ready");
}
