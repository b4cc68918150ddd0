// The player's side of the table: health, healing, and the weapon.
import { reducedMotion } from "../game/motion.js";
import { h } from "../shell/dom.js";
import { formatNumber, t } from "../shell/i18n.js";
import { icon } from "../shell/icons.js";
import { fillOnChange } from "../shell/redraw.js";
import { button } from "../shell/widgets.js";
import { cardLabel, findCard } from "./art.js";

/** @typedef {import("./types.js").Position} Position */

export class HealthFlask {
  #figure = h("b");
  #maximum = h("small");
  #healing = h("p", { class: "sc-healing" });
  #health = 0;
  #maxHealth = 1;
  orb = h(
    "div",
    { class: "sc-orb", role: "meter", "aria-label": t("scoundrel.health"), "aria-valuemin": 0 },
    h("i", { class: "upper" }),
    h("i", { class: "lower" }),
    this.#figure,
    this.#maximum,
  );
  element = h("div", { class: "sc-hero" }, this.orb, this.#healing);

  /** @param {Position} position */
  show({ health, maxHealth, canHeal }) {
    this.#health = health;
    this.#maxHealth = maxHealth;
    this.#figure.textContent = formatNumber(health);
    this.#maximum.textContent = `/ ${maxHealth}`;
    this.orb.setAttribute("aria-valuenow", String(Math.max(0, health)));
    this.orb.setAttribute("aria-valuemax", String(maxHealth));
    this.orb.setAttribute("aria-valuetext", t("scoundrel.healthOf", { health, max: maxHealth }));
    this.#healing.classList.toggle("used", !canHeal);
    fillOnChange(this.#healing, canHeal, () => [
      icon(canHeal ? "gi:health-potion" : "close"),
      t(`scoundrel.heal.${canHeal ? "open" : "used"}`),
    ]);
    this.preview(0);
  }

  /** Shows, as a paler band, what a move would take or give. @param {number} change */
  preview(change) {
    const levels = [this.#health, this.#health + change].map((level) => Math.max(0, level) / this.#maxHealth);
    this.orb.style.setProperty("--lower", String(Math.min(...levels)));
    this.orb.style.setProperty("--upper", String(Math.max(...levels)));
  }

  /** @param {number} change */
  jolt(change) {
    if (!change || reducedMotion()) return;
    const swing = Math.min(16, 4 - change);
    const frames =
      change > 0
        ? { scale: [1, 1.1, 1] }
        : { rotate: [0, -swing, swing, -swing / 2, 0].map((angle) => `${angle}deg`) };
    this.orb.animate(frames, { duration: 380, easing: "ease-out" });
  }
}

export class WeaponRack {
  anchor = h("div", { class: "sc-spot" }, icon("gi:fist"));
  slainAnchor = h("div", { class: "sc-slain" });
  #text = h("p");
  #switch;

  /** @param {() => void} onSwitch */
  constructor(onSwitch) {
    this.#switch = button("", onSwitch, { class: "small sc-switch", "aria-keyshortcuts": "E" });
    const label = { role: "group", "aria-label": t("scoundrel.weapon") };
    const about = h("div", { class: "sc-weapon-about" }, this.#text, this.#switch);
    this.element = h("div", { class: "sc-weapon", ...label }, this.anchor, this.slainAnchor, about);
  }

  /** @param {Position} position */
  show(position) {
    const { weapon } = position;
    this.#switch.hidden = !weapon || position.outcome !== "playing";
    fillOnChange(this.#text, weapon, () => describeWeapon(position));
    fillOnChange(this.#switch, [weapon?.on], () => t(`scoundrel.weapon.${weapon?.on ? "off" : "on"}`));
  }
}

/** @param {Position} position */
function describeWeapon(position) {
  if (!position.weapon) return [h("b", {}, t("scoundrel.weapon.none")), " ", t("scoundrel.weapon.hint")];
  const { card, on, limit, slain } = position.weapon;
  const wear = limit === null ? t("scoundrel.weapon.fresh") : t("scoundrel.weapon.limit", { limit });
  const cards = slain.map((id) => cardLabel(findCard(position, id))).join("; ");
  return [
    h("b", {}, `${t(`scoundrel.card.${card}`)} ${findCard(position, card).value}`),
    " ",
    on ? wear : t("scoundrel.weapon.isOff"),
    cards && h("span", { class: "visually-hidden" }, `. ${t("scoundrel.weapon.slain", { cards })}`),
  ];
}
