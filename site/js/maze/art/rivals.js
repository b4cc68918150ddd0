// The bots' likenesses, and the class that each prefers.
import { icon } from "../../shell/ui/icons.js";

/** @type {Record<string, {picture: string, tint: string, hero: string}>} */
export const RIVALS = {
  goose: { picture: "gi:goose", tint: "blue-4", hero: "fairy" },
  easy: { picture: "gi:farmer", tint: "green-4", hero: "warrior" },
  runner: { picture: "gi:rabbit", tint: "flame-3", hero: "thief" },
  imp: { picture: "gi:imp-laugh", tint: "red-5", hero: "battle-mage" },
  miser: { picture: "gi:dwarf-face", tint: "bark-2", hero: "warrior" },
  normal: { picture: "gi:monk-face", tint: "stone-4", hero: "ninja" },
  fox: { picture: "gi:fox-head", tint: "flame-4", hero: "thief" },
  hard: { picture: "gi:witch-face", tint: "violet-4", hero: "mage" },
  dragon: { picture: "gi:dragon-head", tint: "green-5", hero: "battle-mage" },
};

/** @param {string} level */
export function medallion(level) {
  return (
    <span class="mz-medallion" style={{ "--tint": `var(--${RIVALS[level].tint})` }}>
      {icon(RIVALS[level].picture)}
    </span>
  );
}
