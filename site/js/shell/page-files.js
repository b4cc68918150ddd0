// Fetches a page's scripts and style sheet, all at once, when it is first opened.
import { addLink } from "./add-link.js";
import { appUrl, build } from "./build.js";
import { TOOLS } from "./tool-list.js";

/** @type {Record<string, () => Promise<import("./routes.js").PageModule>>} */
const PAGES = {
  hall: () => import("../hall/page.js"),
  guide: () => import("../guide/page.js"),
  about: () => import("../about/page.js"),
  screen: () => import("../screen/page.js"),
  ...Object.fromEntries(TOOLS.map(({ route, page }) => [route, page])),
};

/** @type {Map<string, {sheet: HTMLLinkElement, loaded: Promise<import("./routes.js").PageModule>}>} */
const pages = new Map();

/** @param {string} route */
function startLoading(route) {
  for (const name of build.pages[route]) addLink({ rel: "modulepreload", href: appUrl + name });
  const sheet = addLink({ rel: "stylesheet", href: `${appUrl}${route}.css`, media: "not all" });
  const styled = new Promise((resolve, reject) => {
    sheet.onload = resolve;
    sheet.onerror = reject;
  });
  const loaded = Promise.all([PAGES[route](), styled]).then(([module]) => module);
  pages.set(route, { sheet, loaded });
  return loaded;
}

/** A module is asked for only once, since even a repeated `import()` waits behind a frame. @param {string} route */
export function loadPage(route) {
  return pages.get(route)?.loaded ?? startLoading(route);
}

/** Only the open page's rules apply. @param {string} route */
export function applyStyles(route) {
  for (const [name, { sheet }] of pages) sheet.media = name === route ? "all" : "not all";
}
