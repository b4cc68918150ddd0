// A spell in one line, as every list shows it.
import { icon } from "../shell/ui/icons.js";

const PICTURES = {
  wounds: "gi:fire-spell-cast",
  heals: "gi:healing",
  changes: "gi:magic-swirl",
  tells: "gi:scroll-unfurled",
};

/** Its picture, name, cost and gist. @param {Py.magic.SpellLine} spell */
export function spellLine({ name, purpose, cost, gist }) {
  return (
    <>
      <span class="magic-seal centred" data-purpose={purpose}>
        {icon(PICTURES[purpose])}
      </span>
      <b>{name}</b> <span class="magic-cost">{cost}</span> {gist && <small>{gist}</small>}
    </>
  );
}
