// The dialogs of a test and of a skill. Open them through `open.js`.
import { useState } from "preact/hooks";
import { t } from "../shell/i18n.js";
import { call } from "../shell/python/rpc.js";
import { useCall } from "../shell/python/use-call.js";
import { DialogFrame, openDialog, showDialog } from "../shell/ui/dialog.js";
import { field, select } from "../shell/ui/widgets.js";
import { SkillEntry } from "./entry.js";
import { Trial } from "./trial.js";

/**
 * @typedef {object} TestOptions
 * @property {string[]} people
 * @property {string} [subject] an attribute, `Odp1` or a skill's Polish name
 * @property {boolean} [rollsAtOnce]
 */

// A table tests the same thing many times over.
let lastSubject = "ZR";

/** @param {TestOptions} props */
function TestDialog({ people, subject: first, rollsAtOnce }) {
  const [kinds] = useCall(() => call("skills.trials.subjects", { tested: people }));
  const [chosen, setChosen] = useState(first ?? lastSubject);
  const isOffered = Object.values(kinds ?? {}).some((options) => options.some(([name]) => name === chosen));
  const subject = !kinds || isOffered ? chosen : "ZR";
  const choose = (/** @type {string} */ name) => {
    lastSubject = name;
    setChosen(name);
  };
  /** @type {[string, string[][]][]} */
  const groups = Object.entries(kinds ?? {})
    .filter(([, options]) => options.length)
    .map(([kind, options]) => [t(`skills.kind.${kind}`), options]);
  return (
    <DialogFrame title={t("skills.test")}>
      <div class="stack">
        {field(t("skills.subject"), select([], subject, choose, { name: "subject", groups }))}
        <Trial
          key={subject}
          people={people}
          subject={subject}
          rollsAtOnce={rollsAtOnce && subject === first}
        />
      </div>
    </DialogFrame>
  );
}

/** @param {TestOptions} options */
export function openTest(options) {
  return showDialog(() => <TestDialog {...options} />, { look: "sk-dialog" });
}

/** @param {string} person @param {Py.skills.SkillView} skill */
export function openSkill(person, { name, label }, rollsAtOnce = false) {
  const body = <SkillEntry name={name} person={person} rollsAtOnce={rollsAtOnce} />;
  return openDialog({ title: label, body, look: "sk-dialog" });
}
