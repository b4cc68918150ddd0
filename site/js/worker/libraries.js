// Gives a running Pyodide the libraries that it starts without.
import { unpackStored } from "./archive.js";
import { gunzip } from "./downloads.js";

/** @typedef {import("pyodide").PyodideAPI} Pyodide @typedef {import("./downloads.js").Layout} Layout */

/** @param {Pyodide} pyodide @param {Layout} layout @param {string[]} names of archives */
async function unpack(pyodide, layout, names) {
  const download = async (/** @type {string} */ name) => {
    const response = await fetch(layout.root + name);
    if (!response.ok) throw new Error(`${name}: ${response.status}`);
    return gunzip(response);
  };
  for (const archive of await Promise.all(names.map(download))) unpackStored(pyodide, archive);
  pyodide.runPython("import sys; sys.path_importer_cache.clear()");
}

/** @param {Pyodide} pyodide @param {Layout} layout */
function installChardet(pyodide, layout) {
  // 3rd party: PyPI chardet
  return unpack(pyodide, layout, [layout.wheels.chardet]);
}

function letRequestsIn() {
  return new Promise((resolve) => setTimeout(resolve));
}

/** Awaits between its steps, so that requests are still answered meanwhile. @param {Pyodide} pyodide @param {Layout} layout */
async function installNumpy(pyodide, layout) {
  // A request must find no numpy at all, rather than files whose libraries are not loaded yet.
  pyodide.runPython("import sys; sys.modules['numpy'] = None");
  // 3rd party: PyPI micropip, numpy
  await unpack(pyodide, layout, [`${layout.runtime}python_stdlib_more.bin`, layout.wheels.micropip]);
  pyodide.runPython("import importlib.metadata");
  await letRequestsIn();
  const url = JSON.stringify(layout.root + layout.wheels.numpy);
  await pyodide.runPythonAsync(`import micropip; await micropip.install(${url}, deps=False)`);
  await letRequestsIn();
  pyodide.runPython("del sys.modules['numpy']; import numpy");
}

/** @type {Record<string, (pyodide: Pyodide, layout: Layout) => Promise<void>>} */
export const INSTALLERS = { numpy: installNumpy, chardet: installChardet };
