// The turn at which a spell takes hold.
import { useState } from "preact/hooks";
import { diceFields } from "../../magic/dice.js";
import { t } from "../../shell/i18n.js";
import { DialogFrame, showDialog } from "../../shell/ui/dialog.js";
import { icon } from "../../shell/ui/icons.js";
import { button, useUniqueId } from "../../shell/ui/widgets.js";
import { openSpells } from "../dialogs/spells.js";
import { npcsButton, person } from "./parts.js";
import { passTurn } from "./turns.js";

/** @typedef {import("../table.js").Table} Table */

/** For one who knows any. @param {Table} table @param {Py.fight.FighterView} caster @param {Py.fight.CardView} card */
export function spellButton(table, caster, card) {
  return (
    card.knowsSpells &&
    button(t("fight.tab.spell"), () => openSpells(table, caster), { icon: "gi:magic-swirl" })
  );
}

/** @param {Table} table @param {Record<string, string>} rolls */
function cast(table, rolls) {
  const [fresh, targets] = [table.forThisTurn(), table.picked.value];
  return table.send("fight.spells.cast", (view) => fresh(view) && { targets, rolls });
}

/** Each player types their own save here. @param {Table} table @param {Py.magic.DueSpell} spell @param {Py.fight.FighterView[]} targets */
function openDice(table, spell, targets) {
  showDialog(({ close }) => {
    const [rolls, setRolls] = useState({});
    const formId = useUniqueId();
    const submit = async (/** @type {Event} */ event) => {
      event.preventDefault();
      if (await cast(table, rolls)) close();
    };
    const go = (
      <button type="submit" form={formId} class="button primary" data-once>
        {t("fight.cast")}
      </button>
    );
    return (
      <DialogFrame title={spell.name} actions={go}>
        <form id={formId} class="stack" onSubmit={submit}>
          {diceFields(spell, targets, rolls, setRolls)}
        </form>
      </DialogFrame>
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
        {button(t("fight.pass"), () => passTurn(table), { "data-once": true })}
        {button(t("magic.real_dice"), () => openDice(table, spell, targets))}
      </div>
      <div class="ft-rolls">{npcsButton(table)}</div>
      {button(t("fight.cast"), () => cast(table, {}), {
        class: "primary large ft-go",
        icon: "gi:magic-swirl",
        "data-once": true,
      })}
    </div>
  );
}
