// The bestiary and the simulation, whose scripts are fetched when they are first opened.
import { report } from "../../shell/ui/toast.js";

/** @typedef {import("../table.js").Table} Table */

/** A second press may come while the script is on its way. @param {() => unknown} open */
function unlessOpen(open) {
  return document.querySelector("dialog[open]") || open();
}

/** @param {Table} table @param {number} [side] the one that creatures are offered to @param {string} [person] whose entry to open */
export function openBestiary(table, side, person) {
  /** @type {Table["send"]} Creatures added after a fight's end begin the next one. */
  const send = async (...all) => {
    if (table.fight.ended) await table.startNext();
    return table.send(...all);
  };
  return import("../../book/dialog.js").then(
    (dialog) => unlessOpen(() => dialog.openBestiary({ side, send, person })),
    report,
  );
}

/** @param {Table} table */
export function openDeadliness({ session }) {
  return import("../simulation/dialog.js").then(
    (dialog) => unlessOpen(() => dialog.openDeadliness(session)),
    report,
  );
}
