// How each step of creation is laid out.
import { t } from "../../../shell/i18n.js";
import { icon } from "../../../shell/ui/icons.js";
import { field, iconButton, segmented } from "../../../shell/ui/widgets.js";
import { colours, portrait, professionPicture } from "../../card/portrait.js";
import { cards, chips } from "./picks.js";
import { choiceSelect, entryInput, problemOf, rowOf } from "./rows.js";
import { Shop } from "./shop.js";

/** @typedef {{creator: import("./dialog.js").Creator}} Props */

/** The height of the drawing, and of the door in it, in centimetres. */
const WALL = 250;
const DOOR = 200;

/** @type {Record<string, string>} */
const ALIGNMENTS = {
  PD: "gi:templar-shield",
  ND: "gi:dove",
  CD: "gi:feathered-wing",
  PN: "gi:scales",
  NN: "gi:yin-yang",
  CN: "gi:whirlwind",
  PZ: "gi:crowned-skull",
  NZ: "gi:snake",
  CZ: "gi:daemon-skull",
};
/** @type {Record<string, string>} */
const GODS = {
  "Dagonin Biały": "gi:wizard-staff",
  "Asteriusz Wielki": "gi:winged-sword",
  "Reptillion Wielki": "gi:crenel-crown",
  Oriak: "gi:two-coins",
  Katan: "gi:mailed-fist",
  Set: "gi:evil-moon",
  Graam: "gi:caduceus",
  Arianna: "gi:rose",
  Sharami: "gi:flame",
  "Gotam-gor": "gi:mountains",
  Bell: "gi:robber-hand",
  Morghlith: "gi:death-skull",
  "Kas-Handil": "gi:clover",
  Pian: "gi:beer-stein",
  "Borgon Ciemny": "gi:hourglass",
  Gothmed: "gi:lightning-storm",
  "Hasar-Grun": "gi:spiral-tentacle",
  "Nata-Kranta": "gi:bleeding-eye",
};

/** @param {Props} props */
function Race({ creator }) {
  const [sexRow, raceRow] = creator.view.rows;
  const { key, options } = sexRow.choice;
  const { sex } = creator.view.sheet.member;
  const picture = (/** @type {string} */ race) => portrait({ race, sex, professions: [] });
  return [
    segmented(sexRow.title, options, sex, (value) => creator.choose({ [key]: value }), { hideLegend: true }),
    cards(creator, raceRow, { picture, alsoEnters: { [key]: sex } }),
  ];
}

/** @param {Props} props */
function Profession({ creator }) {
  const [first, second] = creator.view.rows;
  const picture = (/** @type {string} */ id) => (
    <span class="creator-badge centred" style={colours({ professions: [id] })}>
      {icon(professionPicture(id) ?? "gi:cowled")}
    </span>
  );
  const heading = (/** @type {string} */ caste) => t(`npc.section.${caste}`);
  return (
    <>
      {cards(creator, first, { picture, heading })}
      {second && (
        <div class="creator-second" data-unsettled={second?.settled === false ? "" : undefined}>
          {field(second.title, choiceSelect(creator, second, t("players.no_second")))}
          {problemOf(second.choice)}
        </div>
      )}
    </>
  );
}

/** @param {Props} props */
function Faith({ creator }) {
  const [alignment, god] = creator.view.rows;
  return [
    cards(creator, alignment, { picture: (value) => icon(ALIGNMENTS[value]) }),
    god && cards(creator, god, { picture: (value) => icon(GODS[value] ?? "close") }),
  ];
}

/** @param {Props} props */
function Rows({ creator }) {
  const slotHeading = (/** @type {string} */ slot) =>
    slot ? t("players.slot_needed", { slot }) : t("players.slot_other");
  return creator.view.rows.map((row, place) => {
    if (row.kind === "groups")
      return chips(
        creator,
        row,
        row.choice.options.some(({ section }) => section) ? { heading: slotHeading } : {},
      );
    if (row.kind === "spells") return chips(creator, row);
    if (row.kind !== "sell") return rowOf(creator, row, place);
    const kept = { ...row, choice: { ...row.choice, chosen: [String(row.value)] } };
    return cards(creator, kept, {
      picture: (value) => icon(value === "sell" ? "gi:coins-pile" : "gi:house"),
    });
  });
}

/** The character beside the tavern's door, to scale. @param {Props} props */
function Body({ creator }) {
  const [height, low, high] = creator.view.stature ?? [0, 0, 0];
  const share = (/** @type {number} */ centimetres) => `${Math.min(100, (100 * centimetres) / WALL)}%`;
  const drawing = (
    <div class="creator-stature" aria-hidden="true">
      <span class="door" style={{ height: share(DOOR) }}>
        {icon("gi:wooden-door")}
      </span>
      <span class={`person ${height ? "" : "unknown"}`} style={{ height: share(height || low) }}>
        {icon("gi:person")}
      </span>
      <small style={{ bottom: share(low), height: share(high - low) }}>
        <span>{t("players.usual_height", { low, high })}</span>
      </small>
    </div>
  );
  return (
    <>
      <Rows creator={creator} />
      {drawing}
    </>
  );
}

/** @param {Props} props */
function Name({ creator }) {
  const { rows, group, groups } = creator.view;
  const fields = rows.map(({ key, kind, title, choice, settled }) => (
    <div key={key} class="creator-naming" data-kind={kind} data-unsettled={settled ? undefined : ""}>
      {field(title, entryInput(creator, choice, {}), { error: choice.problem })}
      {iconButton("gi:rolling-dices", t("players.suggest", { title }), () =>
        creator.roll({ row: key, again: true }),
      )}
    </div>
  ));
  const props = { list: "creator-groups", placeholder: groups.usual, maxLength: 60 };
  const names = groups.names.map((name) => <option key={name} value={name} />);
  return (
    <>
      <div class="creator-crest">{portrait(creator.view.sheet.member)}</div>
      {fields}
      {field(t("players.group"), entryInput(creator, { key: "group", text: group, problem: "" }, props))}
      <datalist id="creator-groups">{names}</datalist>
    </>
  );
}

/** @type {Record<string, {picture: string, Scene: import("preact").FunctionComponent<Props>, hasDice?: boolean}>} */
export const SCENES = {
  race: { picture: "gi:wooden-door", Scene: Race },
  profession: { picture: "gi:swords-emblem", Scene: Profession },
  faith: { picture: "gi:scales", Scene: Faith },
  body: { picture: "gi:body-height", Scene: Body, hasDice: true },
  attributes: { picture: "gi:muscle-up", Scene: Rows, hasDice: true },
  fate: { picture: "gi:crystal-ball", Scene: Rows, hasDice: true },
  origin: { picture: "gi:castle", Scene: Rows, hasDice: true },
  youth: { picture: "gi:anvil", Scene: Rows, hasDice: true },
  resistances: { picture: "gi:magic-shield", Scene: Rows, hasDice: true },
  weapons: { picture: "gi:crossed-swords", Scene: Rows, hasDice: true },
  spells: { picture: "gi:spell-book", Scene: Rows, hasDice: true },
  gear: { picture: "gi:shiny-purse", Scene: Shop },
  name: { picture: "gi:wax-seal", Scene: Name },
};
