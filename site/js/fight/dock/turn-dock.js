// The turn that is due: a blow in two taps.
import { useState } from "preact/hooks";
import { t } from "../../shell/i18n.js";
import { icon } from "../../shell/ui/icons.js";
import { button, iconButton, submitButton, textBox } from "../../shell/ui/widgets.js";
import { openBlow } from "../dialogs/blow.js";
import { openManoeuvres } from "../dialogs/manoeuvres.js";
import { openSheet } from "../dialogs/sheet.js";
import { attackPicture } from "../pictures.js";
import { npcsButton, passButton, person, specialButtons } from "./parts.js";
import { typeChoice } from "./type-choice.js";

/** @typedef {import("../table.js").Table} Table @typedef {{turn: string, type?: string, rolls: Record<string, string>}} Chosen */

/** @param {{table: Table, turn: Py.fight.TurnView, actor: Py.fight.FighterView}} props */
export function TurnDock({ table, turn, actor }) {
  const { card } = turn;
  const aim = turn.aims.find(({ target }) => target === table.picked.value[0]);
  const target = aim && table.fighter(aim.target);
  // What was typed belongs to one turn. The dock itself stays, and with it the focus.
  const [kept, keep] = useState(/** @type {Chosen} */ ({ turn: "", rolls: {} }));
  const chosen = kept.turn === table.stamp ? kept : { turn: table.stamp, rolls: {} };
  const { rolls } = chosen;
  const type = chosen.type ?? aim?.best ?? null;
  const attack = card.attacks[turn.attack ?? card.held];

  async function submit(/** @type {Event} */ event) {
    event.preventDefault();
    const form = /** @type {HTMLFormElement} */ (event.currentTarget);
    if (!aim) return;
    const typing = document.activeElement?.matches("input");
    if (!(await table.send("fight.play.strike", table.forThisTurn({ target: aim.target, type, rolls }))))
      return;
    if (table.picked.value.length) table.picked.value = [];
    // The fields are about to go, and a phone's keyboard with them.
    if (typing) /** @type {HTMLElement | null} */ (form.querySelector(".ft-go"))?.focus();
  }

  const rollField = (/** @type {string} */ name) => {
    const typeRoll = (/** @type {string} */ text) => keep({ ...chosen, rolls: { ...rolls, [name]: text } });
    return (
      <label key={name}>
        <span>{t(`fight.dock.roll.${name}`)}</span>
        {textBox(rolls[name] ?? "", typeRoll, {
          name,
          inputmode: "numeric",
          maxlength: 3,
          placeholder: "k100",
        })}
      </label>
    );
  };
  const specials = specialButtons(table, actor, card, card.canDeclare);
  const disarms = card.manoeuvres.some(({ key, form }) => key === card.manoeuvre && form === "disarm");
  const others = [
    ...specials,
    passButton(table),
    button(t("fight.other_action"), () => openSheet(table, actor.id, "action")),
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
    <form
      class="ft-dock ft-turn panel"
      data-dock={aim ? "aimed" : "turn"}
      data-crowded={specials.length > 0 || undefined}
      onSubmit={submit}
    >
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
          {iconButton("more", t("fight.circumstances"), () => openBlow(table, aim.target, { type, rolls }))}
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
      {submitButton(t(disarms ? "fight.disarm" : "fight.strike"), {
        class: "primary large ft-go",
        icon: "gi:sword-clash",
        "aria-disabled": !aim,
      })}
    </form>
  );
}
