// Fetches the large files of the start, with real progress and a named cause for each failure.

/**
 * @typedef {object} Layout
 * @property {string} root
 * @property {string} runtime its folder
 * @property {Record<string, string>} wheels
 * @property {Record<string, number>} sizes of the large files that the start needs
 * @property {import("pyodide").Lockfile} lock
 * @property {boolean} cached whether the service worker holds them
 * @property {boolean} again after a failed start, when the browser's cache may hold the bad file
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
const PROGRESS_INTERVAL_MS = 100;

/**
 * All are asked for at once, and the engine is compiled as it arrives: Pyodide would wait for its own scripts first.
 * @param {Layout} layout
 * @param {(progress: number) => void} onProgress
 */
export function fetchAhead(layout, onProgress) {
  const total = Object.values(layout.sizes).reduce((sum, size) => sum + size);
  let [received, told] = [0, 0];

  /** @param {number} bytes */
  function advance(bytes) {
    received += bytes;
    if (performance.now() - told < PROGRESS_INTERVAL_MS && received < total) return;
    told = performance.now();
    onProgress(Math.min(1, received / total) * DOWNLOAD_SHARE);
  }

  /** @param {Response} response */
  async function count(response) {
    const reader = response.body?.getReader();
    for (let part = await reader?.read(); part?.value; part = await reader?.read())
      advance(part.value.length);
  }

  /** @template T @param {string} name @param {(response: Response) => Promise<T>} read */
  async function load(name, read) {
    const file = name.slice(name.lastIndexOf("/") + 1);
    const missing = () => Promise.reject(new StartFailure("missing", file));
    const response = await fetch(layout.root + name, { cache: layout.again ? "reload" : "default" }).catch(
      missing,
    );
    if (!response.ok) return missing();
    if (file.endsWith(".wasm") && response.headers.get("Content-Type") !== "application/wasm")
      throw new StartFailure("wrong_type", file);
    // Counting copies every byte, which is not worth it for a file that is on the disk already.
    const counted = layout.cached ? undefined : count(response.clone()).catch(missing);
    const [, content] = await Promise.all([counted, read(response)]);
    if (layout.cached) advance(layout.sizes[name]);
    return content;
  }

  return {
    engine: load(`${layout.runtime}pyodide.asm.wasm`, (response) => WebAssembly.compileStreaming(response)),
    stdlib: load(`${layout.runtime}python_stdlib.bin`, ({ body }) =>
      new Response(body?.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer(),
    ),
    wheel: load(layout.wheels.karczma, (response) => response.arrayBuffer()),
  };
}
