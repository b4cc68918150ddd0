// The book's shelves and their lines, and the search through them.
import { portrait } from "../fight/bestiary/portrait.js";
import { t } from "../shell/i18n.js";
import { icon } from "../shell/ui/icons.js";

/**
 * @typedef {Py.book.BookLine & {shelf: string, words: string, creature?: Py.fight.BestiaryLine}} Line
 * @typedef {{name: string, filters: Py.book.BookFilter[], lines: Line[]}} Shelf
 * @typedef {{shelf: string, text: string, tags: string[]}} Search a blank shelf is all of them
 */

/** @type {Record<string, [picture: string, colour: string]>} */
export const COVERS = {
  creatures: ["gi:dragon-head", "var(--red-6)"],
  spells: ["gi:spell-book", "var(--violet-4)"],
  skills: ["gi:lockpicks", "var(--blue-5)"],
  gear: ["gi:sword-brandish", "var(--stone-4)"],
  goods: ["gi:swap-bag", "var(--green-5)"],
};
const EVERYWHERE = "wszędzie";

/** @param {string} text */
const plain = (text) => text.toLowerCase().normalize("NFD").replace(/\p{M}/gu, "").replaceAll("ł", "l");

/** @param {Py.fight.BestiaryContents} contents */
function creatureShelf({ lines, options }) {
  const sectionOf = (/** @type {Py.fight.BestiaryLine} */ line) => (line.own ? "own" : line.kind);
  const kinds = [...new Set(lines.map(sectionOf))];
  const habitats = options.habitat.filter((habitat) => habitat && habitat !== EVERYWHERE);
  /** @param {string} column @param {string} any @param {string[]} tags @param {string} stem @returns {Py.book.BookFilter} */
  const filter = (column, any, tags, stem) => ({
    label: t(`bestiary.column.${column}`),
    any: t(`bestiary.any_${any}`),
    options: tags.map((tag) => [tag, t(`bestiary.${stem}.${tag}`)]),
  });
  return {
    name: "creatures",
    filters: [filter("category", "kind", kinds, "kinds"), filter("habitat", "habitat", habitats, "habitat")],
    lines: kinds.flatMap((kind) =>
      lines
        .filter((line) => sectionOf(line) === kind)
        .map((creature) => ({
          key: creature.key,
          name: creature.name,
          alias: creature.alias,
          section: t(`bestiary.kinds.${kind}`),
          note: "",
          tags: [kind, creature.kind, ...(creature.habitat === EVERYWHERE ? habitats : [creature.habitat])],
          creature,
        })),
    ),
  };
}

/** @param {Py.fight.BestiaryContents} bestiary @param {Py.book.BookShelf[]} others @returns {Shelf[]} */
export function allShelves(bestiary, others) {
  return [creatureShelf(bestiary), ...others].map((shelf) => ({
    ...shelf,
    lines: shelf.lines.map((line) => ({
      ...line,
      shelf: shelf.name,
      words: plain(`${line.name} ${line.alias}`),
    })),
  }));
}

/** Every word must be in one of its two names. Tags narrow only the open shelf. @param {Shelf} shelf @param {Search} search */
export function found({ name, lines }, { shelf, text, tags }) {
  const words = plain(text).split(/\s+/);
  const wanted = name === shelf ? tags.filter(Boolean) : [];
  return lines.filter(
    (line) =>
      words.every((word) => line.words.includes(word)) && wanted.every((tag) => line.tags.includes(tag)),
  );
}

/** A name with a word that begins so is nearer than any other, and then the shorter is. @param {string} text */
export function distanceFrom(text) {
  const start = ` ${plain(text).trim()}`;
  return (/** @type {Line} */ { words, name }) => (` ${words}`.includes(start) ? 0 : 1000) + name.length;
}

/** @param {Pick<Line, "shelf" | "creature">} line */
export function medallion({ shelf, creature }) {
  if (creature) return portrait(creature);
  const [picture, colour] = COVERS[shelf];
  return (
    <span class="bs-portrait centred" style={{ "--ground": colour }}>
      {icon(picture)}
    </span>
  );
}
