// The pictures and words of heroes, boons, twists and ranks.
import { t } from "../../shell/i18n.js";
import { icon } from "../../shell/ui/icons.js";

/** @typedef {Py.scoundrel.TraitView} Trait */

/** Each with the suit whose colours it wears. @type {Record<string, [picture: string, suit: string]>} */
export const LOOKS = {
  rogue: ["gi:hood", "S"],
  knight: ["gi:visored-helm", "F"],
  herbalist: ["gi:witch-face", "C"],
  brawler: ["gi:barbarian", "H"],

  heart: ["gi:heart-plus", "H"],
  bedroll: ["gi:sleeping-bag", "H"],
  honey: ["gi:honey-jar", "H"],
  leech: ["gi:leeching-worm", "H"],
  pipe: ["gi:smoking-pipe", "H"],
  scrap: ["gi:swap-bag", "H"],
  feather: ["gi:feather", "H"],
  whetstone: ["gi:sword-smithing", "D"],
  oil: ["gi:oil-can", "D"],
  glass: ["gi:shard-sword", "D"],
  lunge: ["gi:piercing-sword", "D"],
  sheath: ["gi:scabbard", "D"],
  chalice: ["gi:holy-water", "D"],
  runes: ["gi:rune-sword", "D"],
  pact: ["gi:bleeding-heart", "F"],
  buckler: ["gi:round-shield", "F"],
  stance: ["gi:swordman", "F"],
  boots: ["gi:leather-boot", "F"],
  sling: ["gi:slingshot", "F"],
  fury: ["gi:enrage", "F"],
  silver: ["gi:holy-symbol", "S"],
  snare: ["gi:wolf-trap", "C"],

  crypt: ["gi:crypt-entrance", "S"],
  den: ["gi:wolf-howl", "G"],
  ambush: ["gi:evil-eyes", "S"],
  flood: ["gi:flood", "F"],
  miasma: ["gi:poison-gas", "C"],
  thorns: ["gi:thorny-vine", "C"],
  squeeze: ["gi:cave-entrance", "G"],
  forge: ["gi:fire-bowl", "W"],
  nest: ["gi:spider-web", "G"],
  armoury: ["gi:crossed-axes", "F"],
  cellar: ["gi:cellar-barrels", "D"],
  altar: ["gi:sword-altar", "H"],
};

export const NUMERALS = ["", "I", "II", "III", "IV", "V"];

/** @param {Trait} trait */
export function traitName({ name }) {
  return t(`expedition.trait.${name}`);
}

/** @param {Trait} trait */
export function traitText({ name, figures }) {
  return t(`expedition.trait.${name}.text`, figures);
}

/** @param {string} picture @param {string} suit @param {string} [title] */
export function medallion(picture, suit, title) {
  return (
    <span class={`ex-medallion centred suit-${suit}`} title={title}>
      {icon(picture)}
    </span>
  );
}

/** @param {Trait} trait */
export function traitMedallion(trait) {
  return medallion(...LOOKS[trait.name], `${traitName(trait)}: ${traitText(trait)}`);
}

/** @param {Pick<Py.scoundrel.RunView, "charter" | "week">} run */
export function nameRun({ charter: { hero, rank }, week }) {
  return t(week === null ? "expedition.run" : "expedition.run.weekly", {
    hero,
    rank: NUMERALS[rank],
    week: week ?? 0,
  });
}
