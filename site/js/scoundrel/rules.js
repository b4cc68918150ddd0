// The short rules.
import { openRules } from "../shell/dialog.js";
import { h } from "../shell/dom.js";
import { t } from "../shell/i18n.js";
import { icon } from "../shell/icons.js";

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
  const { element } = openRules(t("scoundrel.rules"), points);
  element.querySelector(".rules")?.after(h("p", { class: "hint sc-credit" }, t("scoundrel.credit")));
}
