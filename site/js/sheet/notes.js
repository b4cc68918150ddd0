// The sheet's last part: notes, what the character was born with, and what can be done with the sheet.
import { MAX_NOTE_LENGTH } from "generated/npc";
import { openAdvancement, printSheets } from "../npc/players/entry.js";
import { t } from "../shell/i18n.js";
import { call, recordEvents } from "../shell/python/rpc.js";
import { TextInput } from "../shell/ui/text-input.js";
import { report } from "../shell/ui/toast.js";
import { button, field, guideLink } from "../shell/ui/widgets.js";
import { factList } from "../skills/facts.js";

/** @type {(keyof Py.npc.SheetFacts)[]} */
const FACTS = [
  "alignment",
  "god",
  "age",
  "height",
  "mass",
  "socialClass",
  "birthplace",
  "literacy",
  "income",
];

/** @param {Py.npc.SheetView} paper @returns {[string, string][]} */
function particulars({ facts, flaws, gifts, trades }) {
  const listed = (/** @type {[string, string][]} */ list) =>
    list.map(([name, effects]) => (effects ? `${name} (${effects})` : name)).join("; ");
  const pairs = [
    ...FACTS.map((name) => [name, facts[name]]),
    ...Object.entries({ flaws, gifts, trades }).map(([name, list]) => [name, listed(list)]),
  ];
  return pairs.filter(([, words]) => words).map(([name, words]) => [t(`players.sheet.${name}`), words]);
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
    call("sheet.pages.forget", { person }, { undoText: t("sheet.forgotten") }).then(
      () => recordEvents.dispatchEvent(new Event("records")),
      report,
    );
  const learned = weapons.filter(({ struck }) => !struck);
  return (
    <>
      {field(t("sheet.note"), input)}
      {factList(particulars(paper))}
      {learned.length > 0 && <h3>{t("npc.proficiencies")}</h3>}
      {factList(learned.map(({ label, value }) => [label, String(value)]))}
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
