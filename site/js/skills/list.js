// Skills as chips. A name opens its entry, and a chance rolls it.
import { t } from "../shell/i18n.js";
import { call } from "../shell/python/rpc.js";
import { useCall } from "../shell/python/use-call.js";
import { icon } from "../shell/ui/icons.js";
import { openSkill } from "./open.js";

/** @param {Py.skills.SkillView} skill */
export const skillWords = ({ label, chance }) => (chance === null ? label : `${label} ${chance}%`);

/** Without a `person` they are only to be read. @param {{person?: string, skills: Py.skills.SkillView[], rollsAtOnce?: boolean}} props */
export function Skills({ person, skills, rollsAtOnce = false }) {
  if (!skills.length) return null;
  if (!person) return <p class="sk-plain">{skills.map(skillWords).join(", ")}</p>;
  const chip = (/** @type {Py.skills.SkillView} */ skill) => (
    <li key={skill.name} class={skill.atWork ? "at-work" : undefined}>
      <button type="button" onClick={() => openSkill(person, skill, rollsAtOnce)}>
        {skill.atWork && icon("gi:sparkles")}
        {skill.label}
        {skill.atWork && <span class="visually-hidden">, {t("skills.at_work")}</span>}
      </button>{" "}
      {skill.chance !== null && (
        <button
          type="button"
          class="sk-roll"
          aria-label={t("skills.roll_for", { name: skill.label, chance: skill.chance })}
          onClick={() => openSkill(person, skill, true)}
        >
          {skill.chance}%
        </button>
      )}
    </li>
  );
  const rolledFirst = skills.toSorted(
    (one, other) => Number(one.chance === null) - Number(other.chance === null),
  );
  return <ul class="sk-list">{rolledFirst.map(chip)}</ul>;
}

/** The few that lead, and the rest behind a fold. @param {{person: string}} props */
export function FoldedSkills({ person }) {
  const [skills = []] = useCall(() => call("skills.entries.listing", { person }), [person]);
  const rest = skills.filter(({ leads }) => !leads);
  return (
    <div>
      <Skills person={person} skills={skills.filter(({ leads }) => leads)} />
      {rest.length > 0 && (
        <details>
          <summary>{t(rest.length < skills.length ? "skills.others" : "skills.kind.skills")}</summary>
          <Skills person={person} skills={rest} />
        </details>
      )}
    </div>
  );
}
