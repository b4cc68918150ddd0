// A thing as a line of a list, and the load that someone carries.
import { attackPicture } from "../../fight/pictures.js";
import { formatNumber, t } from "../../shell/i18n.js";
import { icon } from "../../shell/ui/icons.js";

/** @type {Record<string, string>} */
export const SHELF_PICTURES = {
  beds: "gi:bed",
  meals: "gi:hot-meal",
  food: "gi:bread",
  travel: "gi:camping-tent",
  missiles: "gi:quiver",
  tools: "gi:rope-coil",
  light: "gi:torch",
  vessels: "gi:jug",
  lore: "gi:scroll-unfurled",
  stable: "gi:horse-head",
  weapons: "gi:broadsword",
  armour: "gi:breastplate",
  shields: "gi:round-shield",
  magic: "gi:glowing-artifact",
  treasure: "gi:gems",
  own: "gi:swap-bag",
};

/** By a word of a bundled thing's Polish name. @type {[RegExp, string][]} */
const PICTURES = [
  [/^Bukłak/, "gi:waterskin"],
  [/^Derka/, "gi:blanket"],
  [/^(Plecak|Torba|Sakwa)/, "gi:backpack"],
  [/^(Ubranie|Szat|Suknia)/, "gi:robe"],
  [/^Płaszcz/, "gi:cape"],
  [/^Buty/, "gi:leather-boot"],
  [/^Pas/, "gi:belt"],
  [/^Rękawi/, "gi:gloves"],
  [/^Hełm/, "gi:barbute"],
  [/^(Hak|Kotwiczka)/, "gi:grapple"],
  [/^(Nóż|Nożyk)/, "gi:bowie-knife"],
  [/^Siekierka/, "gi:hatchet"],
  [/^Wytrych/, "gi:lockpicks"],
  [/^(Latarnia|Lampa|Świecznik)/, "gi:old-lantern"],
  [/^Hubka/, "gi:flint-spark"],
  [/^Piwo/, "gi:beer-horn"],
  [/dzban|amfora|waza/i, "gi:jug"],
  [/^(Flakon|Porcja (?!elf)|Szklany)|mikstura/, "gi:potion-ball"],
  [/^Księga/, "gi:black-book"],
  [/pergamin|mapa|list /i, "gi:tied-scroll"],
  [/paratura/, "gi:fizzing-flask"],
  [/^Siodło/, "gi:saddle"],
  [/^(Muł|Osiołek)/, "gi:donkey"],
  [/^Pies/, "gi:sitting-dog"],
  [/^(Bryczka|Furmanka|Rydwan)/, "gi:old-wagon"],
  [/^(Pierścień|Obrączka)/, "gi:diamond-ring"],
  [/^(Korona|Diadem)/, "gi:crown"],
  [/^(Naszyjnik|Łańcu|Wisiorek)|amulet/, "gi:gem-pendant"],
  [/kielich|puchar|czara$|misa/i, "gi:jeweled-chalice"],
  [/^(Obraz|Ikona|Gobelin|Arras|Makata)/, "gi:wood-frame"],
  [/^(Statu|Rzeźba|Płaskorzeźba)/, "gi:stone-bust"],
  [/^(Lust|Zwierciad)/, "gi:mirror-mirror"],
  [/^(Różdżka|Laska|Berło)/, "gi:crystal-wand"],
];

/** @param {Py.party.ThingView} thing */
function thingPicture({ shelf, group }) {
  if (shelf === "weapons") return attackPicture({ group, natural: false, ranged: false });
  return PICTURES.find(([word]) => word.test(group))?.[1] ?? SHELF_PICTURES[shelf];
}

/** Its picture and its words. @param {Py.party.ThingView} thing @param {import("preact").ComponentChildren} [note] */
export function thingLine(thing, note) {
  const { name, count, marks, about, weight, magic } = thing;
  const details = [marks, about, weight > 0 && t("party.weighs", { weight: formatNumber(weight) })];
  return (
    <>
      <span class={`pt-thing-picture centred ${magic ? "magic" : ""}`}>{icon(thingPicture(thing))}</span>
      <span class="pt-thing-words">
        <b>
          {name}
          {count !== 1 && ` × ${formatNumber(count)}`}
        </b>{" "}
        <small>
          {details.filter(Boolean).join(" · ")} {note}
        </small>
      </span>
    </>
  );
}

/** @param {{load: number, strength: number}} owner */
export function loadBar({ load, strength }) {
  const isOver = load > strength;
  return (
    <p
      class={`pt-load ${isOver ? "over" : ""}`}
      style={{ "--filled": Math.min(1, load / Math.max(1, strength)) }}
    >
      {icon("gi:weight")}{" "}
      {t(isOver ? "party.load_over" : "party.load", { load: formatNumber(load), strength })}
    </p>
  );
}
