// What is painted on the cards.
import { formatNumber, t } from "../shell/i18n.js";
import { icon } from "../shell/ui/icons.js";

/** @typedef {Py.scoundrel.CardView} Card */

/** @type {Record<string, string>} */
export const SUIT_SIGNS = { C: "gi:clubs", S: "gi:spades", D: "gi:diamonds", H: "gi:hearts" };

/** Clubs are beasts, spades the restless dead. @type {Record<string, string>} */
export const PICTURES = {
  "2C": "gi:rat",
  "3C": "gi:bat",
  "4C": "gi:hanging-spider",
  "5C": "gi:rattlesnake",
  "6C": "gi:goblin-head",
  "7C": "gi:wolf-head",
  "8C": "gi:orc-head",
  "9C": "gi:troglodyte",
  "10C": "gi:ogre",
  "11C": "gi:werewolf",
  "12C": "gi:minotaur",
  "13C": "gi:hydra",
  "14C": "gi:spiked-dragon-head",
  "2S": "gi:slime",
  "3S": "gi:raise-zombie",
  "4S": "gi:imp",
  "5S": "gi:skeleton",
  "6S": "gi:shambling-zombie",
  "7S": "gi:ghost",
  "8S": "gi:mummy-head",
  "9S": "gi:gargoyle",
  "10S": "gi:spectre",
  "11S": "gi:vampire-dracula",
  "12S": "gi:medusa-head",
  "13S": "gi:crowned-skull",
  "14S": "gi:grim-reaper",
  "2D": "gi:bowie-knife",
  "3D": "gi:plain-dagger",
  "4D": "gi:wood-club",
  "5D": "gi:wood-axe",
  "6D": "gi:flanged-mace",
  "7D": "gi:flail",
  "8D": "gi:warhammer",
  "9D": "gi:battle-axe",
  "10D": "gi:broadsword",
  "11D": "gi:sharp-halberd",
  "12D": "gi:relic-blade",
  "13D": "gi:zeus-sword",
  "14D": "gi:winged-sword",
  "2H": "gi:herbs-bundle",
  "3H": "gi:vial",
  "4H": "gi:beer-stein",
  "5H": "gi:square-bottle",
  "6H": "gi:round-potion",
  "7H": "gi:drink-me",
  "8H": "gi:spiral-bottle",
  "9H": "gi:heart-bottle",
  "10H": "gi:health-potion",
  "11H": "gi:potion-ball",
  "12H": "gi:bottle-vapors",
  "13H": "gi:jeweled-chalice",
  "14H": "gi:holy-grail",
};

/** Court cards and aces are gilded. */
const GILDED_FROM = 11;

/** @param {Card} card */
export function cardFace({ id, value, suit }) {
  return (
    <div class={`sc-face suit-${suit} ${value >= GILDED_FROM ? "gilded" : ""}`}>
      {archway(PICTURES[id])}
      <div class="sc-name">{t(`scoundrel.card.${id}`)}</div>
      <div class="sc-rank">
        <b>{value}</b>
        {icon(SUIT_SIGNS[suit])}
      </div>
      <div class="sc-foot beside">{icon(SUIT_SIGNS[suit])}</div>
    </div>
  );
}

/** A small card, for lists. @param {Py.scoundrel.Position} position @param {string} id */
export function miniCard(position, id) {
  const card = findCard(position, id);
  return (
    <div key={id} class="sc-mini" role="img" aria-label={cardLabel(card)}>
      {cardFace(card)}
    </div>
  );
}

/** A figure against a lit archway, in the colours of the nearest `suit-*` class. @param {string} picture */
export function archway(picture) {
  return <span class="sc-window centred">{icon(picture)}</span>;
}

export function cardBack() {
  return (
    <div class="sc-back centred">
      <div>{icon("gi:cloak-dagger")}</div>
    </div>
  );
}

/** @param {Card} card */
export function cardLabel({ id, kind, value }) {
  return t("scoundrel.cardLabel", { card: id, kind, value });
}

/** @param {Py.scoundrel.Position} position @param {string} id */
export function findCard(position, id) {
  return /** @type {Card} */ (position.cards.find((card) => card.id === id));
}

/** @param {number} change */
export function signed(change) {
  return formatNumber(change, { signDisplay: "exceptZero" });
}

/** @param {Py.scoundrel.MoveView} move */
export function describeMove({ how, card, change }) {
  const deed = how === "armed" && !change ? "unhurt" : how;
  return t(`scoundrel.did.${deed}`, { card: card ?? "", change: signed(change) });
}
