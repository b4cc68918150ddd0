// What is particular to a monster, on its page and on its card.
import { icon } from "../../shell/ui/icons.js";

/** @type {Record<string, string>} */
const TRAIT_PICTURES = {
  wears: "gi:chain-mail",
  poison: "gi:poison-bottle",
  breath: "gi:dragon-breath",
  fear: "gi:terror",
  drain: "gi:life-tap",
  regeneration: "gi:regeneration",
  immune: "gi:aura",
  hardness: "gi:shattered-sword",
  barrier: "gi:energy-shield",
  other: "gi:bookmark",
  harmed: "gi:magic-shield",
  takes: "gi:bordered-shield",
  unliving: "gi:tombstone",
  antimagic: "gi:magic-swirl",
};

/** @param {[kind: string, text: string][]} traits */
export function traitList(traits) {
  const items = traits.map(([kind, text]) => (
    <li>
      {icon(TRAIT_PICTURES[kind])}
      {text}
    </li>
  ));
  return items.length > 0 && <ul class="bs-traits">{items}</ul>;
}
