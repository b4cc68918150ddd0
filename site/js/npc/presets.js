// What an empty table offers: a few common orders, each a filled-in form.
import { h } from "../shell/dom.js";
import { t } from "../shell/i18n.js";
import { icon } from "../shell/icons.js";

const COMMON = { race: "any", sex: "any", profession1: "", mode: "single" };

/** @type {[name: string, picture: string, form: import("./desk.js").Form][]} */
const PRESETS = [
  ["guards", "gi:guards", { profession0: "gwardzista", level0: "2", upto0: "5", copies: "6" }],
  ["thieves", "gi:hooded-assassin", { profession0: "zlodziej", level0: "1", upto0: "4", copies: "3" }],
  ["stranger", "gi:cowled", { profession0: "any", level0: "1", upto0: "10", copies: "1" }],
];

/** @param {(form: import("./desk.js").Form) => unknown} order */
export function presets(order) {
  const choices = PRESETS.map(([name, picture, form]) =>
    h(
      "button",
      { type: "button", class: "npc-preset parchment", onclick: () => order({ ...COMMON, ...form }) },
      icon(picture),
      h("b", {}, t(`npc.preset.${name}`)),
      h("span", { class: "hint" }, t(`npc.preset.${name}.hint`)),
    ),
  );
  return h(
    "div",
    { class: "npc-empty" },
    icon("gi:crystal-cluster"),
    h("h3", {}, t("npc.empty")),
    h("p", {}, t("npc.empty.text")),
    h("div", { class: "npc-presets" }, choices),
  );
}
