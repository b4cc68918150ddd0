// Work done while the user is not waiting, so that they wait less later.
import { install, startWorker, whenIdle } from "./runtime.js";

const IDLE_MS = 400;

const html = document.documentElement;

/** Installing holds Python up for some tenths of a second, so it waits for a pause. @param {AbortSignal} signal */
export async function preloadNumpy(signal) {
  if (Reflect.get(navigator, "connection")?.saveData) return;
  await whenIdle(IDLE_MS);
  // If it fails, the first operation that needs it tries again, and says why.
  if (!signal.aborted) await install("numpy", { quietly: true }).catch(() => undefined);
}

/** Call it once the site's files are stored, since it reads them all again. */
export async function prepareSnapshot() {
  if (html.dataset.snapshot) return;
  html.dataset.snapshot = html.dataset.start === "snapshot" ? "made" : "making";
  if (html.dataset.snapshot === "made") return;
  await whenIdle(IDLE_MS);
  const maker = startWorker({ makeSnapshot: true });
  const finish = (/** @type {string} */ outcome) => {
    maker.terminate();
    html.dataset.snapshot = outcome;
  };
  maker.onmessage = ({ data }) => finish(data);
  maker.onerror = (event) => {
    event.preventDefault();
    finish("failed");
  };
}
