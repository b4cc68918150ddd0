// Starts Pyodide, and later gives it numpy.
import { fetchAhead, StartFailure } from "./downloads.js";

/** @typedef {import("./downloads.js").Layout} Layout @typedef {import("pyodide").PyodideAPI} Pyodide */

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
export async function startPython(layout, onProgress) {
  const folder = layout.root + layout.runtime;
  const files = fetchAhead(layout, onProgress);
  let restore = () => {};
  const failed = new Promise((_, reject) => {
    restore = supply(folder, files, reject);
  });
  // 3rd party: npm pyodide
  const started = importRuntime(layout, "pyodide.mjs").then(({ loadPyodide }) =>
    loadPyodide({ indexURL: folder, packageBaseUrl: folder, lockFileContents: layout.lock }),
  );
  // `loadPyodide()` never settles if a file fails it, so each is awaited here too.
  const script = importRuntime(layout, "pyodide.asm.mjs");
  const parts = [files.wheel, files.engine, files.stdlib, script];
  const [pyodide, wheel] = await Promise.all([Promise.race([started, failed]), ...parts]);
  restore();
  onProgress(0.92);
  unpack(pyodide, wheel);
  return pyodide;
}

/**
 * Answers Pyodide's own requests with what has been fetched for it, until the returned function is called.
 * @param {string} folder
 * @param {ReturnType<typeof fetchAhead>} files
 * @param {(error: unknown) => void} onFailure such as too little memory, which Pyodide would only log
 */
function supply(folder, files, onFailure) {
  const { fetch } = self;
  const { instantiateStreaming } = WebAssembly;
  self.fetch = async (resource) =>
    new Response(String(resource) === `${folder}python_stdlib.zip` ? await files.stdlib : null);
  WebAssembly.instantiateStreaming = async (_, imports) => {
    const module = await files.engine;
    const instance = WebAssembly.instantiate(module, imports);
    instance.catch(onFailure);
    return { module, instance: await instance };
  };
  return () => {
    self.fetch = fetch;
    WebAssembly.instantiateStreaming = instantiateStreaming;
  };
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
