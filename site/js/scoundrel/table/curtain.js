// Whether the sheet that follows a dungeon's last card lies over the table.
import { signal } from "@preact/signals";
import { reducedMotion } from "../../game/motion.js";
import { playSound } from "../../shell/sound.js";

/** @typedef {{stamp: string, table: Py.scoundrel.Position | null}} View */

/** Long enough to see the last card land. */
const PAUSE_MS = 850;

/** A loaded file may bring another position under the same stamp. @param {View | undefined} before @param {View} now */
export function isSamePosition(before, now) {
  return before?.stamp === now.stamp && JSON.stringify(before.table) === JSON.stringify(now.table);
}

export class Curtain {
  #isOpen = signal(false);
  #timer = 0;

  /** @param {AbortSignal} left */
  constructor(left) {
    left.addEventListener("abort", () => clearTimeout(this.#timer));
  }

  get shown() {
    return this.#isOpen.value;
  }

  /** @param {boolean} shown */
  show(shown) {
    clearTimeout(this.#timer);
    this.#isOpen.value = shown;
  }

  /** @param {Py.scoundrel.Position | null | undefined} position @param {boolean} justNow whether a move has led to it */
  follow(position, justNow) {
    this.show(Boolean(position?.ending) && !justNow);
    if (!position?.ending || !justNow) return;
    playSound(position.outcome === "won" ? "win" : "lose", 0.3);
    this.#timer = setTimeout(() => this.show(true), reducedMotion() ? PAUSE_MS / 2 : PAUSE_MS);
  }
}
