// A stat block. Its buttons only say what they are for, in `data-do`: the list that holds them acts.
import { h } from "../shell/dom.js";
import { t } from "../shell/i18n.js";
import { icon } from "../shell/icons.js";
import { iconButton } from "../shell/widgets.js";
import { ATTRIBUTES, nameOf } from "./desk.js";
import { lifeTracker } from "./life.js";
import { colours, portrait, watermark } from "./portrait.js";

/** @typedef {import("./desk.js").Member} Member @typedef {import("../shell/dom.js").Child} Child */

const MENTAL_RESISTANCES = 5;

/**
 * A figure that opens its sum. A character's figures are one tab stop, walked with the arrows.
 * @param {Member} member @param {string} kind @param {number} index
 * @param {Child} content @param {import("../shell/dom.js").Props} [props]
 */
export function figure(member, kind, index, content, props = {}) {
  const tabindex = kind === "attribute" && index === 0 ? 0 : -1;
  const data = { "data-do": kind, "data-index": index, "data-focus": `${member.number}-${kind}-${index}` };
  // Not a real button, within which a browser would not let a selection start.
  return h("div", { role: "button", class: "npc-figure", tabindex, ...data, ...props }, content);
}

/** @param {Member} member */
export function editButton(member) {
  const data = { "data-do": "edit", "data-focus": `${member.number}-edit` };
  return iconButton("gi:quill-ink", t("npc.edit", { name: nameOf(member) }), () => undefined, data);
}

/** @param {Child} label @param {number} value */
const labelled = (label, value) => [h("span", {}, label), " ", h("b", {}, value)];

/** @param {Member} member */
function attributes(member) {
  const cells = member.attributes.map((value, index) => {
    const locked = member.locked.includes(index);
    const content = [
      index === 0 && icon("gi:hearts"),
      ...labelled(ATTRIBUTES[index], value),
      locked && icon("gi:padlock", "npc-lock"),
    ];
    const title = t(`npc.attribute.${index}`) + (locked ? ` (${t("npc.locked")})` : "");
    return figure(member, "attribute", index, content, { title });
  });
  return h("div", { class: "npc-attributes" }, cells);
}

/** @param {Member} member */
function resistances(member) {
  const rows = member.resistances.map((value, index) => {
    const label = [h("i", {}, index + 1), " ", t(`npc.resistance.${index + 1}`)];
    return figure(member, "resistance", index, labelled(label, value));
  });
  return [
    h("h4", {}, t("npc.resistances")),
    h("div", { class: "npc-list down", style: { "--rows": MENTAL_RESISTANCES } }, rows),
  ];
}

/** @param {Member} member */
function proficiencies(member) {
  const rows = member.weapons.map(
    ({ name, label, value, struck }, index) =>
      !struck && figure(member, "proficiency", index, labelled(label, value), { title: name }),
  );
  const known = rows.filter(Boolean).length;
  const allowance = member.allowance && h("small", {}, t("npc.allowance", { count: member.allowance }));
  return known
    ? [h("h4", {}, t("npc.proficiencies"), allowance || null), h("div", { class: "npc-list" }, rows)]
    : null;
}

/** So that a line breaks between "Łowca 12" and "43 kg", not within them. @param {string} text */
function phrases(text) {
  return text.split(/(?<=[,/·] )/).map((phrase) => h("span", {}, phrase));
}

/** @param {Member} member */
export function heading(member) {
  return h(
    "div",
    { class: "npc-who" },
    h("h3", {}, phrases(nameOf(member))),
    member.name && h("p", { class: "npc-calling" }, phrases(member.calling)),
    member.particulars && h("p", { class: "npc-details" }, phrases(member.particulars)),
  );
}

/** @param {Member} member @param {boolean} tracksLife */
export function card(member, tracksLife) {
  return h(
    "article",
    { class: "npc-card parchment", "data-member": member.number, style: colours(member) },
    h("header", {}, watermark(member), portrait(member), heading(member), editButton(member)),
    attributes(member),
    resistances(member),
    proficiencies(member),
    member.limits.map((limit) => h("p", { class: "npc-limit" }, icon("gi:hazard-sign"), ` ${limit}.`)),
    member.note && h("p", { class: "npc-note" }, member.note),
    (tracksLife || member.life !== member.attributes[0]) && lifeTracker(member),
  );
}
