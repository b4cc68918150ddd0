// The generator's short rules.
import { openRules } from "../shell/dialog.js";
import { t } from "../shell/i18n.js";
import { icon } from "../shell/icons.js";

const POINTS = {
  roll: "gi:rolling-dices",
  update: "gi:cycle",
  weighted: "gi:scales",
  series: "gi:backup",
  figures: "gi:abacus",
  files: "gi:open-folder",
  groups: "gi:guards",
  sources: "gi:open-book",
};

export function openHelp() {
  const points = Object.entries(POINTS).map(([name, picture]) => ({
    picture: icon(picture),
    heading: t(`npc.help.${name}`),
    text: t(`npc.help.${name}.text`),
  }));
  openRules(t("npc.help"), points);
}
