// The bestiary's contents: its filters, and a tile for each creature.
import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../../shell/i18n.js";
import { icon } from "../../shell/ui/icons.js";
import { button, iconButton } from "../../shell/ui/widgets.js";
import { select, typedText } from "./controls.js";
import { portrait } from "./portrait.js";

/** @typedef {{text: string, kind: string, habitat: string}} Filter @typedef {Py.fight.BestiaryLine} Line */

/** @type {Filter} */
export const NO_FILTER = { text: "", kind: "", habitat: "" };
const EVERYWHERE = "wszędzie";

/** @param {string} text */
const plain = (text) => text.toLowerCase().normalize("NFD").replace(/\p{M}/gu, "").replaceAll("ł", "l");

/** @param {Line} line */
const sectionOf = (line) => (line.own ? "own" : line.kind);

/** In the order of the sections. @param {Line[]} lines @param {Filter} filter */
export function filtered(lines, { text, kind, habitat }) {
  const words = plain(text).split(/\s+/);
  const sections = [...new Set(lines.map(sectionOf))];
  return lines
    .filter((line) => !kind || kind === line.kind || kind === sectionOf(line))
    .filter((line) => !habitat || line.habitat === habitat || line.habitat === EVERYWHERE)
    .filter((line) => words.every((word) => plain(`${line.name} ${line.alias}`).includes(word)))
    .sort((one, other) => sections.indexOf(sectionOf(one)) - sections.indexOf(sectionOf(other)));
}

/** Arrows move among the tiles, which are one stop for Tab. @param {KeyboardEvent} event */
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
 * @param {{contents: Py.fight.BestiaryContents, lines: Line[], filter: Filter, chosen: string, reading: boolean,
 *   onFilter: (filter: Filter) => void, onOpen: (key: string) => void}} props
 */
export function Contents({ contents, lines, filter, chosen, reading, onFilter, onOpen }) {
  const list = useRef(/** @type {HTMLDivElement | null} */ (null));
  const wasReading = useRef(reading);
  useLayoutEffect(() => {
    const tile = /** @type {HTMLElement | null | undefined} */ (
      list.current?.querySelector("[aria-current]")
    );
    tile?.scrollIntoView({ block: "nearest" });
    if (wasReading.current && !reading) tile?.focus();
    wasReading.current = reading;
  }, [chosen, reading, contents]);

  const tabStop = lines.find(({ key }) => key === chosen) ?? lines[0];
  const tile = (/** @type {Line} */ line) => (
    <button
      key={line.key}
      type="button"
      class="bs-tile"
      tabindex={line === tabStop ? 0 : -1}
      aria-current={line.key === chosen || undefined}
      onClick={() => onOpen(line.key)}
    >
      {portrait(line)}
      <span>{line.name}</span>
    </button>
  );
  const section = (/** @type {string} */ name) => (
    <section key={name}>
      <h3>{t(`bestiary.kinds.${name}`)}</h3>
      <div class="bs-tiles">{lines.filter((line) => sectionOf(line) === name).map(tile)}</div>
    </section>
  );
  const nothing = (
    <div class="bs-waiting">
      {icon("gi:spider-web")}
      <p>{t("bestiary.none")}</p>
      {button(t("bestiary.show_all"), () => onFilter(NO_FILTER))}
    </div>
  );
  const kinds = [...new Set(contents.lines.map(sectionOf))].map((kind) => [
    kind,
    t(`bestiary.kinds.${kind}`),
  ]);
  const habitats = contents.options.habitat
    .filter((habitat) => habitat && habitat !== EVERYWHERE)
    .map((habitat) => [habitat, t(`bestiary.habitat.${habitat}`)]);
  return (
    <div class="bs-contents">
      <div class="bs-filters" role="search">
        <input
          type="search"
          value={filter.text}
          placeholder={t("bestiary.search")}
          aria-label={t("bestiary.search")}
          onInput={(/** @type {Event} */ event) => onFilter({ ...filter, text: typedText(event) })}
          onKeyDown={(/** @type {KeyboardEvent} */ { key }) =>
            key === "Enter" && lines.length && onOpen(lines[0].key)
          }
        />
        {iconButton(
          "gi:rolling-dices",
          t("bestiary.random"),
          () => lines.length && onOpen(lines[Math.floor(Math.random() * lines.length)].key),
        )}
        {select(
          [["", t("bestiary.any_kind")], ...kinds],
          filter.kind,
          (kind) => onFilter({ ...filter, kind }),
          {
            "aria-label": t("bestiary.column.category"),
          },
        )}
        {select(
          [["", t("bestiary.any_habitat")], ...habitats],
          filter.habitat,
          (habitat) => onFilter({ ...filter, habitat }),
          { "aria-label": t("bestiary.column.habitat") },
        )}
      </div>
      <p class="visually-hidden" role="status">
        {t("bestiary.found", { count: lines.length })}
      </p>
      <div class="bs-list" ref={list} onKeyDown={moveFocus}>
        {lines.length ? [...new Set(lines.map(sectionOf))].map(section) : nothing}
      </div>
    </div>
  );
}
