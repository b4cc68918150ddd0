// What characters and their figures are called.
import { ATTRIBUTES } from "generated/npc";
import { t } from "../../shell/i18n.js";

export const RANGED = "ranged.";
export const TYPED_TEXTS = /** @type {const} */ (["name", "look", "manner", "note", "secret"]);

/** @param {Py.npc.CharacterView} member */
export function nameOf(member) {
  return member.name || member.calling;
}

/** @param {Py.npc.CharacterView} member */
export function traitsOf({ look, manner }) {
  return [look, manner].filter(Boolean).join("; ");
}

/** `2`, or `1/2` for one in two rounds. @param {Py.npc.AttackView} attack */
export function rateOf({ attacks, perRounds }) {
  return perRounds > 1 ? `${attacks}/${perRounds}` : attacks;
}

/** Flaws, gifts or trades, each with what it does. @param {[name: string, effects: string][]} features */
export function featureWords(features) {
  return features.map(([name, effects]) => (effects ? `${name} (${effects})` : name)).join("; ");
}

/** Where a text about a character waits while it is typed. @param {import("../generator.js").Who} who @param {string} text */
export function draftKey({ member }, text) {
  return `npc/${member}/${text}`;
}

/** -1 for any other figure. @param {string} figure */
export function attributeIndex(figure) {
  return /** @type {readonly string[]} */ (ATTRIBUTES).indexOf(figure);
}

/** In full, as `SF · Strength`. @param {Py.npc.CharacterView} member @param {string} figure */
export function figureTitle(member, figure) {
  const attribute = attributeIndex(figure);
  if (attribute >= 0) return `${figure} · ${t(`npc.attribute.${attribute}`)}`;
  const [, kind, number] = /^(Odp|BG)(\d+)$/.exec(figure) ?? [];
  if (kind === "Odp") return `${t("npc.resistance")} ${number} · ${t(`npc.resistance.${number}`)}`;
  if (kind === "BG") return `${t("npc.proficiency")} · ${member.weapons[Number(number) - 1]?.label ?? ""}`;
  const name = t(`npc.figure.${figure.replace(RANGED, "")}`);
  return figure.startsWith(RANGED) ? t("npc.figure.at_range", { name }) : name;
}
