// One character's sheet. A phone shows one of its parts at a time, and a wide screen all of them.
import { Spells } from "../magic/spells.js";
import { LifeTracker } from "../npc/card/life.js";
import { colours, portrait, watermark } from "../npc/card/portrait.js";
import { openAdvancement } from "../npc/players/entry.js";
import { change } from "../party/doing.js";
import { marks } from "../party/marks.js";
import { Pack } from "../party/things/pack.js";
import { openSending } from "../sending/open.js";
import { formatNumber, t } from "../shell/i18n.js";
import { icon } from "../shell/ui/icons.js";
import { report } from "../shell/ui/toast.js";
import { button, segmented } from "../shell/ui/widgets.js";
import { Skills } from "../skills/list.js";
import { figures } from "./figures.js";
import { notes } from "./notes.js";

const PARTS = {
  figures: "gi:crossed-swords",
  skills: "gi:lockpicks",
  spells: "gi:spell-book",
  pack: "gi:knapsack",
  notes: "gi:notebook",
};

/** @param {Py.sheet.ShownSheet} sheet */
function banner({ paper: { member }, vitals, isOwn, hasNews }) {
  return (
    <header class="sh-banner npc-banner beside">
      {watermark(member)}
      {portrait(member)}
      <div>
        <h1>{vitals.name}</h1>
        <p>{vitals.calling}</p>
      </div>
      <div class="sh-send">
        {button(t(isOwn ? "sheet.send_back" : "sheet.send"), () => openSending(member.id), {
          icon: "gi:dove",
          class: `small ${hasNews ? "primary" : ""}`,
        })}
        {hasNews && <small>{t("sheet.news")}</small>}
      </div>
    </header>
  );
}

/** @param {Py.sheet.ShownSheet} sheet */
function vitalsStrip({ paper: { member }, vitals }) {
  /** @param {string} person @param {string} amount @param {boolean} healing */
  const wound = (person, amount, healing) =>
    change("party.members.change_life", { person, amount, healing }, healing ? "heal" : "hit").then(
      () => true,
      (error) => Boolean(report(error)),
    );
  const { purse, magic_points: points, experience, span, level_due: isLevelDue } = vitals;
  return (
    <div class="sh-vitals">
      <LifeTracker member={member} wound={wound} />
      <ul class="sh-holdings row">
        <li>
          {icon("gi:two-coins")} {purse}
        </li>
        {points !== null && (
          <li>
            {icon("gi:magic-swirl")} {formatNumber(points)} PM
          </li>
        )}
        <li>
          {isLevelDue
            ? button(t("party.level_due"), () => openAdvancement({ member: member.id }), {
                icon: "gi:upgrade",
                class: "primary small",
              })
            : `${formatNumber(experience)} / ${formatNumber(span[1])} PD`}
        </li>
      </ul>
      {marks(vitals)}
    </div>
  );
}

/** @param {{sheet: Py.sheet.ShownSheet, part: string, onPart: (part: string) => void, refresh: () => Promise<unknown>}} props */
export function Sheet({ sheet, part: wanted, onPart, refresh }) {
  const { member } = sheet.paper;
  const person = member.id;
  const bodies = {
    figures: figures(sheet),
    skills: member.skills.length > 0 && <Skills person={person} skills={member.skills} rollsAtOnce />,
    spells: member.magic && <Spells person={person} leading={8} />,
    pack: <Pack person={person} />,
    notes: notes(sheet, refresh),
  };
  const names = /** @type {(keyof typeof PARTS)[]} */ (Object.keys(PARTS)).filter((name) => bodies[name]);
  const part = names.find((name) => name === wanted) ?? names[0];
  const tabs = names.map((value) => ({
    value,
    label: [icon(PARTS[value]), <span>{t(`sheet.part.${value}`)}</span>],
  }));
  return (
    <article class="sh-sheet parchment" style={colours(member)}>
      {banner(sheet)}
      {vitalsStrip(sheet)}
      <div class="sh-parts">
        {names.map((name) => (
          <section key={name} class={`sh-part stack ${name} ${name === part ? "open" : ""}`}>
            <h2>
              {icon(PARTS[name])} {t(`sheet.part.${name}`)}
            </h2>
            {bodies[name]}
          </section>
        ))}
      </div>
      <div class="sh-tabs panel">{segmented(t("sheet.parts"), tabs, part, onPart, { hideLegend: true })}</div>
    </article>
  );
}
