// The sheet's figures. A tap on a weapon, an attribute or a resistance rolls it.
import { ATTRIBUTES } from "generated/npc";
import { attackPicture } from "../fight/pictures.js";
import { formatNumber, t } from "../shell/i18n.js";
import { icon } from "../shell/ui/icons.js";
import { factList } from "../shell/ui/widgets.js";
import { openTest } from "../skills/open.js";
import { byType, openBlow } from "./blow.js";

/** @param {string} person @param {Py.fight.AttackView} attack @param {number} place */
function weapon(person, attack, place) {
  const name = attack.name || t("fight.card.weapon");
  const facts = [
    ...byType(Object.entries(attack.damage)),
    `${t("npc.card.delay")}\u00a0${attack.delay}`,
    attack.range > 0 && t("fight.metres", { metres: attack.range }),
  ];
  return (
    <button key={place} type="button" class="sh-weapon" onClick={() => openBlow(person, place, name)}>
      {icon(attackPicture(attack))}
      <span>
        <b>{name}</b> <small>{facts.filter(Boolean).join(" · ")}</small>
      </span>
      <span class="sh-seal">
        <small>TR</small> {formatNumber(attack.toHit)}
      </span>
    </button>
  );
}

/** @param {Py.sheet.ShownSheet} sheet */
export function figures({ paper: { member }, combat }) {
  const test = (/** @type {string} */ subject) => () =>
    openTest({ people: [member.id], subject, rollsAtOnce: true });
  const absorbed = byType(Object.entries(combat.absorb));
  /** @param {string} subject @param {string} label @param {number} value @param {string} [title] */
  const tile = (subject, label, value, title) => (
    <button key={subject} type="button" title={title} onClick={test(subject)}>
      <small>{label}</small> <b>{value}</b>
    </button>
  );
  return (
    <>
      <div>{combat.attacks.map((attack, place) => weapon(member.id, attack, place))}</div>
      {factList([
        [t("book.fact.near_far"), `${formatNumber(combat.near)} / ${formatNumber(combat.far)}`],
        [t("book.fact.absorb"), absorbed.join(", ") || "0"],
      ])}
      <div class="sh-attributes">
        {ATTRIBUTES.map(
          (name, at) => at > 0 && tile(name, name, member.attributes[at], t(`npc.attribute.${at}`)),
        )}
        {tile("aZR", t("skills.figure.current", { name: "ZR" }), member.defence.dexterity)}
        {tile("aSZ", t("skills.figure.current", { name: "SZ" }), member.defence.speed)}
      </div>
      <h3>{t("npc.resistances")}</h3>
      <div class="sh-resistances">
        {member.resistances.map((value, at) => (
          <button key={at} type="button" onClick={test(`Odp${at + 1}`)}>
            <span>
              <small>{at + 1}</small> {t(`npc.resistance.${at + 1}`)}
            </span>{" "}
            <b>{value}</b>
          </button>
        ))}
      </div>
    </>
  );
}
