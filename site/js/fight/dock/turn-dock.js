// The turn that is due: a blow in two taps.
import { useState } from "preact/hooks";
import { t } from "../../shell/i18n.js";
import { icon } from "../../shell/ui/icons.js";
import { button, iconButton } from "../../shell/ui/widgets.js";
import { openBlow } from "../dialogs/blow.js";
import { openManoeuvres } from "../dialogs/manoeuvres.js";
import { powerButton } from "../dialogs/powers.js";
import { openSheet } from "../dialogs/sheet.js";
import { attackPicture } from "../pictures.js";
import { npcsButton, person } from "./parts.js";
import { spellButton } from "./spell-dock.js";
import { passTurn } from "./turns.js";
import { typeChoice } from "./type-choice.js";

/** @typedef {import("../table.js").Table} Table @typedef {{turn: string, type?: string, rolls: Record<string, string>}} Chosen */

/** @param {{table: Table, turn: Py.fight.TurnView, actor: Py.fight.FighterView}} props */
export function TurnDock({ table, turn, actor }) {
  const { card } = turn;
  const picked = table.picked.value;
  const aim = turn.aims.find(({ target }) => target === picked[0]);
  const target = aim && table.fighter(aim.target);
  // What was typed belongs to one turn. The dock itself stays, and with it the focus.
  const [kept, keep] = useState(/** @type {Chosen} */ ({ turn: "", rolls: {} }));
  const chosen = kept.turn === table.stamp ? kept : { turn: table.stamp, rolls: {} };
  const type = chosen.type ?? aim?.best ?? null;
  const attack = card.attacks[turn.attack ?? card.held];

  async function submit(/** @type {Event} */ event) {
    event.preventDefault();
    const form = /** @type {HTMLFormElement} */ (event.currentTarget);
    const [fresh, { rolls }] = [table.forThisTurn(), chosen];
    const sent =
      aim && table.send("fight.play.strike", (view) => fresh(view) && { target: aim.target, type, rolls });
    if (!sent) return;
    const typing = document.activeElement?.matches("input");
    if (!(await sent)) return;
    if (table.picked.value.length) table.picked.value = [];
    // The fields are about to go, and a phone's keyboard with them.
    if (typing) /** @type {HTMLElement | null} */ (form.querySelector(".ft-go"))?.focus();
  }

  const rollField = (/** @type {string} */ name) => (
    <label key={name}>
      <span>{t(`fight.dock.roll.${name}`)}</span>
      <input
        name={name}
        inputmode="numeric"
        autocomplete="off"
        maxlength={3}
        placeholder="k100"
        value={chosen.rolls[name] ?? ""}
        onInput={(/** @type {Event} */ { currentTarget }) =>
          keep({
            ...chosen,
            rolls: { ...chosen.rolls, [name]: /** @type {HTMLInputElement} */ (currentTarget).value },
          })
        }
      />
    </label>
  );
  const pass = button(t("fight.pass"), () => passTurn(table), { "data-once": true });
  const disarms = card.manoeuvres.some(({ key, form }) => key === card.manoeuvre && form === "disarm");
  const others = [
    spellButton(table, actor, card),
    powerButton(table, card),
    pass,
    button(t("fight.other_action"), () => openSheet(table, actor.id, "action")),
    card.manoeuvres.length > 0 &&
      card.canDeclare &&
      button(actor.manoeuvre || t("fight.manoeuvre"), () => openManoeuvres(table, card), {
        class: `ft-manoeuvre ${actor.manoeuvre ? "declared" : ""}`,
      }),
  ];
  const prompt = t(actor.player ? "fight.dock.pick_player" : "fight.dock.pick");
  const about = [
    actor.manoeuvre,
    attack.ranged && card.missiles > 0 && t("fight.card.missiles", { count: card.missiles }),
    attack.name || t("fight.card.weapon"),
  ];
  const doing = [icon(attackPicture(attack)), about.filter(Boolean).join(" · ")];
  return (
    <form class="ft-dock ft-turn panel" data-dock={aim ? "aimed" : "turn"} onSubmit={submit}>
      <div class="ft-pair">
        {person(table, actor, "actor", doing)}
        {aim && (
          <p class="ft-chance">
            <b>{`${aim.percent}%`}</b>
            <span>{t("fight.dock.chance")}</span>
          </p>
        )}
        {aim && target ? (
          person(table, target, "target", t("fight.dock.defence", { defence: aim.defence }))
        ) : (
          <p class="ft-prompt">{prompt}</p>
        )}
      </div>
      {aim ? (
        <div key="options" class="ft-options">
          {disarms ? (
            <p class="hint ft-types">{t("fight.dock.disarm")}</p>
          ) : (
            typeChoice(aim, type, (value) => keep({ ...chosen, type: value }))
          )}
          {iconButton("more", t("fight.circumstances"), () =>
            openBlow(table, aim.target, { type, rolls: chosen.rolls }),
          )}
          {iconButton("close", t("fight.unpick"), () => {
            table.picked.value = [];
          })}
        </div>
      ) : (
        <div key="others" class="ft-options ft-others">
          {others}
        </div>
      )}
      <div class="ft-rolls">
        {aim && (disarms ? ["hit"] : ["hit", "damage"]).map(rollField)}
        {!aim && npcsButton(table)}
      </div>
      <button type="submit" class="button primary large ft-go" aria-disabled={!aim}>
        {icon("gi:sword-clash")}
        <span>{t(disarms ? "fight.disarm" : "fight.strike")}</span>
      </button>
    </form>
  );
}
