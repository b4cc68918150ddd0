// The book over a fight, open at its creatures.
import { wantCreature } from "../fight/bestiary/creature-page.js";
import { Joining } from "../fight/bestiary/joining.js";
import { t } from "../shell/i18n.js";
import { call } from "../shell/python/rpc.js";
import { openDialog } from "../shell/ui/dialog.js";
import { Book, bookmark } from "./book.js";

const FIRST_CREATURE = "Wilk leśny";

/**
 * @param {{side?: number, send: import("../fight/table.js").Table["send"], person?: string}} options
 *   `side` is the one that creatures are offered to, and `person` a creature to open it at
 */
export async function openBestiary({ side = 1, send, person }) {
  const wanted = person && (await call("book.index.creature_of", { person }));
  if (wanted) wantCreature({ ...wanted, level: String(wanted.level), seed: "" });
  const creature = wanted ? wanted.entry : undefined;
  if (bookmark.search.shelf !== "creatures") bookmark.search = { shelf: "creatures", text: "", tags: [] };
  if (creature || bookmark.shelf !== "creatures")
    Object.assign(bookmark, {
      shelf: "creatures",
      key: creature ?? FIRST_CREATURE,
      reading: Boolean(creature),
    });
  const body = (
    <Book
      foot={(chosen) => <Joining {...chosen} side={side} send={send} onJoined={() => dialog.close()} />}
    />
  );
  const dialog = openDialog({ title: t("nav.book"), body, look: "bk-dialog" });
  dialog.closed.then(() => Object.assign(bookmark, { reading: false }));
}
