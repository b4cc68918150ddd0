// One character's workbench: its name, locks and re-rolls, weapons and note. Every change is kept at once.
import { openDialog } from "../shell/dialog.js";
import { fill, h } from "../shell/dom.js";
import { t } from "../shell/i18n.js";
import { button, field, iconButton } from "../shell/widgets.js";
import { ATTRIBUTES, nameOf } from "./desk.js";
import { askForGroup } from "./groups.js";
import { attributeTools, findMember, followMember, reroll } from "./member-dialog.js";
import { openExports } from "./sharing.js";

/**
 * @typedef {import("./desk.js").Desk} Desk @typedef {import("./desk.js").Member} Member
 * @typedef {import("./desk.js").Selection} Selection
 */

// Python holds the same limits.
const NAME_LENGTH = 60;
const NOTE_LENGTH = 2000;

/**
 * A control that is sent when the user leaves it, or the dialog, and is not overwritten while ahead of Python.
 * @template {HTMLInputElement | HTMLTextAreaElement} Control
 * @param {Control} control @param {(control: Control) => Promise<unknown>} send
 */
function bound(control, send) {
  let [isEdited, unanswered] = [false, 0];
  let known = {};
  const show = (/** @type {Partial<Control>} */ state) => {
    known = state;
    if (!isEdited && !unanswered) Object.assign(control, state);
  };
  const commit = async () => {
    if (!isEdited) return;
    isEdited = false;
    unanswered += 1;
    await send(control);
    unanswered -= 1;
    show(known);
  };
  control.addEventListener("input", () => {
    isEdited = true;
  });
  control.addEventListener("change", commit);
  return { control, commit, show };
}

/** @param {Desk} desk @param {Selection} who @param {number} weapon */
function weaponRow(desk, who, weapon) {
  const label = t("npc.weapon_name", { number: weapon + 1 });
  const set = (/** @type {object} */ change) => desk.act("members.set_weapon", { ...who, weapon, ...change });
  const name = bound(h("input", { maxlength: NAME_LENGTH, "aria-label": label }), ({ value }) =>
    set({ name: value }),
  );
  const known = bound(h("input", { type: "checkbox" }), ({ checked }) => set({ struck: !checked }));
  const value = h("b");
  const element = h("li", {}, known.control, name.control, value);

  /** @param {import("./desk.js").Weapon} shown */
  function show(shown) {
    name.show({ value: shown.name });
    known.show({ checked: !shown.struck });
    known.control.setAttribute("aria-label", t("npc.knows", { name: shown.name }));
    fill(value, shown.value);
  }
  return { element, commit: name.commit, show };
}

/** @param {Desk} desk @param {Selection} who @param {Member} member @param {number} index */
function attributeRow(desk, who, member, index) {
  const name = h("abbr", { title: t(`npc.attribute.${index}`) }, ATTRIBUTES[index]);
  return h("li", {}, name, h("b", {}, member.attributes[index]), attributeTools(desk, who, member, index));
}

/** @param {Desk} desk @param {Selection} who */
export function openCharacter(desk, who) {
  const shown = findMember(desk.view, who);
  if (!shown) return;
  const name = bound(h("input", { maxlength: NAME_LENGTH, autocomplete: "off" }), ({ value }) =>
    desk.act("members.rename", { ...who, name: value }),
  );
  const note = bound(h("textarea", { maxlength: NOTE_LENGTH, rows: 2 }), ({ value }) =>
    desk.act("members.annotate", { ...who, note: value }),
  );
  const weapons = shown.weapons.map((_, place) => weaponRow(desk, who, place));
  const attributes = h("ul", { class: "npc-edit-attributes" });
  const tally = h("span", { class: "hint" });
  const invent = iconButton("gi:rolling-dices", t("npc.invent_name"), () => desk.act("members.rename", who));
  const remove = () =>
    desk.remove("members.remove", who, t("npc.removed", { name: name.control.value || nameOf(shown) }));
  const rerollAll = button(t("npc.reroll_all"), () => reroll(desk, who), {
    icon: "gi:rolling-dices",
    class: "small",
  });

  const dialog = openDialog({
    title: shown.calling,
    look: "wide npc-workbench",
    body: h(
      "div",
      { class: "npc-edit-body" },
      h("div", { class: "npc-edit-name" }, field(t("npc.name"), name.control), shown.sex && invent),
      field(t("npc.note"), note.control),
      h("section", { class: "stack" }, h("h3", {}, t("npc.attributes")), attributes, rerollAll),
      h(
        "section",
        { class: "stack" },
        h("h3", {}, t("npc.proficiencies"), " ", tally),
        h(
          "ul",
          { class: "npc-edit-weapons" },
          weapons.map(({ element }) => element),
        ),
      ),
    ),
    actions: [
      iconButton("gi:trash-can", t("npc.remove"), remove),
      button(t("npc.to_group"), () => askForGroup(desk, who), { class: "small" }),
      button(t("npc.export"), () => openExports(desk, who, name.control.value || shown.calling), {
        class: "small",
      }),
      button(t("common.done"), () => dialog.close(), { class: "primary small" }),
    ],
  });
  dialog.closed.then(() => {
    for (const text of [name, note, ...weapons]) text.commit();
  });

  followMember(desk, who, dialog, "edit", (member) => {
    name.show({ value: member.name });
    note.show({ value: member.note });
    fill(
      attributes,
      ATTRIBUTES.map((_, index) => attributeRow(desk, who, member, index)),
    );
    for (const [place, weapon] of member.weapons.entries()) weapons[place].show(weapon);
    const known = member.weapons.filter(({ struck }) => !struck).length;
    fill(tally, member.allowance > 0 && t("npc.known_of", { known, allowance: member.allowance }));
  });
}
