// The character so far: each step that is done adds to it.
import { ATTRIBUTES } from "generated/npc";
import { t } from "../../../shell/i18n.js";
import { icon } from "../../../shell/ui/icons.js";
import { combatLine } from "../../card/combat-line.js";
import { colours, portrait, racePicture } from "../../card/portrait.js";

/** The figure that fills an attribute's bar. */
const FULL_BAR = 200;

/** @param {string} name of a part of the sheet @param {string} words */
function titled(name, words) {
  return (
    words && (
      <p>
        <b>{t(`players.sheet.${name}`)}:</b> {words}
      </p>
    )
  );
}

/** @param {{view: Py.npc.CreatorView}} props */
export function Hero({ view: { sheet, steps, step } }) {
  const { member, facts } = sheet;
  const isKnown = steps.some(({ name, done }) => name === "attributes" && done);
  const isArmed = steps.some(({ name, reached }) => name === "gear" && reached);
  const bars = ATTRIBUTES.map((name, at) => {
    const value = isKnown ? member.attributes[at] : null;
    const style = { "--share": Math.min(1, (value ?? 0) / FULL_BAR) };
    return (
      <div key={name} style={style}>
        <dt>{name}</dt>
        <dd>{value ?? "–"}</dd>
      </div>
    );
  });
  const lines = [
    [facts.alignment, facts.god],
    [facts.age, facts.height, facts.mass],
    [facts.socialClass, facts.birthplace],
  ].map((parts) => parts.some(Boolean) && <p>{parts.filter(Boolean).join(" · ")}</p>);
  const features = /** @type {const} */ (["flaws", "gifts", "trades"]).map((kind) =>
    titled(kind, sheet[kind].map(([name]) => name).join(", ")),
  );
  const title = member.name || (member.race ? member.calling : t("players.nameless"));
  return (
    <aside
      class="creator-hero inlay"
      data-step={step}
      aria-label={t("players.so_far")}
      tabindex={0}
      style={colours(member)}
    >
      <header>
        {portrait(member)}
        <div>
          <h3>{title}</h3>
          {member.name && <p>{member.calling}</p>}
        </div>
      </header>
      {icon(racePicture(member.race, member.sex), "creator-shadow")}
      <div class="creator-facts stack">
        <dl class="creator-bars">{bars}</dl>
        {isArmed && combatLine({ member })}
        {lines}
        {features}
        {titled("purse", facts.purse)}
      </div>
    </aside>
  );
}
