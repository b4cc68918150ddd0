// The illustrations of sides, fighters, weapons and conditions.
import { signal } from "@preact/signals";
import { ARCHER, MONSTER } from "generated/fight";
import { professionPicture, racePicture } from "../npc/card/portrait.js";
import { icon } from "../shell/ui/icons.js";

export const EMBLEMS = ["gi:lion", "gi:wolf-head", "gi:eagle-emblem", "gi:boar"];

/** @type {Record<string, string>} */
export const HEALTH_PICTURES = {
  agony: "gi:heart-beats",
  mortal: "gi:broken-heart",
  dead: "gi:death-skull",
};

/** @type {Record<string, string>} */
export const CONDITION_PICTURES = {
  surprised: "gi:surprised",
  stunned: "gi:knocked-out-stars",
  helpless: "gi:imprisoned",
  half_light: "gi:moon",
  high_ground: "gi:hill-conquest",
  slowed: "gi:snail",
  bleeding: "gi:blood",
  tended: "gi:bandage-roll",
  other: "gi:rune-stone",
  half_blind: "gi:eyepatch",
  crippled: "gi:wooden-pegleg",
  exposed: "gi:broken-shield",
  sprained: "gi:hand-bandage",
  blunted: "gi:rusty-sword",
  off_balance: "gi:foot-trip",
  weak: "gi:tired-eye",
  prone: "gi:falling",
  blind: "gi:blindfold",
  cramped: "gi:cave-entrance",
  in_water: "gi:waves",
  entangled: "gi:fishing-net",
  disarmed: "gi:drop-weapon",
  hamstrung: "gi:achilles-heel",
  limping: "gi:barefoot",
  paralysed: "gi:frozen-body",
  fleeing: "gi:run",
  afraid: "gi:terror",
  poisoned: "gi:poison-bottle",
};

/** @param {Py.fight.ConditionView} condition */
export function conditionPicture({ source, label }) {
  if (source === "spell") return "gi:sparkles";
  return (source === "fight" && CONDITION_PICTURES[label]) || CONDITION_PICTURES.other;
}

/** By the start of a weapon group's name. @type {[RegExp, string][]} */
const WEAPONS = [
  [/^Kusze/, "gi:crossbow"],
  [/^Łuki/, "gi:pocket-bow"],
  [/^Proce/, "gi:sling"],
  [/^(Topor|Oskard)/, "gi:battle-axe"],
  [/^Młoty/, "gi:warhammer"],
  [/^(Cepy|Łańcuchy)/, "gi:flail"],
  [/^Bicze/, "gi:whip"],
  [/^(Noże|Sztylety)/, "gi:plain-dagger"],
  [/^(Halabardy|Kosa)/, "gi:halberd"],
  [/^Trójzęby/, "gi:trident"],
  [/^(Dzida|Oszczep|Włócznie|Piki|Lance|Kopie|Harpuny)/, "gi:barbed-spear"],
  [/^(Maczugi|Pały)/, "gi:spiked-mace"],
  [/^Style/, "gi:mailed-fist"],
];

/** @param {Pick<Py.fight.AttackView, "group" | "natural" | "ranged">} attack */
export function attackPicture({ group, natural, ranged }) {
  if (natural) return "gi:claws";
  return (
    WEAPONS.find(([start]) => start.test(group))?.[1] ?? (ranged ? "gi:thrown-daggers" : "gi:broadsword")
  );
}

/** @typedef {Pick<Py.fight.FighterView, "race" | "sex" | "professions">} Looks */

/** The monsters' outlines are many, so they are fetched only once one is on the table. */
const monsters = signal(/** @type {typeof import("./bestiary/pictures.js") | undefined} */ (undefined));
let fetching = false;

/** @param {Looks} fighter */
export function fighterPicture({ race, sex, professions }) {
  if (!race.startsWith(MONSTER)) return race ? racePicture(race, sex) : "gi:visored-helm";
  if (!fetching) {
    fetching = true;
    import("./bestiary/pictures.js").then((module) => {
      monsters.value = module;
    }, console.warn);
  }
  return monsters.value?.monsterPicture(race, professions) ?? "gi:claws";
}

/** A monster has one only if it differs from the rest of its kind. @param {Looks & {role: string}} fighter */
export function badgePicture({ race, professions: [first], role }) {
  if (role === ARCHER) return "gi:pocket-bow";
  const calling = race.startsWith(MONSTER) ? role : first;
  return calling ? professionPicture(calling) : undefined;
}

/** A round portrait in the colour of their side. @param {Looks & {side: number}} fighter */
export function medallion(fighter) {
  return (
    <span class="ft-medallion" data-side={fighter.side}>
      {icon(fighterPicture(fighter))}
    </span>
  );
}
