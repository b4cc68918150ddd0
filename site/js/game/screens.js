// A game's page with several screens under its route. All but the main one are fetched when they are opened.
import { currentPath } from "../shell/routes.js";

/** @typedef {Pick<import("../shell/routes.js").PageModule, "mount">} Screen */

/**
 * Each screen is handed the rest of the path, and keeps a last view of its own.
 * @param {Screen} main @param {Record<string, () => Promise<Screen>>} others by the first part of the path
 */
export function screens(main, others) {
  /** @type {Map<string, Screen>} */
  const fetched = new Map();
  return {
    async prepare() {
      const [name] = currentPath().split("/");
      if (Object.hasOwn(others, name)) fetched.set(name, await others[name]());
    },
    /** @param {import("../shell/routes.js").Page<Record<string, unknown>>} page */
    mount(page) {
      const [first, ...rest] = page.path.split("/");
      const name = fetched.has(first) ? first : "main";
      const keep = (/** @type {unknown} */ view) => page.keep({ ...page.kept, [name]: view });
      return (fetched.get(name) ?? main).mount({
        ...page,
        path: rest.join("/"),
        kept: page.kept?.[name],
        keep,
      });
    },
  };
}
