// The book's own page. `#/book/skills/Tropienie?for=<person>` opens an entry.
import { render } from "preact";
import { t } from "../shell/i18n.js";
import { icon } from "../shell/ui/icons.js";
import { Book, bookmark } from "./book.js";
import { COVERS } from "./shelves.js";

export const fitsScreen = true;
export const follows = ["fight", "npc"];

/** @param {string} path */
function entryAt(path) {
  const [shelf, key = ""] = path.split("/");
  if (!Object.hasOwn(COVERS, shelf)) return undefined;
  // It reads a broken escape as it stands, where `decodeURIComponent` would throw.
  return { shelf, key: new URLSearchParams(`key=${key}`).get("key") ?? "" };
}

/** @type {import("../fight/bestiary/creature-page.js").Foot} */
const toFight = () => (
  <div class="bs-joining">
    <a class="button primary" href="#/fight/bestiary">
      {icon("gi:crossed-swords")} {t("book.to_fight")}
    </a>
  </div>
);

/** @param {import("../shell/routes.js").Page<import("./book.js").Bookmark>} page */
export function mount({ root, path, params, kept, keep }) {
  Object.assign(bookmark, kept, { person: params.get("for") ?? kept?.person ?? "" });
  const named = entryAt(path);
  if (named && (params.has("for") || named.shelf !== bookmark.shelf || named.key !== bookmark.key)) {
    const search = { shelf: named.shelf, text: "", tags: [] };
    Object.assign(bookmark, named, { search, reading: true });
  }
  const onTurn = () => {
    keep({ ...bookmark });
    const address = bookmark.key ? `#/book/${bookmark.shelf}/${encodeURIComponent(bookmark.key)}` : "#/book";
    if (address !== location.hash) history.replaceState(null, "", address);
  };
  render(
    <div class="parchment">
      <h1 class="visually-hidden">{t("nav.book")}</h1>
      <Book foot={toFight} onTurn={onTurn} />
    </div>,
    root,
  );
  return { refresh: async () => undefined };
}
