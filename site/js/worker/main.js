// The worker: hands each request to Python and posts the reply. Only text crosses.
import { StartFailure } from "./downloads.js";
import { INSTALLERS } from "./libraries.js";
import { fallBackOnCache } from "./offline-fetch.js";
import { startPython } from "./runtime.js";
import { findSnapshot, giveUpSnapshot, makeSnapshot } from "./snapshot.js";
import { keepWasmGcOff } from "./without-gc.js";

/** @typedef {import("./downloads.js").Layout} Layout */

/** @param {Layout} layout @param {Response | undefined} snapshot */
async function serve(layout, snapshot) {
  const options = snapshot && { _loadSnapshot: snapshot.arrayBuffer() };
  const pyodide = await startPython(layout, (progress) => postMessage({ progress }), options);
  /** @type {(request: string) => string} */
  const handle = pyodide.runPython("from karczma.app.protocol import App; App().handle");
  self.onmessage = ({ data }) => {
    if (data.request) {
      postMessage({ reply: handle(data.request) });
    } else if (data.install) {
      INSTALLERS[data.install](pyodide, layout).then(
        () => postMessage({ library: data.install, installed: true }),
        (error) => {
          console.warn(error);
          postMessage({ library: data.install, installed: false });
        },
      );
    }
  };
  postMessage({ ready: true });
  // A worker that the system kills says nothing, but a page that waits for this lock then gets it.
  const lock = `karczma worker ${Math.random()}`;
  navigator.locks?.request(lock, () => new Promise(() => postMessage({ lock }))).catch(() => undefined);
}

/** @param {Layout} layout @param {boolean} useSnapshot */
async function start(layout, useSnapshot) {
  const found = useSnapshot ? await findSnapshot(layout) : undefined;
  const snapshot = found?.ok ? found : undefined;
  if (snapshot) postMessage({ fromSnapshot: true });
  try {
    await serve(layout, snapshot);
  } catch (error) {
    const reason = error instanceof StartFailure ? error.reason : "broken";
    if (snapshot && reason === "broken") await giveUpSnapshot(layout).catch(console.warn);
    const detail = String(error instanceof Error ? error.message : error).slice(-200);
    postMessage({ failure: { reason, detail } });
  }
}

fallBackOnCache();
self.onmessage = ({ data }) => {
  if (data.isIos) keepWasmGcOff();
  if (!data.makeSnapshot) return start(data.layout, data.useSnapshot);
  return makeSnapshot(data.layout).then(
    () => postMessage("made"),
    (error) => {
      console.warn(error);
      postMessage("failed");
    },
  );
};
