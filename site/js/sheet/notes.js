// The sheet's last part: notes, what the character was born with, and what can be done with the sheet.
import { MAX_NOTE_LENGTH } from "generated/npc";
import { featureWords } from "../npc/card/labels.js";
import { openAdvancement, printSheets } from "../npc/players/entry.js";
import { t } from "../shell/i18n.js";
import { call, recordsChanged } from "../shell/python/rpc.js";
import { TextInput } from "../shell/ui/text-input.js";
import { report } from "../shell/ui/toast.js";
import { button, factList, field, guideLink } from "../shell/ui/widgets.js";

/** The purse stands above, beside ŻYW. @param {Py.npc.SheetView} paper */
function particulars({ facts, flaws, gifts, trades }) {
  const features = Object.entries({ flaws, gifts, trades }).map(([name, list]) => [name, featureWords(list)]);
  return [...Object.entries(facts), ...features]
    .filter(([name, words]) => words && name !== "purse")
    .map(([name, words]) => [t(`players.sheet.${name}`), words]);
}

/** @param {Py.sheet.ShownSheet} sheet @param {() => Promise<unknown>} refresh */
export function notes({ paper, isOwn }, refresh) {
  const { id: person, note, weapons } = paper.member;
  const input = (
    <TextInput
      key={person}
      value={note}
      draftKey={`sheet/${person}/note`}
      onCommit={(text) => call("sheet.pages.write_note", { person, text }).then(refresh)}
      live
      multiline
      rows={5}
      maxlength={MAX_NOTE_LENGTH}
    />
  );
  const forget = () =>
    call("sheet.pages.forget", { person }, { undoText: t("sheet.forgotten") }).then(recordsChanged, report);
  const learned = weapons.filter(({ struck }) => !struck);
  return (
    <>
      {field(t("sheet.note"), input)}
      {factList(particulars(paper))}
      {learned.length > 0 && <h3>{t("npc.proficiencies")}</h3>}
      {factList(learned.map(({ label, value }) => [label, value]))}
      <div class="row">
        {button(t("players.advance"), () => openAdvancement({ member: person }), {
          icon: "gi:upgrade",
          class: "small",
        })}
        {button(t("players.print"), () => printSheets({ member: person }), { icon: "print", class: "small" })}
        {isOwn &&
          button(t("sheet.forget"), forget, { icon: "gi:trash-can", class: "small", "data-once": true })}
        {guideLink("sheet")}
      </div>
    </>
  );
}
