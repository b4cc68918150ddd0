// A caster's spells on a card or a sheet: the few that matter, and the rest folded. A tap casts one.
import { t } from "../shell/i18n.js";
import { call } from "../shell/python/rpc.js";
import { useCall } from "../shell/python/use-call.js";
import { lazily } from "../shell/ui/lazily.js";
import { button } from "../shell/ui/widgets.js";
import { openSpellbook } from "./open-book.js";
import { spellLine } from "./spell-line.js";

const LEADING = 3;

/** Outside a fight. With no `people`, the targets are whoever is at hand. */
const openCasting = lazily(async () => (await import("./outside.js")).castOutside);

/** @param {string} person @param {Py.magic.SpellLine} spell @param {string[]} [people] */
function item(person, spell, people) {
  const cast = () => openCasting({ person, spell: spell.key, people });
  return (
    <li key={spell.key}>
      <button type="button" class="magic-spell" onClick={cast}>
        {spellLine(spell)}
      </button>
    </li>
  );
}

/** For a folded card, a line each. @param {string} person @param {Py.magic.MagicView} magic */
export function leadingSpells(person, { spells }) {
  const items = spells.slice(0, LEADING).filter(({ purpose }) => purpose !== "tells");
  return (
    items.length > 0 && (
      <div class="magic-list brief">
        <ul>{items.map((spell) => item(person, spell))}</ul>
      </div>
    )
  );
}

/** @param {{person: string, magic: Py.magic.MagicView, people?: string[], leading?: number}} props */
export function SpellList({ person, magic, people, leading = LEADING }) {
  const items = magic.spells.map((spell) => item(person, spell, people));
  // A fold for a single spell would take as much room as the spell.
  const shown = items.length > leading + 1 ? leading : items.length;
  return (
    <div class="magic-list">
      <div class="magic-stock beside hint">
        <span>{t("magic.stock", { circle: magic.circle, points: magic.points })}</span>
        {button(t("magic.spellbook"), () => openSpellbook({ person }), {
          class: "small quiet",
          icon: "gi:spell-book",
        })}
      </div>
      {shown > 0 && <ul>{items.slice(0, shown)}</ul>}
      {items.length > shown && (
        <details>
          <summary>{t("magic.more_spells", { count: items.length - shown })}</summary>
          <ul>{items.slice(shown)}</ul>
        </details>
      )}
    </div>
  );
}

/** Nothing for one who has neither spells nor PM. @param {{person: string, people?: string[], leading?: number}} props */
export function Spells(props) {
  const [magic] = useCall(() => call("magic.book.known", { person: props.person }), [props.person]);
  return magic ? <SpellList {...props} magic={magic} /> : null;
}
