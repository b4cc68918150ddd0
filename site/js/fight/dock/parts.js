// What the docks of a blow, a spell and a run share.
import { t } from "../../shell/i18n.js";
import { button, iconButton } from "../../shell/ui/widgets.js";
import { powerAction } from "../dialogs/powers.js";
import { openSheet } from "../dialogs/sheet.js";
import { spellAction } from "../dialogs/spells.js";
import { lifeBar, nameLabel } from "../field/fighter-card.js";
import { medallion } from "../pictures.js";

/** @typedef {import("../table.js").Table} Table */

/** @param {Table} table @param {Py.fight.FighterView} fighter @param {string} role @param {import("preact").ComponentChildren} below */
export function person(table, fighter, role, below) {
  return (
    <button
      type="button"
      class={`ft-person ${role}`}
      title={t("fight.open_card")}
      onClick={() => openSheet(table, fighter.id)}
    >
      {medallion(fighter)}
      <b>{nameLabel(fighter)}</b>
      {lifeBar(fighter)}
      <span>{below}</span>
    </button>
  );
}

/** The look of the button that goes on. */
export const MAIN = { class: "primary large ft-go", "data-once": true };

/** @param {Table} table @param {string} [label] */
export function passButton(table, label = t("fight.pass")) {
  return button(label, () => table.passTurn(), { "data-once": true });
}

/**
 * For a spell and a power, as far as they have any. Where they would crowd out the name, only their pictures show.
 * @param {Table} table @param {Py.fight.FighterView} actor @param {Py.fight.CardView} card @param {boolean} hasRival another button needs the room
 */
export function specialButtons(table, actor, card, hasRival) {
  const actions = [card.knowsSpells && spellAction(table, actor), powerAction(table, card)].filter(
    (action) => action !== false,
  );
  return actions.map(([label, picture, run]) =>
    hasRival || actions.length > 1
      ? iconButton(picture, label, run, { class: "button ft-special" })
      : button(label, run, { icon: picture }),
  );
}

/** @param {Table} table */
export function npcsButton(table) {
  return (
    table.canPlayNpcs &&
    button(t("fight.play_npcs"), () => table.playNpcs(), {
      icon: "gi:fast-forward-button",
      class: "ft-auto",
      title: t("fight.play_npcs.hint"),
      "data-once": true,
    })
  );
}
