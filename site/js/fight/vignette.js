// Its picture in the hall: two fighters' cards, and the blades between them.
import { icon } from "../shell/ui/icons.js";

export function vignette() {
  const card = (/** @type {string} */ picture, /** @type {number} */ place) => (
    <div class={`still-fighter parchment ${place < 0 ? "ours" : "theirs"}`} style={{ "--place": place }}>
      <div>{icon(picture)}</div>
      <i />
    </div>
  );
  return (
    <>
      <div class="still-rays" />
      {card("gi:dwarf-face", -1)}
      {card("gi:orc-head", 1)}
      {icon("gi:crossed-swords", "still-blades")}
    </>
  );
}
