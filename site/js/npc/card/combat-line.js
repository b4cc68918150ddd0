// What a character fights with: each weapon and the armour, with the figures that they give.
import { formatNumber, t } from "../../shell/i18n.js";
import { icon } from "../../shell/ui/icons.js";
import { figure, labelled } from "./figure.js";
import { RANGED, rateOf } from "./labels.js";

/** @typedef {import("./figure.js").Shown} Shown @typedef {import("preact").ComponentChildren} Children */

/** @param {Shown} shown @param {Py.npc.GearSlot} slot @param {string} name */
function item({ member, actions }, slot, name) {
  if (!actions) return <span class="npc-item">{name}</span>;
  const onClick = () => actions.equip(member.id, slot);
  const title = t("npc.card.swap", { slot });
  return (
    <button type="button" class="npc-item" data-slot={slot} title={title} onClick={onClick}>
      {name}
    </button>
  );
}

/** @param {string} picture @param {Children} items @param {Children[]} figures */
function row(picture, items, ...figures) {
  return (
    <div class="npc-combat-row">
      {icon(picture)}
      <p class="npc-items">{items}</p>
      <p class="npc-figures">{figures}</p>
    </div>
  );
}

/** @param {string} label @param {Children[]} figures */
const group = (label, ...figures) => (
  <span class="npc-group">
    <span>{label}</span> {figures}
  </span>
);

/** @param {Shown} shown @param {Record<string, number>} figures by name, drawn with strokes between */
function stroked(shown, figures) {
  return Object.entries(figures).map(([name, value], place) => [
    place > 0 && "/",
    figure(shown, name, <b>{value < 0 ? formatNumber(value) : value}</b>),
  ]);
}

/** @param {Shown} whole @param {Py.npc.AttackView} attack @param {"weapon" | "second" | "ranged"} slot */
function attackRow(whole, attack, slot) {
  const prefix = slot === "weapon" ? "" : slot === "ranged" ? RANGED : "second.";
  // The second weapon's figures follow from the rest, and are not typed over.
  const shown = slot === "second" ? { member: whole.member } : whole;
  const [range, rate] = [attack.range, rateOf(attack)];
  const damage = Object.entries(attack.damage).map(([kind, amount]) => {
    const content = (
      <>
        <b>{amount}</b>
        <small>{t(`npc.text.${kind}`)}</small>{" "}
      </>
    );
    return figure(shown, `${prefix}damage.${kind}`, content);
  });
  return row(
    range ? "gi:high-shot" : attack.isUnarmed ? "gi:fist" : "gi:broadsword",
    [
      item(whole, slot, attack.weapon),
      " ",
      range > 0 && <small>{`${range}\u00a0m `}</small>,
      rate !== 1 && figure(shown, `${prefix}attacks`, <b>{`×${rate}`}</b>),
    ],
    figure(shown, `${prefix}to_hit`, labelled(t("npc.card.to_hit"), attack.toHit), { isStop: !prefix }),
    damage.length > 0 && group(t("npc.card.damage"), damage),
    figure(shown, `${prefix}delay`, labelled(t("npc.card.delay"), attack.delay)),
  );
}

/** @param {Shown} shown */
function defenceRow(shown) {
  const { armour, shield } = shown.member.gear;
  const { near, far, absorb } = shown.member.defence;
  const absorbed = Object.fromEntries(
    Object.entries(absorb).map(([kind, value]) => [`absorb.${kind}`, value]),
  );
  return row(
    "gi:checked-shield",
    [
      item(shown, "armour", armour || t("npc.card.no_armour")),
      shield && ["+", item(shown, "shield", shield)],
    ],
    group(t("npc.card.defence"), stroked(shown, { near, far }), " "),
    group(t("npc.card.absorb"), stroked(shown, absorbed)),
  );
}

/** @param {Shown} shown */
export function combatLine(shown) {
  const { melee, second, ranged } = shown.member;
  return (
    <div class="npc-combat">
      {attackRow(shown, melee, "weapon")}
      {second && attackRow(shown, second, "second")}
      {ranged && attackRow(shown, ranged, "ranged")}
      {defenceRow(shown)}
    </div>
  );
}

/** Where the character or their gear goes against the book. @param {string} words */
export const limitNote = (words) => (
  <span class="npc-limit">
    {icon("gi:hazard-sign")} {words}.
  </span>
);
