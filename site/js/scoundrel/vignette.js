// Its picture in the hall.
import { icon } from "../shell/ui/icons.js";

export function vignette() {
  const cards = [
    ["gi:health-potion", "7", "potion"],
    ["gi:broadsword", "9", "weapon"],
    ["gi:dragon-head", "14", "monster"],
  ];
  return cards.map(([picture, rank, kind], index) => (
    <div class={`still-card centred parchment ${kind}`} style={{ "--place": index - 1 }}>
      <b>{rank}</b>
      {icon(picture)}
    </div>
  ));
}
