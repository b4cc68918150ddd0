// The site's pages, and which of them the address names.
import { build } from "./build.js";
import { routeAmong } from "./first-choices.js";

/**
 * What a page is handed.
 * @template [Kept=unknown]
 * @typedef {object} Page
 * @property {HTMLElement} root empty, and the page's own. What is rendered into it is unmounted on leaving.
 * @property {string} path what follows the route, as `maze` in `#/guide/maze`
 * @property {URLSearchParams} params a link's. They leave the address after the first refresh, so a reload does not replay them.
 * @property {AbortSignal} signal aborted on leaving: give it to listeners, scenes and long calls
 * @property {Kept | undefined} kept what the page last gave to `keep`, on this visit or an earlier one
 * @property {(view: Kept) => void} keep remembers plain data to draw from at once next time
 */

/**
 * `mount` draws at once, without Python. `refresh` asks Python for the truth: when it has started, and again
 * whenever records change behind the page's back (a drop, an undo, another tab, a restarted worker).
 * @typedef {{refresh: () => Promise<unknown>}} Mounted
 *
 * @typedef {object} PageModule
 * @property {(page: Page<any>) => Mounted} mount
 * @property {() => Promise<unknown>} [prepare] fetches what `mount` needs
 * @property {boolean} [fitsScreen] it must not scroll
 * @property {boolean} [usesNumpy] have numpy installed in the background
 * @property {string[]} [follows] other tools whose records it shows
 *
 * @typedef {object} Tool
 * @property {"table" | "games"} [room] with none, it is not in the top bar, and in the hall only when it has a summary
 * @property {number} order in the top bar and the hall
 * @property {string} picture
 * @property {() => Promise<PageModule>} page
 * @property {() => Promise<{vignette: () => import("preact").ComponentChildren}>} [vignette] its scene in the hall, in place of its picture
 */

export function currentRoute() {
  return routeAmong(build.pages);
}

export function currentPath() {
  return /^#\/\w+\/([^?]*)/.exec(location.hash)?.[1] ?? "";
}
