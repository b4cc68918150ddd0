// The book's left leaf: its search, its shelves and what is found on them.
import { useLayoutEffect, useRef } from "preact/hooks";
import { formatNumber, t } from "../shell/i18n.js";
import { icon } from "../shell/ui/icons.js";
import { button, iconButton, segmented, select, textBox } from "../shell/ui/widgets.js";
import { COVERS, distanceFrom, found, medallion } from "./shelves.js";

/** @typedef {import("./shelves.js").Line} Line @typedef {import("./shelves.js").Search} Search */

const FEW = 5;

/** What the list shows: a whole shelf, or the nearest few from each. @param {import("./shelves.js").Shelf[]} shelves @param {Search} search */
export function listed(shelves, search) {
  if (search.shelf)
    return shelves.flatMap((shelf) => (shelf.name === search.shelf ? found(shelf, search) : []));
  if (!search.text.trim()) return [];
  const distance = distanceFrom(search.text);
  return shelves
    .map((shelf) =>
      found(shelf, search)
        .sort((one, other) => distance(one) - distance(other))
        .slice(0, FEW),
    )
    .filter((lines) => lines.length)
    .sort(([one], [other]) => distance(one) - distance(other))
    .flat();
}

/** Arrows move among the lines, which are one stop for Tab. @param {KeyboardEvent} event */
function moveFocus(event) {
  const tiles = [.../** @type {HTMLElement} */ (event.currentTarget).querySelectorAll("button")];
  const from = /** @type {HTMLButtonElement} */ (event.target);
  const [place, left] = [tiles.indexOf(from), from.offsetLeft];
  const next = {
    ArrowLeft: () => tiles[place - 1],
    ArrowRight: () => tiles[place + 1],
    ArrowUp: () => tiles.findLast((tile) => tile.offsetTop < from.offsetTop && tile.offsetLeft <= left),
    ArrowDown: () =>
      tiles.find((tile) => tile.offsetTop > from.offsetTop && tile.offsetLeft >= left) ?? tiles.at(-1),
  }[event.key];
  if (!next) return;
  event.preventDefault();
  next()?.focus();
}

/**
 * @param {{shelves: import("./shelves.js").Shelf[], lines: Line[], search: Search, chosen?: Line, reading: boolean,
 *   onSearch: (search: Search) => void, onOpen: (line: Line) => void, onTypeIn: () => void}} props
 */
export function Contents({ shelves, lines, search, chosen, reading, onSearch, onOpen, onTypeIn }) {
  const list = useRef(/** @type {HTMLDivElement | null} */ (null));
  const wasReading = useRef(reading);
  useLayoutEffect(() => list.current?.scrollTo(0, 0), [search]);
  useLayoutEffect(() => {
    const tile = /** @type {HTMLElement | null | undefined} */ (
      list.current?.querySelector("[aria-current]")
    );
    tile?.scrollIntoView({ block: "nearest" });
    if (wasReading.current && !reading) tile?.focus();
    wasReading.current = reading;
  }, [chosen, reading]);

  const counts = Object.fromEntries(shelves.map((shelf) => [shelf.name, found(shelf, search).length]));
  const toShelf = (/** @type {string} */ shelf) => onSearch({ ...search, shelf, tags: [] });
  const tabStop = chosen && lines.includes(chosen) ? chosen : lines[0];
  const tile = (/** @type {Line} */ line) => (
    <button
      key={line.key}
      type="button"
      class={line.creature ? "bk-tile" : "bk-line"}
      tabindex={line === tabStop ? 0 : -1}
      aria-current={line === chosen || undefined}
      onClick={() => onOpen(line)}
    >
      {line.creature && medallion(line)}
      <span>{line.name}</span>
      {!line.creature && <small>{search.shelf ? line.note : line.section || line.note}</small>}
    </button>
  );
  const sectionOf = (/** @type {Line} */ line) =>
    search.shelf ? line.section : t(`book.shelf.${line.shelf}`);
  const section = (/** @type {string} */ name) => {
    const own = lines.filter((line) => sectionOf(line) === name);
    const { shelf, creature } = own[0];
    const more = search.shelf ? 0 : counts[shelf] - own.length;
    return (
      <section key={name}>
        {name && <h3>{name}</h3>}
        <div class={creature ? "bk-tiles" : "bk-lines"}>{own.map(tile)}</div>
        {more > 0 && button(t("book.more", { count: more }), () => toShelf(shelf), { class: "small quiet" })}
      </section>
    );
  };
  const covers = shelves.map(({ name }) => (
    <button key={name} type="button" class="bk-cover" onClick={() => toShelf(name)}>
      {medallion({ shelf: name })}
      <span>
        <b>{t(`book.shelf.${name}`)}</b> {t(`book.about.${name}`)}
      </span>
      <small>{formatNumber(counts[name])}</small>
    </button>
  ));
  const isElsewhere = Object.values(counts).some(Boolean) && search.text.trim() && !search.tags.some(Boolean);
  const nothing = (
    <div class="bk-waiting">
      {icon("gi:spider-web")}
      <p>{t("book.none")}</p>
      {isElsewhere
        ? button(t("book.search_all"), () => toShelf(""))
        : button(t("book.show_all"), () => onSearch({ ...search, text: "", tags: [] }))}
    </div>
  );
  const tabs = ["", ...Object.keys(COVERS)].map((value) => ({
    value,
    label: [icon(COVERS[value]?.[0] ?? "gi:bookshelf"), <span>{t(`book.shelf.${value || "all"}`)}</span>],
  }));
  const filters = (shelves.find(({ name }) => name === search.shelf)?.filters ?? []).map(
    ({ label, any, options }, place) =>
      select(
        [["", any], ...options],
        search.tags[place] ?? "",
        (tag) => onSearch({ ...search, tags: Object.assign(["", ""], search.tags, { [place]: tag }) }),
        { key: label, "aria-label": label },
      ),
  );
  const isClosed = !search.shelf && !search.text.trim();
  const contents = isClosed
    ? covers
    : lines.length
      ? [...new Set(lines.map(sectionOf))].map(section)
      : nothing;
  const waiting = <p class="bk-waiting">{t("book.loading")}</p>;
  const anyLine = () => {
    const among = isClosed ? shelves.flatMap((shelf) => shelf.lines) : lines;
    if (among.length) onOpen(among[Math.floor(Math.random() * among.length)]);
  };
  const searchBox = textBox(search.text, (text) => onSearch({ ...search, text }), {
    type: "search",
    placeholder: t("book.search"),
    "aria-label": t("book.search"),
    onKeyDown: (/** @type {KeyboardEvent} */ { key }) => key === "Enter" && lines.length && onOpen(lines[0]),
  });
  return (
    <div class="bk-contents">
      <div class="bk-search stack" role="search">
        <div class="beside">
          {searchBox}
          {iconButton("gi:rolling-dices", t("book.random"), anyLine)}
        </div>
        {segmented(t("book.shelves"), tabs, search.shelf, toShelf, { hideLegend: true })}
        {filters.length > 0 && (
          <div class="beside">
            {filters}
            {search.shelf === "creatures" && iconButton("plus", t("bestiary.type_in"), onTypeIn)}
          </div>
        )}
      </div>
      <p class="visually-hidden" role="status">
        {!isClosed && shelves.length > 0 && t("book.found", { count: lines.length })}
      </p>
      <div class="bk-list" ref={list} onKeyDown={moveFocus}>
        {shelves.length ? contents : waiting}
      </div>
    </div>
  );
}
