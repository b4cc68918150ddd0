// A creature's picture on a ground of its kind's colour.
import { icon } from "../../shell/ui/icons.js";
import { monsterPicture } from "./pictures.js";

/** @type {Record<string, string | undefined>} */
const GROUNDS = {
  zwierzę: "#3d5228",
  humanoid: "#6a4420",
  olbrzym: "#45505c",
  potwór: "#553363",
  gad: "#1f5651",
  smok: "#6d1f1c",
  demon: "#3c1020",
  golem: "#4d4639",
  nieumarły: "#232a36",
  likantrop: "#2c3563",
};

/** A name that tells a colour tints the picture, and so sets kin apart. @type {[RegExp, string][]} */
const TINTS = [
  [/złoty|żółty|królewsk|książęcy|paladyński|Lew|piaskowy/, "#f6cf5a"],
  [/srebrny|biały|pancerna|skalny|stalowy|kwarcowy/, "#e9eef2"],
  [/czerwon|ogniowy|demoniczny|koralowa|Krwawnik/, "#ff9678"],
  [/miedziany|brązowy|Tygrys|jaskiniowy|spiżowy|gliniany|drewniany/, "#f0a765"],
  [/niebieski|błękitny|lodowy|sztormowy|Utopiec|diamentowy|szklany/, "#a5d8ff"],
  [/czarn|Czarn|Cień|Zmrocz|węglowy|adamandytowy/, "#a79fb8"],
  [/błotny|Żółwio|Goblin|Troll|Zombie|Ork$/, "#c1d98b"],
];

/** @param {Py.fight.BestiaryLine} line */
export function portrait({ like, kind }) {
  const style = { "--ground": GROUNDS[kind], "--figure": TINTS.find(([word]) => word.test(like))?.[1] };
  return (
    <span class="bs-portrait centred" style={style}>
      {icon(monsterPicture(like))}
    </span>
  );
}
