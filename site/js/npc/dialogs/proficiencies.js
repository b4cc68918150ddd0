// A character's proficiencies, to strike out, rename, tie to a group of weapons, or add to.
import { MAX_NAME_LENGTH } from "generated/npc";
import { useState } from "preact/hooks";
import { t } from "../../shell/i18n.js";
import { call } from "../../shell/python/rpc.js";
import { useCall } from "../../shell/python/use-call.js";
import { TextInput } from "../../shell/ui/text-input.js";
import { button } from "../../shell/ui/widgets.js";
import { draftKey } from "../card/labels.js";
import { apply, show } from "../generator.js";
import { Training } from "./training.js";

/** @typedef {import("../generator.js").Who} Who */

const controlOf = (/** @type {Event} */ event) => /** @type {HTMLInputElement} */ (event.currentTarget);

/** @param {Py.npc.Choice[]} groups */
const groupOptions = (groups) =>
  groups.map(({ value, label }) => (
    <option key={value} value={value}>
      {label}
    </option>
  ));

/** @param {{who: Who, line: Py.npc.LineView, place: number, groups: Py.npc.Choice[]}} props */
function Line({ who, line, place, groups }) {
  // The box follows the click at once, and Python when it has answered.
  const [ticked, setTicked] = useState(/** @type {boolean | null} */ (null));
  /** @param {{name?: string, group?: string, struck?: boolean}} changes */
  const set = (changes) => call("npc.members.set_weapon", { ...who, weapon: place, ...changes });
  const tick = async (/** @type {Event} */ event) => {
    const { checked } = controlOf(event);
    setTicked(checked);
    await apply(set({ struck: !checked }));
    setTicked(null);
  };
  const number = place + 1;
  const name = (
    <TextInput
      value={line.label}
      draftKey={draftKey(who, `weapon${place}`)}
      onCommit={(text) => set({ name: text }).then(show)}
      maxlength={MAX_NAME_LENGTH}
      aria-label={t("npc.weapon_name", { number })}
    />
  );
  const isListed = groups.some(({ value }) => value === line.group);
  const group = (
    <select
      value={line.group}
      aria-label={t("npc.weapon_group", { number })}
      onChange={(/** @type {Event} */ event) => apply(set({ group: controlOf(event).value }))}
    >
      {!line.isLearned && <option value="">{t("npc.untied")}</option>}
      {line.group && !isListed && <option value={line.group}>{line.label}</option>}
      {groupOptions(groups)}
    </select>
  );
  const label = t("npc.knows", { name: line.label });
  return (
    <li>
      <input type="checkbox" checked={ticked ?? !line.struck} aria-label={label} onChange={tick} />
      {!line.isLearned && name}
      {group}
      <b>{line.value}</b>
    </li>
  );
}

/** @param {{who: Who, member: Py.npc.CharacterView}} props */
export function Proficiencies({ who, member }) {
  const [groups = []] = useCall(() => call("npc.gear.weapon_groups"));
  const [chosen, setChosen] = useState("");
  const { weapons, allowance } = member;
  const known = weapons.filter(({ struck }) => !struck).length;
  const tally = allowance > 0 && <span class="hint">{t("npc.known_of", { known, allowance })}</span>;
  const unknown = groups.filter(({ value }) => !weapons.some(({ group }) => group === value));
  const learn = () => {
    setChosen("");
    apply(call("npc.members.learn_group", { ...who, group: chosen }));
  };
  const onChange = (/** @type {Event} */ event) => setChosen(controlOf(event).value);
  return (
    <>
      <section>
        <h3>
          {t("npc.proficiencies")} {tally}
        </h3>
        <ul class="npc-edit-weapons">
          {weapons.map((line, place) => (
            <Line key={place} who={who} line={line} place={place} groups={groups} />
          ))}
          <li>
            <select value={chosen} aria-label={t("npc.new_group")} onChange={onChange}>
              <option value="">{`${t("npc.new_group")}…`}</option>
              {groupOptions(unknown)}
            </select>
            {button(t("npc.learn"), learn, { class: "small", disabled: !chosen })}
          </li>
        </ul>
      </section>
      <Training who={who} member={member} />
    </>
  );
}
