// A character's proficiencies, to strike out, rename, tie to a group of weapons, or add to.
import { MAX_NAME_LENGTH } from "generated/npc";
import { useState } from "preact/hooks";
import { t } from "../../shell/i18n.js";
import { call } from "../../shell/python/rpc.js";
import { useCall } from "../../shell/python/use-call.js";
import { TextInput } from "../../shell/ui/text-input.js";
import { button, select } from "../../shell/ui/widgets.js";
import { draftKey } from "../card/labels.js";
import { apply, show } from "../generator.js";
import { Training } from "./training.js";

/** @typedef {import("../generator.js").Who} Who */

/** @param {{who: Who, line: Py.npc.LineView, place: number, groups: Py.npc.Choice[]}} props */
function Line({ who, line, place, groups }) {
  // The box follows the click at once, and Python when it has answered.
  const [ticked, setTicked] = useState(/** @type {boolean | null} */ (null));
  /** @param {{name?: string, group?: string, struck?: boolean}} changes */
  const set = (changes) => call("npc.members.set_weapon", { ...who, weapon: place, ...changes });
  const tick = async (/** @type {Event} */ event) => {
    const { checked } = /** @type {HTMLInputElement} */ (event.currentTarget);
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
  const isUnlisted = line.group && !groups.some(([value]) => value === line.group);
  const options = [
    ...(line.isLearned ? [] : [["", t("npc.untied")]]),
    ...(isUnlisted ? [[line.group, line.label]] : []),
    ...groups,
  ];
  const tie = (/** @type {string} */ group) => apply(set({ group }));
  const label = t("npc.knows", { name: line.label });
  return (
    <li>
      <input type="checkbox" checked={ticked ?? !line.struck} aria-label={label} onChange={tick} />
      {!line.isLearned && name}
      {select(options, line.group, tie, { "aria-label": t("npc.weapon_group", { number }) })}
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
  const unknown = groups.filter(([value]) => !weapons.some(({ group }) => group === value));
  const learn = () => {
    setChosen("");
    apply(call("npc.members.learn_group", { ...who, group: chosen }));
  };
  const prompt = t("npc.new_group");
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
            {select([["", `${prompt}…`], ...unknown], chosen, setChosen, { "aria-label": prompt })}
            {button(t("npc.learn"), learn, { class: "small", disabled: !chosen })}
          </li>
        </ul>
      </section>
      <Training who={who} member={member} />
    </>
  );
}
