// What ails someone, and the effects that are on them.
import { t } from "../shell/i18n.js";
import { iconButton } from "../shell/ui/widgets.js";
import { attempt } from "./doing.js";

/** @param {Py.party.MemberView} member */
export function marks({ id, health, overloaded, effects }) {
  const lift = (/** @type {Py.party.EffectView} */ { source, label }) =>
    attempt("party.members.lift", { person: id, source, label });
  return (
    <ul class="pt-marks">
      {health !== "standing" && <li class="chip grave">{t(`party.health.${health}`)}</li>}
      {overloaded && <li class="chip grave">{t("party.is_overloaded")}</li>}
      {effects.map((effect) => (
        <li key={`${effect.source}/${effect.label}`} class="chip">
          {effect.name} <small>{effect.left}</small>
          {iconButton("close", t("party.lift", { name: effect.name }), () => lift(effect))}
        </li>
      ))}
    </ul>
  );
}
