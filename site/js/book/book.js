// The book, open: its contents on the left, and an entry on the right.
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { CreaturePage } from "../fight/bestiary/creature-page.js";
import { openEditor, resumeEditing } from "../fight/bestiary/editor.js";
import { t } from "../shell/i18n.js";
import { call } from "../shell/python/rpc.js";
import { useCall } from "../shell/python/use-call.js";
import { report } from "../shell/ui/toast.js";
import { button, iconButton } from "../shell/ui/widgets.js";
import { Contents, listed } from "./contents.js";
import { Entry, frontispiece } from "./entry.js";
import { allShelves } from "./shelves.js";

/**
 * Where it is open. A narrow screen shows the entry only while `reading`.
 * @typedef {{search: import("./shelves.js").Search, shelf: string, key: string, person: string, reading: boolean}} Bookmark
 */

/** It opens where it was closed, on its own page and over a fight alike. @type {Bookmark} */
export const bookmark = {
  search: { shelf: "", text: "", tags: [] },
  shelf: "",
  key: "",
  person: "",
  reading: false,
};

/** @param {{foot: import("../fight/bestiary/creature-page.js").Foot, onTurn?: () => void}} props `foot` goes under a creature */
export function Book({ foot, onTurn }) {
  const [bestiary, askAgain] = useCall(() => call("fight.bestiary.pages.contents"));
  const [others, setOthers] = useState(/** @type {Py.book.BookShelf[] | undefined} */ (undefined));
  useEffect(() => void call("book.index.shelves").then(setOthers, report), []);
  const shelves = useMemo(() => (bestiary && others ? allShelves(bestiary, others) : []), [bestiary, others]);
  const [, redraw] = useState({});
  const turn = (/** @type {Partial<Bookmark>} */ change) => {
    redraw({ ...Object.assign(bookmark, change) });
    onTurn?.();
  };
  const open = (/** @type {{shelf: string, key: string}} */ { shelf, key }) =>
    turn({ shelf, key, reading: true });
  const onSaved = (/** @type {string} */ key) => {
    turn({ search: { shelf: "creatures", text: "", tags: [] } });
    open({ shelf: "creatures", key });
    askAgain();
  };
  useEffect(() => resumeEditing(onSaved), []);

  const leaf = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => {
    // On a narrow screen the line that had the focus is gone.
    const focused = /** @type {HTMLElement | null} */ (document.activeElement);
    if (bookmark.reading && !focused?.offsetParent) leaf.current?.querySelector("h3")?.focus();
  }, [bookmark.reading, shelves.length]);

  const lines = listed(shelves, bookmark.search);
  const line = shelves
    .find(({ name }) => name === bookmark.shelf)
    ?.lines.find(({ key }) => key === bookmark.key);
  const reading = bookmark.reading && Boolean(line);
  const step = (/** @type {number} */ by) => () => {
    const next = lines.at(line && lines.includes(line) ? (lines.indexOf(line) + by) % lines.length : 0);
    if (next) open(next);
  };
  return (
    <div class={`bk-book ${reading ? "reading" : ""}`}>
      <Contents
        shelves={shelves}
        lines={lines}
        search={bookmark.search}
        chosen={line}
        reading={reading}
        onSearch={(search) => turn({ search })}
        onOpen={open}
        onTypeIn={() => openEditor("", true, onSaved)}
      />
      <article class="bk-leaf flex-column" ref={leaf}>
        {line && (
          <div class="bk-leafing">
            {button(t("book.back"), () => turn({ reading: false }), {
              class: "small quiet bk-back",
              icon: "menu",
            })}
            {lines.length > 1 && [
              iconButton("left", t("book.previous"), step(-1)),
              iconButton("right", t("book.next"), step(1)),
            ]}
          </div>
        )}
        {!line ? (
          frontispiece()
        ) : line.creature && bestiary ? (
          <CreaturePage
            contents={bestiary}
            line={line.creature}
            foot={foot}
            onSaved={onSaved}
            onRemoved={askAgain}
          />
        ) : (
          <Entry line={line} person={bookmark.person} onPerson={(person) => turn({ person })} />
        )}
      </article>
    </div>
  );
}
