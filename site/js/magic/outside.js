// Casting where there is no fight: the spell takes hold at once, and the dialog tells what came of it.
import { t } from "../shell/i18n.js";
import { call, callWithUndo, recordsChanged } from "../shell/python/rpc.js";
import { playSound } from "../shell/sound.js";
import { icon } from "../shell/ui/icons.js";
import { announce } from "../shell/ui/toast.js";
import { button } from "../shell/ui/widgets.js";
import { showCasting } from "./casting.js";

/** @param {{person: string, spell?: string, people?: string[]}} whose */
export function castOutside({ person, spell, people }) {
  // Targets are named by their places, so the list is fixed once it has been shown.
  let among = people ?? null;
  const dialog = showCasting({ person, scene, cast, isAtOnce: true }, spell);

  async function scene(/** @type {Py.magic.Choice} */ choice) {
    const answer = await call("magic.casting.scene", { person, among, choice });
    among = answer.among;
    return answer.scene;
  }

  async function cast(/** @type {Py.magic.OrderFields} */ order) {
    const [outcome, undo] = await callWithUndo("magic.casting.cast", { person, among: among ?? [], order });
    recordsChanged();
    playSound(outcome.worked ? "magic" : "dice");
    announce(
      [outcome.headline, ...outcome.rows.map(({ name, lines }) => `${name}: ${lines.join(", ")}`)].join(". "),
    );
    return told(outcome, () => {
      dialog.close();
      undo?.run();
    });
  }
}

/** @param {Py.magic.OutcomeView} outcome @param {() => void} undo */
function told({ worked, headline, notes, rows }, undo) {
  const items = rows.map(({ name, change, life, lines }, place) => (
    <li key={place} class="inlay row">
      <b>{name}</b>
      {change !== 0 && (
        <strong data-healed={change > 0 || undefined}>{change > 0 ? `+${change}` : `−${-change}`}</strong>
      )}
      <span>{life}</span>
      <small>{lines.join(" · ")}</small>
    </li>
  ));
  return (
    <div class="magic-outcome stack" data-worked={worked || undefined}>
      <p class="magic-headline beside">
        {icon(worked ? "gi:magic-swirl" : "gi:fluffy-swirl")}
        {headline}
      </p>
      {notes.map((note) => (
        <p key={note}>{note}</p>
      ))}
      {items.length > 0 && <ul class="stack">{items}</ul>}
      <div>{button(t("common.undo"), undo, { class: "small quiet", icon: "undo" })}</div>
    </div>
  );
}
