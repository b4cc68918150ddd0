// The fight: its screen, its keys and its links.
import { render } from "preact";
import { listenForKeys, listenForUndo } from "../game/keys.js";
import { announce } from "../shell/ui/toast.js";
import { openAdding } from "./dialogs/adding.js";
import { openBestiary } from "./dialogs/on-demand.js";
import { playEffects } from "./field/effects.js";
import { spoken } from "./log/words.js";
import { Screen } from "./screen.js";
import { Table } from "./table.js";
import { keepAwake } from "./wake-lock.js";

export const fitsScreen = true;
export const usesNumpy = true;
export const follows = ["npc"];

/** @param {import("../shell/routes.js").Page<Py.fight.PageView>} page */
export function mount(page) {
  const setAwake = keepAwake(page.signal);
  const table = new Table(page, (lines, { fight }) => {
    setAwake(fight.round > 0 && !fight.ended);
    if (!lines.length) return;
    announce(spoken(lines, fight));
    playEffects(page.root, lines, fight);
  });
  render(<Screen table={table} />, page.root);
  listenForKeys(page.signal, (event) => press(page.root, table, event));
  listenForUndo(page.signal, () => table.undo());
  let linkedGroup = page.params.get("group");
  let toBestiary = page.path === "bestiary";

  async function refresh() {
    await table.session.refresh();
    if (toBestiary && !page.signal.aborted) await openBestiary(table);
    toBestiary = false;
    const group = linkedGroup;
    linkedGroup = null;
    if (group === null || page.signal.aborted) return;
    if (table.fight.ended) await table.startNext();
    openAdding(table, { group });
  }
  return { refresh };
}

/** @param {HTMLElement} root @param {Table} table @param {KeyboardEvent} event */
function press(root, table, event) {
  const { turn } = table.fight;
  const focus = (/** @type {string} */ selector) =>
    /** @type {HTMLElement | null} */ (root.querySelector(selector))?.focus();
  const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  const key = event.key.toLowerCase();
  if (key === "u") table.undo();
  else if (!turn) return;
  else if (step && turn.aims.length) {
    const targets = turn.aims.map((aim) => aim.target);
    const now = targets.indexOf(table.picked.value[0]);
    const first = Math.max(0, targets.indexOf(turn.lastTarget ?? -1));
    table.picked.value = [targets[now < 0 ? first : (now + step + targets.length) % targets.length]];
    focus(".ft-go");
    event.preventDefault();
  } else if (/^\d$/.test(key)) focus(".ft-dock input[inputmode]");
  else if (key === "escape") table.picked.value = [];
  else if (key === "n" && table.canPlayNpcs) table.playNpcs();
  else if (key === "p") table.passTurn();
}
