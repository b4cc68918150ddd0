// The short rules.

import { t } from "../../shell/i18n.js";
import { openRules } from "../../shell/ui/dialog.js";
import { icon } from "../../shell/ui/icons.js";

const PICTURES = {
  room: "gi:dungeon-gate",
  monster: "gi:goblin-head",
  weapon: "gi:broadsword",
  potion: "gi:health-potion",
  avoid: "gi:run",
  score: "gi:laurels-trophy",
  keys: "gi:keyboard",
};

export function openScoundrelRules() {
  const points = Object.entries(PICTURES).map(([name, picture]) => ({
    picture: icon(picture),
    heading: t(`scoundrel.rule.${name}`),
    text: t(`scoundrel.rule.${name}.text`),
  }));
  const credit = {
    picture: icon("gi:three-friends"),
    heading: t("scoundrel.rule.credit"),
    text: t("scoundrel.credit"),
  };
  openRules(t("scoundrel.rules"), [...points, credit], "scoundrel");
}
