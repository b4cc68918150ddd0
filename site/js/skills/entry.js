// A skill's entry: in general, or worked out for someone, who can then roll it and put it to use.
import { useState } from "preact/hooks";
import { t } from "../shell/i18n.js";
import { call, recordsChanged } from "../shell/python/rpc.js";
import { useCall } from "../shell/python/use-call.js";
import { icon } from "../shell/ui/icons.js";
import { report } from "../shell/ui/toast.js";
import { button, factList, toggle } from "../shell/ui/widgets.js";
import { Trial } from "./trial.js";

/** @param {Py.skills.SkillVariant} variant @param {boolean} isTested */
function variantSection({ sources, facts }, isTested) {
  return (
    <section class="sk-variant stack">
      {facts.length > 0 ? factList(facts) : !isTested && <p>{t("skills.only_page")}</p>}
      <ul class="sk-sources">
        {sources.map(([profession, level, page]) => (
          <li key={profession}>
            {icon("gi:open-book")} {t("skills.source", { profession, level })} ·{" "}
            <b>{t("skills.page", { page })}</b>
          </li>
        ))}
      </ul>
    </section>
  );
}

/** @param {{name: string, person: string, entry: Py.skills.SkillEntry, isDue: boolean}} props */
function Using({ name, person, entry: { label, on, atWork, company }, isDue }) {
  const usual = { self: [person], party: company.map(([id]) => id), other: [] }[on];
  const [targets, setTargets] = useState(usual ?? company.map(([id]) => id).filter((id) => id !== person));
  const saying = (/** @type {string} */ key) => ({ undoText: t(key, { name: label }) });
  const use = () =>
    call("skills.entries.use", { name, person, targets }, saying("skills.used")).then(recordsChanged, report);
  const stop = () =>
    call("skills.entries.stop", { name, person }, saying("skills.stopped")).then(recordsChanged, report);
  const tick = (/** @type {string} */ id) => (/** @type {boolean} */ ticked) =>
    setTargets([...(on === "other" ? [] : targets.filter((one) => one !== id)), ...(ticked ? [id] : [])]);
  return (
    <div class="sk-using stack">
      {on !== "self" && (
        <fieldset>
          <legend>{t("skills.targets")}</legend>
          <div class="row">{company.map(([id, words]) => toggle(words, targets.includes(id), tick(id)))}</div>
        </fieldset>
      )}
      <div class="sk-go beside">
        <p class="hint">{!isDue && t("skills.pass_first")}</p>
        {atWork && button(t("skills.stop"), stop, { icon: "close" })}
        {!(atWork && on === "self") &&
          button(t("skills.use"), use, {
            class: "primary",
            icon: "gi:sparkles",
            disabled: !isDue,
            "data-once": true,
          })}
      </div>
    </div>
  );
}

/** Give it a new key for another skill or person. @param {{name: string, person?: string, rollsAtOnce?: boolean}} props */
export function SkillEntry({ name, person, rollsAtOnce }) {
  const [entry] = useCall(() => call("skills.entries.entry", { name, person }));
  const [passed, setPassed] = useState(false);
  if (!entry) return null;
  return (
    <div class="sk-entry stack">
      {person && !entry.known && <p class="hint">{t("skills.unknown_to")}</p>}
      {person && entry.rolled && (
        <Trial
          people={[person]}
          subject={name}
          rollsAtOnce={rollsAtOnce}
          onJudged={([row]) => setPassed(row.passed === true)}
        />
      )}
      {entry.variants.map((variant) => variantSection(variant, entry.rolled))}
      {person && entry.on && (
        <Using name={name} person={person} entry={entry} isDue={passed || !entry.rolled} />
      )}
    </div>
  );
}
