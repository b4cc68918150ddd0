// Runs from the HTML itself, and asks for the page's files and words together with the shell's.
// Nothing depends on it: the shell asks for them too, a round trip later.
import { SETTINGS_KEY } from "generated/shell";
import { addLink } from "./add-link.js";
import { languageFor, routeAmong, settingsFrom } from "./first-choices.js";
import { RECORD, readItem } from "./storage/browser.js";

/** @type {typeof import("./build.js").build} */
const { app, pages } = JSON.parse(document.documentElement.dataset.build ?? "{}");
const route = routeAmong(pages);

for (const name of pages[route]) addLink({ rel: "modulepreload", href: app + name });
addLink({ rel: "preload", as: "style", href: `${app}${route}.css` });
// Last, since the first read of storage waits for all of it to be loaded.
const language = languageFor(settingsFrom(readItem(RECORD + SETTINGS_KEY)));
addLink({ rel: "preload", as: "fetch", crossOrigin: "anonymous", href: `${app}messages.${language}.json` });
