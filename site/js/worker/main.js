// The worker: hands each request to Python and posts the reply. Only JSON text crosses.
import { StartFailure } from "./downloads.js";
import { installNumpy, startPython } from "./runtime.js";

/** @param {import("./downloads.js").Layout} layout */
async function serve(layout) {
  const pyodide = await startPython(layout, (progress) => postMessage({ progress }));
  /** @type {(request: string) => string} */
  const handle = pyodide.runPython("from karczma.app.protocol import App; App().handle");
  self.onmessage = ({ data }) => {
    if (data.request) {
      postMessage({ reply: handle(data.request) });
    } else if (data.install) {
      installNumpy(pyodide, layout).then(
        () => postMessage({ installed: true }),
        (error) => {
          console.warn(error);
          postMessage({ installed: false });
        },
      );
    }
  };
  postMessage({ ready: true });
}

self.onmessage = ({ data }) =>
  serve(data.layout).catch((error) => {
    const reason = error instanceof StartFailure ? error.reason : "broken";
    postMessage({ failure: { reason, detail: String(error?.message ?? error).slice(-200) } });
  });
