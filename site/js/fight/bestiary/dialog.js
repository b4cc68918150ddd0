// The bestiary as an open book: its contents on the left, a creature's page on the right.
import { useEffect, useState } from "preact/hooks";
import { t } from "../../shell/i18n.js";
import { call } from "../../shell/python/rpc.js";
import { useCall } from "../../shell/python/use-call.js";
import { DialogFrame, showDialog } from "../../shell/ui/dialog.js";
import { Contents, filtered, NO_FILTER } from "./contents.js";
import { CreaturePage } from "./creature-page.js";
import { resumeEditing } from "./editor.js";

/** @typedef {import("../../game/session.js").GameSession<Py.fight.PageView, Py.fight.LineView>["send"]} Send */

// The book opens where it was closed.
const bookmark = { key: "Wilk leśny", filter: NO_FILTER };

/** @param {{side: number, send: Send, close: () => void}} props */
function Bestiary({ side, send, close }) {
  const [contents, askAgain] = useCall(() => call("fight.bestiary.pages.contents"));
  const [, redraw] = useState({});
  // A narrow screen shows one half of the book at a time.
  const [reading, setReading] = useState(false);
  const turn = (/** @type {Partial<typeof bookmark>} */ change) =>
    redraw({ ...Object.assign(bookmark, change) });
  const open = (/** @type {string} */ key) => {
    turn({ key });
    setReading(true);
  };
  const onSaved = (/** @type {string} */ key) => {
    turn({ filter: NO_FILTER });
    open(key);
    askAgain();
  };
  useEffect(() => resumeEditing(onSaved), []);

  const frame = { title: t("bestiary.title") };
  if (!contents)
    return (
      <DialogFrame {...frame}>
        <p class="bs-waiting" role="status">
          {t("bestiary.loading")}
        </p>
      </DialogFrame>
    );
  const lines = filtered(contents.lines, bookmark.filter);
  const line = contents.lines.find(({ key }) => key === bookmark.key) ?? lines[0] ?? contents.lines[0];
  const leaf = (/** @type {number} */ step) => {
    const next = lines.at(lines.includes(line) ? (lines.indexOf(line) + step) % lines.length : 0);
    if (next) open(next.key);
  };
  return (
    <DialogFrame {...frame}>
      <div class={`bs-book ${reading ? "reading" : ""}`}>
        <Contents
          contents={contents}
          lines={lines}
          filter={bookmark.filter}
          chosen={line.key}
          reading={reading}
          onFilter={(filter) => turn({ filter })}
          onOpen={open}
        />
        <CreaturePage
          contents={contents}
          line={line}
          side={side}
          send={send}
          reading={reading}
          leaf={leaf}
          onBack={() => setReading(false)}
          onSaved={onSaved}
          onRemoved={askAgain}
          onJoined={close}
        />
      </div>
    </DialogFrame>
  );
}

/** @param {{side?: number, send: Send}} options `side` is the one that creatures are offered to */
export function openBestiary({ side = 1, send }) {
  return showDialog(({ close }) => <Bestiary side={side} send={send} close={close} />, { look: "bs-dialog" });
}
