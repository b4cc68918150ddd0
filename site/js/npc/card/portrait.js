// A character's medallion: a picture for the race, a badge for each profession, and its caste's colour.
import { TRADE } from "generated/npc";
import { icon } from "../../shell/ui/icons.js";

/** For a man, and for a woman where that differs. @type {Map<string, string[]>} */
const RACES = new Map([
  ["czlowiek", ["gi:viking-head", "gi:swordwoman"]],
  ["polelf", ["gi:barbarian", "gi:female-vampire"]],
  ["elf", ["gi:elf-helmet", "gi:woman-elf-face"]],
  ["pololbrzym", ["gi:ogre"]],
  ["polork", ["gi:orc-head"]],
  ["krasnolud", ["gi:dwarf-face", "gi:dwarf-helmet"]],
  ["gnom", ["gi:bad-gnome"]],
  ["hobbit", ["gi:hobbit-door"]],
  ["reptilion", ["gi:horned-reptile"]],
]);

/** @type {Map<string, [badge: string, colour: string]>} */
const PROFESSIONS = new Map([
  ["wojownik", ["gi:crossed-swords", "#7a2119"]],
  ["lowca", ["gi:high-shot", "#3f5220"]],
  ["gwardzista", ["gi:guards", "#7a2119"]],
  ["barbarzynca", ["gi:battle-axe", "#74350f"]],
  ["rycerz", ["gi:visored-helm", "#22436f"]],
  ["paladyn", ["gi:templar-shield", "#22436f"]],
  ["czarny-rycerz", ["gi:black-knight-helm", "#282a38"]],
  ["zlodziej", ["gi:lockpicks", "#33434a"]],
  ["zabojca", ["gi:plain-dagger", "#33434a"]],
  ["kupiec", ["gi:shiny-purse", "#6a4a0e"]],
  ["kaplan-walczacy", ["gi:flanged-mace", "#6a4a0e"]],
  ["kaplan-niewalczacy", ["gi:prayer", "#6a4a0e"]],
  ["druid", ["gi:oak-leaf", "#3f5220"]],
  ["polbog", ["gi:angel-wings", "#6a4a0e"]],
  ["astrolog", ["gi:telescope", "#2b2f6b"]],
  ["mag", ["gi:pointy-hat", "#4f2a6e"]],
  ["czarnoksieznik", ["gi:warlock-hood", "#47193f"]],
  ["iluzjonista", ["gi:duality-mask", "#4f2a6e"]],
  ["alchemik", ["gi:round-bottom-flask", "#17524f"]],
  ["wiedzmin", ["gi:wolf-head", "#33434a"]],
  ["bard", ["gi:lyre", "#74350f"]],
]);
const UNKNOWN_PROFESSION = ["gi:scroll-unfurled", "#553823"];
const COMMONER = ["gi:wheat", "#5a4a2c"];

const emblemOf = (/** @type {string} */ id) =>
  PROFESSIONS.get(id) ?? (id.startsWith(TRADE) ? COMMONER : UNKNOWN_PROFESSION);

/** A style that sets `--banner`. @param {{professions: string[]}} member */
export function colours({ professions: [first = "", second = first] }) {
  return { "--banner": emblemOf(first)[1], "--banner-end": emblemOf(second)[1] };
}

/** @param {string} race a bundled id @param {string} sex */
export function racePicture(race, sex) {
  return RACES.get(race)?.at(sex === "k" ? -1 : 0) ?? "gi:cowled";
}

/** @param {string} id */
export function professionPicture(id) {
  return id.startsWith(TRADE) ? COMMONER[0] : PROFESSIONS.get(id)?.[0];
}

/** @param {Pick<Py.npc.CharacterView, "race" | "sex" | "professions">} member */
export function portrait({ race, sex, professions }) {
  const badges = professions.map((id) => <span>{icon(emblemOf(id)[0])}</span>);
  return (
    <div class="npc-portrait npc-medallion centred">
      {icon(racePicture(race, sex))}
      {badges}
    </div>
  );
}

/** The first profession's badge, to stand large and faint behind a name. @param {{professions: string[]}} member */
export function watermark({ professions }) {
  return icon(professions.length ? emblemOf(professions[0])[0] : "gi:crystal-cluster", "npc-watermark");
}
