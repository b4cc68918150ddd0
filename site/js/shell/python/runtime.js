// The worker's life: starting it, passing it one request at a time, and noticing when it dies.
import { signal } from "@preact/signals";
import { appUrl, build, buildId, rootUrl } from "../build.js";
import { resendEverything } from "../storage/records.js";
import { Refusal } from "./refusal.js";

/** No request takes this long, since long work is sliced; nor does a start make no progress for this long. */
const SILENCE_LIMIT_MS = 60_000;
const SNAPSHOT_SILENCE_LIMIT_MS = 15_000;
const SLOW_MS = 4000;
const NETWORK_FAILURES = ["missing", "cut_short", "stalled"];

/** Fires `progress`, `ready`, `failure` and `busy` (with what, if anything), each with a `detail`. */
export const runtimeEvents = new EventTarget();
export const hasNumpy = signal(false);

const html = document.documentElement;
hasNumpy.subscribe((installed) => html.toggleAttribute("data-numpy", installed));
/** @type {Worker | undefined} */
let worker;
let running = false;
/** Why the last start failed, if it did. */
let startFailure = "";
let fromSnapshot = false;
/** After any failure, this tab starts the ordinary way. */
let useSnapshot = true;
let watchdog = 0;
let slowTimer = 0;
let slow = false;
let lastExchange = 0;
/** @type {{resolve: (reply: string) => void, reject: (error: Refusal) => void} | undefined} */
let awaited;
/** The libraries that were asked for. `settle` is there until one has come. @type {Map<string, {done: Promise<void>, settle?: (installed: boolean) => void}>} */
const libraries = new Map();

/** @param {string} name @param {unknown} [detail] */
function emit(name, detail) {
  runtimeEvents.dispatchEvent(new CustomEvent(name, { detail }));
}

function expectAnswer() {
  clearTimeout(watchdog);
  const limit = fromSnapshot && !running ? SNAPSHOT_SILENCE_LIMIT_MS : SILENCE_LIMIT_MS;
  watchdog = setTimeout(() => stop(running ? "crashed" : "stalled", ""), limit);
}

function stopExpecting() {
  clearTimeout(watchdog);
  clearTimeout(slowTimer);
  if (slow) emit("busy");
  slow = false;
}

/** Nothing more is answered, or stored. */
export function haltRuntime() {
  stopExpecting();
  // Messages already on their way would pass for a new start.
  if (worker) worker.onmessage = null;
  worker?.terminate();
  worker = undefined;
}

/** @param {string} reason @param {string} detail */
function stop(reason, detail) {
  haltRuntime();
  useSnapshot = false;
  if (fromSnapshot && !running) {
    html.dataset.snapshotFailure = `${reason} ${detail}`;
    return startRuntime();
  }
  startFailure = running ? "" : reason;
  running = false;
  awaited?.reject(new Refusal("runtime.interrupted"));
  awaited = undefined;
  for (const { settle } of libraries.values()) settle?.(false);
  libraries.clear();
  hasNumpy.value = false;
  emit("failure", { reason, detail });
}

/** @param {MessageEvent} message */
function receive({ data, target }) {
  if ("reply" in data) {
    stopExpecting();
    lastExchange = performance.now();
    awaited?.resolve(data.reply);
    awaited = undefined;
  } else if ("progress" in data) {
    if (running) return;
    expectAnswer();
    emit("progress", data.progress);
  } else if ("ready" in data) {
    stopExpecting();
    running = true;
    startFailure = "";
    html.dataset.start = fromSnapshot ? "snapshot" : "ordinary";
    emit("ready");
  } else if ("fromSnapshot" in data) {
    fromSnapshot = true;
    expectAnswer();
  } else if ("lock" in data)
    navigator.locks.request(data.lock, () => target === worker && stop("crashed", ""));
  else if ("installed" in data) libraries.get(data.library)?.settle?.(data.installed);
  else stop(data.failure.reason, data.failure.detail);
}

/** @param {{useSnapshot: boolean} | {makeSnapshot: true}} task */
export function startWorker(task) {
  // The page's policy binds a worker started from a blob, but not one started from a URL.
  // Its import is dynamic, since Firefox sends a static one past the service worker.
  const source = `const early = [];
    onmessage = (message) => early.push(message);
    import(${JSON.stringify(`${appUrl}worker.js`)}).then(() => early.forEach((each) => onmessage(each)), reportError);`;
  const address = URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
  const started = new Worker(address, { type: "module" });
  const cached = Boolean(navigator.serviceWorker?.controller);
  started.postMessage({
    layout: { ...build, id: buildId, root: rootUrl, cached, again: Boolean(startFailure) },
    // An iPad calls itself a Mac, and a worker cannot ask for touch points.
    isIos:
      /iPhone|iPad|iPod/.test(navigator.userAgent) ||
      (/Mac/.test(navigator.userAgent) && navigator.maxTouchPoints > 1),
    ...task,
  });
  return started;
}

export function startRuntime() {
  if (worker) return;
  fromSnapshot = false;
  worker = startWorker({ useSnapshot });
  worker.onmessage = receive;
  worker.onerror = (event) => {
    event.preventDefault();
    if (running) stop("crashed", event.message ?? "");
    else stop("missing", "worker.js");
  };
  resendEverything();
  expectAnswer();
  emit("progress", 0);
}

export function isRunning() {
  return running;
}

/** Settles once Python runs, however many attempts that takes. */
export async function whenRunning() {
  if (!running)
    await new Promise((resolve) => runtimeEvents.addEventListener("ready", resolve, { once: true }));
}

/** Settles once Python has been asked nothing for this long. @param {number} milliseconds */
export async function whenIdle(milliseconds) {
  while (awaited || !running || performance.now() - lastExchange < milliseconds) {
    await new Promise((resolve) => setTimeout(resolve, milliseconds / 4));
  }
}

/** @param {string} request @returns {Promise<string>} */
export function exchange(request) {
  return new Promise((resolve, reject) => {
    awaited = { resolve, reject };
    expectAnswer();
    slowTimer = setTimeout(() => {
      slow = true;
      emit("busy", "slow");
    }, SLOW_MS);
    worker?.postMessage({ request });
  });
}

/** Installs numpy or chardet, once. Other requests are answered meanwhile. @param {string} name */
export function install(name, { quietly = false } = {}) {
  const library = libraries.get(name) ?? { done: Promise.resolve() };
  if (!libraries.has(name)) {
    libraries.set(name, library);
    library.done = new Promise((resolve, reject) => {
      library.settle = (installed) => {
        library.settle = undefined;
        emit("busy");
        if (name === "numpy") hasNumpy.value = installed;
        if (installed) return resolve();
        libraries.delete(name);
        reject(new Refusal(`runtime.no_${name}`));
      };
    });
    worker?.postMessage({ install: name });
  }
  if (library.settle && !quietly && name === "numpy") emit("busy", name);
  return library.done;
}

addEventListener("online", () => NETWORK_FAILURES.includes(startFailure) && startRuntime());
