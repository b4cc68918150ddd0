// The turn at which a spell takes hold.
import { useState } from "preact/hooks";
import { diceFields } from "../../magic/dice.js";
import { t } from "../../shell/i18n.js";
import { showDialog } from "../../shell/ui/dialog.js";
import { icon } from "../../shell/ui/icons.js";
import { button } from "../../shell/ui/widgets.js";
import { FormDialog, sendButton } from "../dialogs/forms.js";
import { MAIN, npcsButton, passButton, person } from "./parts.js";

/** @typedef {import("../table.js").Table} Table */

/** @param {Table} table @param {Record<string, string>} rolls @param {import("../../game/session.js").SendOptions} [options] */
function cast(table, rolls, options) {
  return table.send("fight.spells.cast", table.forThisTurn({ targets: table.picked.value, rolls }), options);
}

/** Each player types their own save here. @param {Table} table @param {Py.magic.DueSpell} spell @param {Py.fight.FighterView[]} targets */
function openDice(table, spell, targets) {
  showDialog(({ close }) => {
    const [rolls, setRolls] = useState({});
    return (
      <FormDialog
        title={spell.name}
        send={(options) => cast(table, rolls, options)}
        onDone={close}
        buttons={sendButton(t("fight.cast"))}
      >
        {diceFields(spell, targets, rolls, setRolls)}
      </FormDialog>
    );
  });
}

/** @param {{table: Table, spell: Py.magic.DueSpell, actor: Py.fight.FighterView}} props */
export function SpellDock({ table, spell, actor }) {
  const targets = table.fight.fighters.filter(({ id }) => table.picked.value.includes(id));
  const names = targets.map(({ name }) => name).join(", ");
  const prompt = names ? `→ ${names}` : t(spell.takesTargets ? "magic.dock.pick" : "magic.dock.ready");
  return (
    <div class="ft-dock ft-turn panel" data-dock="spell">
      <div class="ft-pair">
        {person(table, actor, "actor", [icon("gi:magic-swirl"), spell.name])}
        <p class="ft-prompt">{prompt}</p>
      </div>
      <div class="ft-options ft-others">
        {passButton(table)}
        {button(t("magic.real_dice"), () => openDice(table, spell, targets))}
      </div>
      <div class="ft-rolls">{npcsButton(table)}</div>
      {button(t("fight.cast"), () => cast(table, {}), { ...MAIN, icon: "gi:magic-swirl" })}
    </div>
  );
}
