// Fetches the large files of the start, with real progress and a named cause for each failure.

/**
 * @typedef {object} Layout
 * @property {string} root
 * @property {string} id the build's
 * @property {string} runtime its folder
 * @property {Record<string, string>} wheels
 * @property {Record<string, number>} sizes of the large files that the start needs
 * @property {import("pyodide").Lockfile} lock
 * @property {boolean} cached whether the service worker holds them
 * @property {boolean} again after a failed start, when the browser's cache may hold the bad file
 */

export class StartFailure extends Error {
  /** @param {"missing" | "cut_short" | "wrong_type" | "broken"} reason @param {string} detail */
  constructor(reason, detail) {
    super(detail);
    this.reason = reason;
  }
}

/** The bar's last part stands for starting Python, once all is fetched. */
const DOWNLOAD_SHARE = 0.8;
const PROGRESS_INTERVAL_MS = 100;
/** The first bytes of WebAssembly and of gzip. A host's error page begins otherwise. */
const FIRST_BYTES = [0x00, 0x1f];

/** @param {Response} response */
export function gunzip({ body }) {
  return new Response(body?.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}

/**
 * They are asked for early, and the engine is compiled as it arrives: Pyodide would wait for its own scripts first.
 * @param {Layout} layout
 * @param {(progress: number) => void} onProgress
 */
export function fetchAhead(layout, onProgress) {
  // While Python starts, the global one answers only Pyodide.
  const { fetch } = self;
  const total = Object.values(layout.sizes).reduce((sum, size) => sum + size);
  let [received, told] = [0, 0];

  /** @param {number} bytes */
  function advance(bytes) {
    received += bytes;
    if (performance.now() - told < PROGRESS_INTERVAL_MS && received < total) return;
    told = performance.now();
    onProgress(Math.min(1, received / total) * DOWNLOAD_SHARE);
  }

  /** @param {Response} response @param {number} size @returns {Promise<boolean>} whether it broke off */
  async function count(response, size) {
    const reader = response.body?.getReader();
    let [length, first] = [0, -1];
    for (let part = await reader?.read(); part?.value; part = await reader?.read()) {
      if (!length) first = part.value[0];
      length += part.value.length;
      advance(part.value.length);
    }
    return length < size && FIRST_BYTES.includes(first);
  }

  /** @template T @param {string} name @param {(response: Response) => Promise<T>} read */
  async function load(name, read) {
    const file = name.slice(name.lastIndexOf("/") + 1);
    const response = await fetch(layout.root + name, { cache: layout.again ? "reload" : "default" }).catch(
      () => undefined,
    );
    if (!response?.ok) throw new StartFailure("missing", file);
    if (file.endsWith(".wasm") && response.headers.get("Content-Type") !== "application/wasm")
      throw new StartFailure("wrong_type", file);
    // Counting copies every byte, which is not worth it for a file that is on the disk already.
    const brokeOff = !layout.cached && count(response.clone(), layout.sizes[name]).catch(() => true);
    const content = await read(response).catch(async (error) => {
      throw (await brokeOff) ? new StartFailure("cut_short", file) : error;
    });
    if (layout.cached) advance(layout.sizes[name]);
    return content;
  }

  const engine = load(`${layout.runtime}pyodide.asm.wasm`, (response) =>
    WebAssembly.compileStreaming(response),
  );
  const stdlib = load(`${layout.runtime}python_stdlib.bin`, gunzip);
  // Python starts without our wheel, so on a slow line that comes while it does.
  const wheel = (layout.cached ? Promise.resolve() : engine).then(() => load(layout.wheels.karczma, gunzip));
  return { engine, stdlib, wheel };
}
