// What Back and Forward do besides changing the page: close a dialog, and return to the same place.

/**
 * A dialog gets an entry of its own, with the page's address, for Back to leave. The entry outlives the dialog,
 * since taking it away would race with a link that closed it: it serves the next dialog, and is otherwise skipped.
 * @typedef {{scrollY?: number, forDialogs?: boolean}} Entry
 */

const SCROLL_PAUSE_MS = 200;

/** @returns {Entry} */
const entry = () => history.state ?? {};
const place = () => ({ href: location.href, forDialogs: Boolean(entry().forDialogs) });

let last = place();
let scrollPause = 0;

function keepScroll() {
  if (scrollY !== (entry().scrollY ?? 0)) history.replaceState({ ...entry(), scrollY }, "");
}

/** Where the page was left, if it is being returned to. */
export function keptScroll() {
  return entry().scrollY ?? 0;
}

export function makeBackCloseDialog() {
  keepScroll();
  if (!entry().forDialogs) history.pushState({ ...entry(), forDialogs: true }, "");
  last = place();
}

export function followHistory() {
  // The browser would scroll before the page that is returned to has been drawn.
  history.scrollRestoration = "manual";
  addEventListener("scroll", () => {
    clearTimeout(scrollPause);
    scrollPause = setTimeout(keepScroll, SCROLL_PAUSE_MS);
  });
  addEventListener("click", keepScroll, true);
  addEventListener("popstate", () => {
    clearTimeout(scrollPause);
    const [from, to] = [last, place()];
    last = to;
    const dialogs = [...document.querySelectorAll("dialog[open]")];
    if (from.href !== to.href || from.forDialogs === to.forDialogs) return;
    if (to.forDialogs) return history.forward();
    if (!dialogs.length) return history.back();
    dialogs.at(-1)?.dispatchEvent(new Event("close"));
    if (dialogs.length > 1) makeBackCloseDialog();
  });
}
