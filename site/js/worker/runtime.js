// Starts Pyodide, reporting real progress and the failures that it would otherwise swallow.

/**
 * @typedef {{root: string, runtime: string, wheels: Record<string, string>, sizes: Record<string, number>}} Layout
 * @typedef {import("pyodide").PyodideAPI} Pyodide
 */

export class StartFailure extends Error {
  /** @param {"missing" | "wrong_type" | "broken"} reason @param {string} detail */
  constructor(reason, detail) {
    super(detail);
    this.reason = reason;
  }
}

/** The bar's last part stands for starting Python, once all is fetched. */
const DOWNLOAD_SHARE = 0.8;

/**
 * Wraps `fetch` until the returned function is called, since Pyodide does its own fetching.
 * @param {Layout} layout
 * @param {(progress: number) => void} onProgress
 * @param {(failure: StartFailure) => void} onFailure
 */
function watchDownloads(layout, onProgress, onFailure) {
  const plainFetch = self.fetch;
  const total = Object.values(layout.sizes).reduce((sum, size) => sum + size);
  let received = 0;

  /** @param {Response} response */
  async function count(response) {
    const reader = response.body?.getReader();
    for (let part = await reader?.read(); part?.value; part = await reader?.read()) {
      received += part.value.length;
      onProgress(Math.min(1, received / total) * DOWNLOAD_SHARE);
    }
  }

  self.fetch = async (resource, options) => {
    const name = String(resource).slice(layout.root.length);
    const file = name.slice(name.lastIndexOf("/") + 1);
    const missing = new StartFailure("missing", file);
    const response = await plainFetch(resource, options).catch(() => Response.error());
    const wrongType = name.endsWith(".wasm") && response.headers.get("Content-Type") !== "application/wasm";
    if (!response.ok) onFailure(missing);
    else if (wrongType) onFailure(new StartFailure("wrong_type", file));
    else if (name in layout.sizes) count(response.clone()).catch(() => onFailure(missing));
    return response;
  };

  const instantiate = WebAssembly.instantiateStreaming;
  WebAssembly.instantiateStreaming = (source, imports) =>
    instantiate(source, imports).catch((error) => {
      onFailure(new StartFailure("broken", String(error)));
      throw error;
    });

  return () => {
    self.fetch = plainFetch;
    WebAssembly.instantiateStreaming = instantiate;
  };
}

/** @param {string} url */
async function download(url) {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url}: ${response.status}`);
  return response.arrayBuffer();
}

/** @param {Layout} layout @param {string} file */
function importRuntime(layout, file) {
  return import(layout.root + layout.runtime + file).catch(() => {
    throw new StartFailure("missing", file);
  });
}

/**
 * Pyodide with our wheel on its path.
 * @param {Layout} layout
 * @param {(progress: number) => void} onProgress
 * @returns {Promise<Pyodide>}
 */
export function startPython(layout, onProgress) {
  return new Promise((resolve, reject) => {
    const stopWatching = watchDownloads(layout, onProgress, reject);
    const engine = importRuntime(layout, "pyodide.asm.mjs");
    // 3rd party: npm pyodide
    const started = importRuntime(layout, "pyodide.mjs").then(({ loadPyodide }) =>
      loadPyodide({
        indexURL: layout.root + layout.runtime,
        packageBaseUrl: layout.root + layout.runtime,
        cdnUrl: layout.root + layout.runtime,
      }),
    );
    Promise.all([started, download(layout.root + layout.wheels.karczma), engine])
      .then(([pyodide, wheel]) => {
        stopWatching();
        onProgress(0.92);
        unpack(pyodide, wheel);
        resolve(pyodide);
      })
      .catch(reject);
  });
}

/** @param {Pyodide} pyodide @param {ArrayBuffer} wheel */
function unpack(pyodide, wheel) {
  const sitePackages = pyodide.runPython("import site; site.getsitepackages()[0]");
  pyodide.unpackArchive(wheel, "zip", { extractDir: sitePackages });
}

/**
 * Awaits between its steps, so that requests are still answered meanwhile.
 * @param {Pyodide} pyodide
 * @param {Layout} layout
 */
export async function installNumpy(pyodide, layout) {
  // 3rd party: PyPI micropip, numpy
  unpack(pyodide, await download(layout.root + layout.wheels.micropip));
  const url = JSON.stringify(layout.root + layout.wheels.numpy);
  await pyodide.runPythonAsync(`
import importlib
importlib.invalidate_caches()
import micropip
await micropip.install(${url}, deps=False)
`);
  await new Promise((resolve) => setTimeout(resolve));
  pyodide.runPython("import numpy");
}
