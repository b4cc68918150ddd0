// The figures on a creature's page.
import { BODY, RESISTANCES } from "generated/fight";
import { formatNumber, t } from "../../shell/i18n.js";
import { icon } from "../../shell/ui/icons.js";
import { factList, ledger } from "../../shell/ui/widgets.js";
import { traitList } from "./traits.js";

/** @param {string} picture @param {string} name @param {number[]} values */
function vital(picture, name, values) {
  return [t(`bestiary.${name}`), [icon(picture), values.map((value) => formatNumber(value)).join(" / ")]];
}

/** @param {Py.fight.AttackView} attack */
function attackRow({ name, toHit, damage, delay, attacks, perRounds, inUse }) {
  return [
    [<b class="bs-attack">{name}</b>, !inUse && [" ", <small>{t("bestiary.spare")}</small>]],
    formatNumber(toHit),
    Object.entries(damage)
      .map(([type, amount]) => `${formatNumber(amount)}\u00a0${t(`fight.type.${type}`)}`)
      .join(", "),
    delay,
    perRounds > 1 ? `${attacks}/${perRounds}` : attacks,
  ];
}

/** @param {Py.fight.CardView} card */
export function figures({ figures, speed, near, far, absorb, attacks, traits }) {
  const headings = [
    t("bestiary.attacks"),
    "TR",
    t("bestiary.damage"),
    t("bestiary.delay"),
    t("bestiary.pace"),
  ];
  const vitals = [
    vital("gi:hearts", "life", [figures.ŻYW]),
    vital("gi:run", "speed", [speed]),
    vital("gi:round-shield", "defence", [near, far]),
    vital("gi:scale-mail", "absorb", Object.values(absorb)),
  ];
  const attributes = BODY.map((name, index) => [
    <span title={t(`npc.attribute.${index}`)}>{name}</span>,
    formatNumber(figures[name]),
  ]);
  const resistances = RESISTANCES.map((name, index) => [
    t(`npc.resistance.${index + 1}`),
    formatNumber(figures[name]),
  ]);
  return (
    <>
      {factList(vitals, "bs-vitals")}
      {ledger(t("bestiary.attacks"), headings, attacks.map(attackRow))}
      {traitList(traits)}
      {factList(attributes, "bs-attributes")}
      <h4>{t("bestiary.resistances")}</h4>
      {factList(resistances, "bs-resistances")}
    </>
  );
}
