// Whole scenes at one press.
import { PRESETS } from "generated/npc";
import { t } from "../../shell/i18n.js";
import { icon } from "../../shell/ui/icons.js";

/** @type {Record<Py.npc.PresetName, string>} */
const PICTURES = { tavern: "gi:beer-stein", patrol: "gi:guards", caravan: "gi:old-wagon" };

/** @param {(name: Py.npc.PresetName) => unknown} choose */
export function presetChoices(choose) {
  const choices = PRESETS.map((name) => (
    <button key={name} type="button" class="npc-preset parchment" onClick={() => choose(name)}>
      {icon(PICTURES[name])}
      <b>{t(`npc.preset.${name}`)}</b>
      <span class="hint">{t(`npc.preset.${name}.hint`)}</span>
    </button>
  ));
  return <div class="npc-presets">{choices}</div>;
}
