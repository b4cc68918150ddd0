// `#/maze` is the match. Its other screens, such as `#/maze/review/…`, are fetched when they are opened.
import { currentPath } from "../shell/routes.js";
import * as match from "./match/page.js";

/** @typedef {Pick<import("../shell/routes.js").PageModule, "mount">} Screen */

export const fitsScreen = true;

/** By the first part of the path. @type {Map<string, () => Promise<Screen>>} */
const SCREENS = new Map(
  Object.entries({
    review: () => import("./review/page.js"),
    puzzles: () => import("./puzzles/page.js"),
  }),
);
/** @type {Map<string, Screen | undefined>} */
const fetched = new Map();

export async function prepare() {
  const [name] = currentPath().split("/");
  if (!fetched.has(name)) fetched.set(name, await SCREENS.get(name)?.());
}

/** Each screen is handed the rest of the path, and keeps a view of its own. @param {import("../shell/routes.js").Page<Record<string, unknown>>} page */
export function mount(page) {
  const [first, ...rest] = page.path.split("/");
  const name = fetched.get(first) ? first : "match";
  /** @type {Screen} */
  const screen = fetched.get(first) ?? match;
  const keep = (/** @type {unknown} */ view) => page.keep({ ...page.kept, [name]: view });
  return screen.mount({ ...page, path: rest.join("/"), kept: page.kept?.[name], keep });
}
