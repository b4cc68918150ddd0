// The quill's dialog: a character's name, look, note, gear, locks and proficiencies. Every change is kept at once.
import { ATTRIBUTES, MAX_NAME_LENGTH, MAX_NOTE_LENGTH, MAX_TRAIT_LENGTH, SLOTS } from "generated/npc";
import { openSending } from "../../sending/open.js";
import { t } from "../../shell/i18n.js";
import { call } from "../../shell/python/rpc.js";
import { DialogFrame } from "../../shell/ui/dialog.js";
import { TextInput } from "../../shell/ui/text-input.js";
import { report } from "../../shell/ui/toast.js";
import { button, field, iconButton } from "../../shell/ui/widgets.js";
import { draftKey, nameOf, TYPED_TEXTS } from "../card/labels.js";
import { openExports } from "../export/dialog.js";
import { apply, show } from "../generator.js";
import { openAdvancement, printSheets } from "../players/entry.js";
import { openGear } from "./gear.js";
import { askForGroup } from "./groups.js";
import { attributeTools, reroll, showMemberDialog } from "./member.js";
import { Proficiencies } from "./proficiencies.js";

/** @typedef {import("./member.js").MemberProps} MemberProps */

const LENGTHS = {
  name: MAX_NAME_LENGTH,
  look: MAX_TRAIT_LENGTH,
  manner: MAX_TRAIT_LENGTH,
  note: MAX_NOTE_LENGTH,
  secret: MAX_NOTE_LENGTH,
};

/** @param {MemberProps} props @param {keyof typeof LENGTHS} name */
function textField({ who, member }, name) {
  const isLong = name === "note" || name === "secret";
  const input = (
    <TextInput
      value={member[name]}
      draftKey={draftKey(who, name)}
      onCommit={(text) => call("npc.members.write", { ...who, field: name, text }).then(show)}
      multiline={isLong}
      rows={isLong ? 2 : undefined}
      maxlength={LENGTHS[name]}
      autocomplete="off"
    />
  );
  const invent = !isLong && (name !== "name" || member.sex !== "");
  return (
    <div class="npc-edit-text">
      {field(t(`npc.write.${name}`), input)}
      {invent &&
        iconButton("gi:rolling-dices", t(`npc.invent.${name}`), () =>
          apply(call("npc.members.invent", { ...who, field: name })),
        )}
    </div>
  );
}

/** @param {MemberProps} props */
function gear({ who, member }) {
  const slots = SLOTS.map((slot) => (
    <button type="button" class="npc-edit-slot" onClick={() => openGear(who, slot)}>
      <small>{t(`npc.slot.${slot}`)}</small> {member.gear[slot] || "—"}
    </button>
  ));
  return (
    <section>
      <h3>{t("npc.gear.title")}</h3>
      <div class="npc-edit-gear">{slots}</div>
    </section>
  );
}

/** @param {MemberProps} props */
function attributes({ who, member }) {
  const rows = ATTRIBUTES.map((name, index) => (
    <li>
      <abbr title={t(`npc.attribute.${index}`)}>{name}</abbr>
      <b>{member.attributes[index]}</b>
      {attributeTools(who, member, index)}
    </li>
  ));
  return (
    <section>
      <h3>{t("npc.attributes")}</h3>
      <ul class="npc-edit-attributes">{rows}</ul>
      {button(t("npc.reroll_all"), () => reroll(who), { icon: "gi:rolling-dices", class: "small" })}
    </section>
  );
}

/** @param {MemberProps} props */
function CharacterDialog(props) {
  const { who, member, close } = props;
  const undoText = t("npc.removed", { name: nameOf(member) });
  const duplicate = () => {
    close();
    apply(call("npc.members.duplicate", who, { undoText: t("people.duplicated", { name: nameOf(member) }) }));
  };
  const actions = [
    iconButton("gi:trash-can", t("npc.remove"), () => apply(call("npc.members.remove", who, { undoText }))),
    iconButton("gi:two-shadows", t("people.duplicate"), duplicate, { "data-do": "duplicate" }),
    iconButton("print", t("players.print"), () => printSheets(who), { "data-do": "print-sheet" }),
    button(t("npc.to_group"), () => askForGroup(who).catch(report), { class: "small" }),
    button(t("npc.export_one"), () => openExports(who, nameOf(member), 1), { class: "small" }),
    button(t("common.done"), close, { class: "primary small" }),
  ];
  const texts = TYPED_TEXTS.map((name) => textField(props, name));
  const advance = button(t("players.advance"), () => openAdvancement(who), {
    icon: "gi:upgrade",
    "data-do": "advance",
  });
  const body = (
    <div class="npc-edit-body">
      <div class="stack">
        <section>{texts}</section>
        {gear(props)}
        {advance}
        {button(t("sheet.send_to_player"), () => openSending(member.id), { icon: "gi:dove" })}
      </div>
      <div class="stack">
        {attributes(props)}
        <Proficiencies who={who} member={member} />
      </div>
    </div>
  );
  return (
    <DialogFrame title={member.calling} actions={actions}>
      {body}
    </DialogFrame>
  );
}

/** @param {import("../generator.js").Who} who */
export function openCharacter(who) {
  showMemberDialog(who, "wide npc-workbench", (props) => <CharacterDialog {...props} />);
}
