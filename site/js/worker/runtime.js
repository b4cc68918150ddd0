// Starts Pyodide.
import { unpackStored } from "./archive.js";
import { fetchAhead, StartFailure } from "./downloads.js";

/** @typedef {import("./downloads.js").Layout} Layout @typedef {import("pyodide").PyodideAPI} Pyodide */

const WASM_PAGE_BYTES = 65_536;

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
 * @param {{_makeSnapshot?: boolean, _loadSnapshot?: Promise<ArrayBuffer>}} [options] for `loadPyodide`
 * @returns {Promise<Pyodide>}
 */
export async function startPython(layout, onProgress, options = {}) {
  const folder = layout.root + layout.runtime;
  const files = fetchAhead(layout, onProgress);
  let restore = () => {};
  const failed = new Promise((_, reject) => {
    restore = supply(folder, files, reject, options._loadSnapshot);
  });
  // 3rd party: npm pyodide. Its `.mjs` files are shipped as `.js`, for which every host has a type.
  const scripts = Promise.all([importRuntime(layout, "pyodide.js"), importRuntime(layout, "pyodide.asm.js")]);
  const started = scripts.then(([{ loadPyodide }, { default: createPyodideModule }]) =>
    loadPyodide({
      indexURL: folder,
      packageBaseUrl: folder,
      lockFileContents: layout.lock,
      createPyodideModule,
      ...options,
    }),
  );
  // `loadPyodide()` never settles if a file fails it, so each is awaited here too.
  const [pyodide, wheel] = await Promise.all([
    Promise.race([started, failed]),
    files.wheel,
    files.engine,
    files.stdlib,
  ]);
  restore();
  onProgress(0.92);
  unpackStored(pyodide, wheel);
  return pyodide;
}

/**
 * Answers Pyodide's own requests with what has been fetched for it, until the returned function is called.
 * @param {string} folder
 * @param {ReturnType<typeof fetchAhead>} files
 * @param {(error: unknown) => void} onFailure such as too little memory, which Pyodide would only log
 * @param {Promise<ArrayBuffer>} [snapshot]
 */
function supply(folder, files, onFailure, snapshot) {
  const { fetch } = self;
  const { instantiateStreaming } = WebAssembly;
  self.fetch = async (resource) =>
    new Response(String(resource) === `${folder}python_stdlib.zip` ? await files.stdlib : null);
  WebAssembly.instantiateStreaming = async (_, imports) => {
    const module = await files.engine;
    const instance = WebAssembly.instantiate(module, imports).then(async (made) => {
      // Pyodide copies a snapshot into the memory that it starts with, which ours has outgrown.
      const memory = /** @type {WebAssembly.Memory} */ (made.exports.memory);
      const lacking = ((await snapshot)?.byteLength ?? 0) - memory.buffer.byteLength;
      if (lacking > 0) memory.grow(Math.ceil(lacking / WASM_PAGE_BYTES));
      return made;
    });
    instance.catch(onFailure);
    return { module, instance: await instance };
  };
  return () => {
    self.fetch = fetch;
    WebAssembly.instantiateStreaming = instantiateStreaming;
  };
}
