// What is painted on the cards.
import { formatNumber, t } from "../shell/i18n.js";
import { icon } from "../shell/ui/icons.js";

/** @typedef {Py.scoundrel.CardView} Card */

/** @type {Record<string, string>} */
export const SUIT_SIGNS = { C: "gi:clubs", S: "gi:spades", D: "gi:diamonds", H: "gi:hearts" };

/** Clubs are beasts, spades the restless dead. @type {Record<string, string>} */
const PICTURES = {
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
  // The expedition's own cards go by their suits: the merchant, the smith and the three bosses.
  M: "gi:take-my-money",
  F: "gi:blacksmith",
  W: "gi:dragon-breath",
  Q: "gi:female-vampire",
  G: "gi:rock-golem",
};

/** @param {string} id */
export function pictureOf(id) {
  return PICTURES[id.toUpperCase()] ?? PICTURES[id.slice(-1)];
}

/** A weapon brought from the floor above has its suit in lower case. @param {string} id */
export function cardName(id) {
  return t(`scoundrel.card.${id.toUpperCase()}`);
}

/** @param {string} id */
export function strengthOf(id) {
  return Number.parseInt(id, 10);
}

/** Court cards and aces are gilded. */
const GILDED_FROM = 11;

/** @param {Card} card */
export function cardFace({ id, value, suit, kind }) {
  const sign = SUIT_SIGNS[suit] ?? (kind === "joker" ? "gi:jester-hat" : "gi:crown");
  return (
    <div class={`sc-face suit-${suit} ${value >= GILDED_FROM ? "gilded" : ""}`}>
      {archway(pictureOf(id))}
      <div class="sc-name">{cardName(id)}</div>
      <div class="sc-rank">
        <b>{kind === "joker" ? "★" : value}</b>
        {icon(sign)}
      </div>
      <div class="sc-foot beside">{icon(sign)}</div>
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
  return t(kind === "joker" ? "scoundrel.jokerLabel" : "scoundrel.cardLabel", {
    card: id.toUpperCase(),
    kind,
    value,
  });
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
  const deed = how === "armed" && !change ? "unhurt" : how === "avoid" && change ? "fled" : how;
  return t(`scoundrel.did.${deed}`, { card: card ?? "", change: signed(change) });
}
