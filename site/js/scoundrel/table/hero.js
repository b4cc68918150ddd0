// The player's side of the table: health, healing, and the weapon.
import { reducedMotion } from "../../game/motion.js";
import { formatNumber, t } from "../../shell/i18n.js";
import { icon } from "../../shell/ui/icons.js";
import { button } from "../../shell/ui/widgets.js";
import { cardLabel, cardName, findCard } from "../art.js";
import { adviceOn } from "./place.js";

/** @typedef {{table: import("./state.js").TableState, position: Py.scoundrel.Position}} Props */

/** A paler band shows what the move under the pointer would take or give. @param {Props} props */
export function HealthFlask({ table, position: { health, maxHealth, canHeal } }) {
  const levels = [health, health + (table.pointed.value.change ?? 0)].map(
    (level) => Math.max(0, level) / maxHealth,
  );
  return (
    <div class="sc-hero">
      <div
        class="sc-orb"
        role="meter"
        aria-label={t("scoundrel.health")}
        aria-valuemin={0}
        aria-valuenow={Math.max(0, health)}
        aria-valuemax={maxHealth}
        aria-valuetext={t("scoundrel.healthOf", { health, max: maxHealth })}
        style={{ "--lower": Math.min(...levels), "--upper": Math.max(...levels) }}
      >
        <i class="upper" />
        <i class="lower" />
        <b>{formatNumber(health)}</b>
        <small>{`/ ${maxHealth}`}</small>
      </div>
      <p class={`sc-healing beside ${canHeal ? "" : "used"}`}>
        {icon(canHeal ? "gi:health-potion" : "close")}
        {t(`scoundrel.heal.${canHeal ? "open" : "used"}`)}
      </p>
    </div>
  );
}

/** @param {Element} orb @param {number} change */
export function jolt(orb, change) {
  if (reducedMotion()) return;
  const swing = Math.min(16, 4 - change);
  const frames =
    change > 0
      ? { scale: [1, 1.1, 1] }
      : { rotate: [0, -swing, swing, -swing / 2, 0].map((angle) => `${angle}deg`) };
  orb.animate(frames, { duration: 380, easing: "ease-out" });
}

/** @param {Py.scoundrel.Position} position */
function describeWeapon(position) {
  if (!position.weapon)
    return (
      <>
        <b>{t("scoundrel.weapon.none")}</b> {t("scoundrel.weapon.hint")}
      </>
    );
  const { card, power, on, limit, slain } = position.weapon;
  const wear = limit === null ? t("scoundrel.weapon.fresh") : t("scoundrel.weapon.limit", { limit });
  const cards = slain.map((id) => cardLabel(findCard(position, id))).join("; ");
  return (
    <>
      <b>{`${cardName(card)} ${power}`}</b> {on ? wear : t("scoundrel.weapon.isOff")}
      {cards && <span class="visually-hidden">{`. ${t("scoundrel.weapon.slain", { cards })}`}</span>}
    </>
  );
}

/** @param {Props} props */
export function WeaponRack({ table, position }) {
  const move = position.weapon?.on ? "off" : "on";
  const { look, mark } = adviceOn(table.advice.value, move);
  const change = button([t(`scoundrel.weapon.${move}`), mark], () => table.switchWeapon(), {
    class: `small sc-switch ${look}`,
    "aria-keyshortcuts": "E",
    "data-move": move,
    hidden: !position.weapon || position.outcome !== "playing",
    disabled: !table.onMove.value,
  });
  return (
    <div class="sc-weapon" role="group" aria-label={t("scoundrel.weapon")}>
      <div class="sc-spot centred">{icon("gi:fist")}</div>
      <div class="sc-slain" />
      <div class="sc-weapon-about">
        <p>{describeWeapon(position)}</p>
        {change}
      </div>
    </div>
  );
}
