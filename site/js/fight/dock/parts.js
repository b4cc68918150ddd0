// What the docks of a blow and of a run share.
import { t } from "../../shell/i18n.js";
import { button } from "../../shell/ui/widgets.js";
import { openSheet } from "../dialogs/sheet.js";
import { lifeBar, nameLabel } from "../field/fighter-card.js";
import { medallion } from "../pictures.js";
import { canPlayNpcs, playNpcs } from "./turns.js";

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

/** @param {Table} table */
export function npcsButton(table) {
  return (
    canPlayNpcs(table) &&
    button(t("fight.play_npcs"), () => playNpcs(table), {
      icon: "gi:fast-forward-button",
      class: "ft-auto",
      title: t("fight.play_npcs.hint"),
      "data-once": true,
    })
  );
}
