// A character's card. It leads with what is needed at the table, and folds the rest away.
import { leadingSpells } from "../../magic/spells.js";
import { t } from "../../shell/i18n.js";
import { icon } from "../../shell/ui/icons.js";
import { iconButton } from "../../shell/ui/widgets.js";
import { Skills } from "../../skills/list.js";
import { combatLine, limitNote } from "./combat-line.js";
import { cardDetails } from "./details.js";
import { innSign } from "./inn.js";
import { nameOf, traitsOf } from "./labels.js";
import { isDown, LifeTracker } from "./life.js";
import { colours, portrait, watermark } from "./portrait.js";

/** So that a line breaks between "Łowca 12" and "43 kg", not within them. @param {string} text */
function phrases(text) {
  return text.split(/(?<=[,/·] )/).map((phrase) => <span>{phrase}</span>);
}

/** @param {import("./figure.js").Shown} shown */
function header({ member, actions }) {
  const name = nameOf(member);
  const experience = member.experience !== null && t("npc.card.experience", { points: member.experience });
  const facts = [member.particulars, experience].filter(Boolean).join(", ");
  const who = (
    <div class="npc-who">
      <h3>{phrases(name)}</h3>
      {member.name && <p class="npc-calling">{phrases(member.calling)}</p>}
      {facts && <p class="npc-particulars">{phrases(facts)}</p>}
    </div>
  );
  const edit = () => actions?.edit(member.id);
  const quill = iconButton("gi:quill-ink", t("npc.edit", { name }), edit, { class: "icon-button npc-quill" });
  return (
    <header class="npc-banner beside">
      {watermark(member)}
      {portrait(member)}
      {who}
      {actions && quill}
    </header>
  );
}

/** @param {Py.npc.CharacterView} member @param {import("./figure.js").Actions} actions @param {boolean} open */
function footer(member, actions, open) {
  const onClick = () => actions.fold(member.id, !open);
  return (
    <footer>
      <button type="button" class="npc-fold beside" aria-expanded={open} onClick={onClick}>
        {icon("right")}
        {t(member.magic ? "npc.card.more_with_spells" : "npc.card.more")}
      </button>
      {iconButton("copy", t("npc.card.copy", { name: nameOf(member) }), () => actions.copy(member.id))}
    </footer>
  );
}

/** What has outlasted a fight or a spell's casting, and changes the figures above. @param {import("./figure.js").Shown} shown */
function effects({ member, actions }) {
  const chips = member.effects.map(([source, label, name]) => (
    <li key={source + label} class="chip beside">
      {name}
      {actions &&
        iconButton("close", t("people.lift", { name }), () => actions.lift(member.id, source, label))}
    </li>
  ));
  return <ul class="npc-effects row">{chips}</ul>;
}

/** Without `actions` it is only to be read. @param {import("./figure.js").Shown & {open?: boolean}} props */
export function Card({ member, actions, open = false }) {
  const shown = { member, actions };
  const traits = traitsOf(member);
  const { role } = member;
  const look = `npc-card flex-column parchment ${isDown(member) ? "down" : ""} ${open ? "open" : ""}`;
  return (
    <article class={look} data-member={member.id} style={colours(member)}>
      {header(shown)}
      <div class="npc-lead flex-column">
        {(role || traits) && (
          <p class="npc-traits">
            {role && <b>{traits ? `${role}: ` : role}</b>}
            {traits}
          </p>
        )}
        {member.inn && innSign(member.id, member.inn, Boolean(actions))}
        {combatLine(shown)}
        {!open && (
          <Skills person={actions && member.id} skills={member.skills.filter(({ leads }) => leads)} />
        )}
        {!open && actions && member.magic && leadingSpells(member.id, member.magic)}
        {member.effects.length > 0 && effects(shown)}
        {member.limits.map(limitNote)}
        {member.note && <p class="npc-note">{member.note}</p>}
        <LifeTracker member={member} wound={actions?.wound} />
        {actions && footer(member, actions, open)}
      </div>
      {open && cardDetails(shown)}
    </article>
  );
}
