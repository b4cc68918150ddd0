// What the sides of the fight on the table are called.
import { signal } from "@preact/signals";
import { t } from "../shell/i18n.js";

/** As the user typed them. Blank for a side that keeps its emblem's name. */
export const ownSideNames = signal(/** @type {string[]} */ ([]));

/** @param {number} side */
export function sideName(side) {
  return ownSideNames.value[side] || t(`fight.side.${side}`);
}
