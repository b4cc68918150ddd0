// Registers the service worker, says when the site is ready for use offline, and offers updates.
import { signal } from "@preact/signals";
import { rootUrl } from "../build.js";

/** @typedef {"preparing" | "ready" | "interrupted" | "unavailable"} OfflineState */

const FIRST_RETRY_MS = 15_000;

/** Fires `ready`, `update` when a new build is waiting, and `updated` when another tab has let it in. */
export const offlineEvents = new EventTarget();

const state = signal(/** @type {OfflineState} */ ("preparing"));
/** @type {ServiceWorkerRegistration | undefined} */
let registration;
let isUpdating = false;
let retry = 0;
let retryDelay = FIRST_RETRY_MS;

export function offlineState() {
  return state.value;
}

/** @param {OfflineState} next */
function enter(next) {
  state.value = next;
  document.documentElement.dataset.offline = next;
  clearTimeout(retry);
  if (next === "ready") offlineEvents.dispatchEvent(new Event("ready"));
  if (next !== "interrupted") return;
  retry = setTimeout(check, retryDelay);
  retryDelay *= 2;
}

function look() {
  // Only the service worker knows whether its files are all still there. It answers by a message.
  if (registration?.active?.state === "activated") registration.active.postMessage("check");
  if (registration?.waiting && registration.active) offlineEvents.dispatchEvent(new Event("update"));
}

/** @param {ServiceWorker | null | undefined} incoming */
function follow(incoming) {
  incoming?.addEventListener("statechange", () => {
    if (incoming.state !== "redundant") look();
    else if (!registration?.active && state.value !== "unavailable") enter("interrupted");
  });
}

/** Registering again also takes up a download that broke off. */
async function check() {
  /** @type {OfflineState} */
  let otherwise = "unavailable";
  try {
    registration = await navigator.serviceWorker.register(`${rootUrl}sw.js`, { updateViaCache: "none" });
  } catch (error) {
    if (error instanceof TypeError) otherwise = "interrupted";
    // Without a network, an installed site may fail to register, and work all the same.
    registration = await navigator.serviceWorker.getRegistration(rootUrl).catch(() => undefined);
  }
  const newest = registration?.installing ?? registration?.waiting ?? registration?.active;
  if (!registration || !newest) return enter(otherwise);
  registration.onupdatefound = () => follow(registration?.installing);
  follow(newest);
  look();
}

/** Call it once the page is ready, so that its downloads hold nothing up. */
export function prepareOffline() {
  if (!navigator.serviceWorker) return enter("unavailable");
  navigator.serviceWorker.onmessage = ({ data, source }) => {
    // A failed update says nothing of the build in use.
    if (source === registration?.active || !registration?.active) enter(data);
  };
  let { controller } = navigator.serviceWorker;
  navigator.serviceWorker.oncontrollerchange = () => {
    if (controller && !isUpdating) offlineEvents.dispatchEvent(new Event("updated"));
    ({ controller } = navigator.serviceWorker);
  };
  const checkAndUpdate = () =>
    check().then(() => registration?.active && registration.update().catch(() => undefined));
  addEventListener("online", checkAndUpdate);
  // A game master's tab stays open for days.
  document.addEventListener("visibilitychange", () => document.hidden || checkAndUpdate());
  check();
}

export function takeUpdate() {
  const waiting = registration?.waiting;
  // Another tab may have let it in already.
  if (!waiting) return location.reload();
  isUpdating = true;
  waiting.addEventListener("statechange", () => waiting.state === "activated" && location.reload());
  waiting.postMessage("take over");
}
