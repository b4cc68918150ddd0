// Naming groups, finding them, and putting characters in them.
import { MAX_NAME_LENGTH } from "generated/npc";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { formatPercent, t } from "../../shell/i18n.js";
import { call } from "../../shell/python/rpc.js";
import { saveDraft } from "../../shell/storage/drafts.js";
import { openDialog } from "../../shell/ui/dialog.js";
import { useDraft } from "../../shell/ui/text-input.js";
import { errorText, report, toast } from "../../shell/ui/toast.js";
import { button, field, submitButton, textBox } from "../../shell/ui/widgets.js";
import { change, show } from "../generator.js";

const MOST_LISTED = 40;
const SEARCH_FROM = 9;

/** A refused name stays, with the reason beside it. @param {{draftKey: string, name?: string, save: (name: string) => Promise<unknown>}} props */
function NameForm({ draftKey, name = "", save }) {
  const [typed, setTyped] = useDraft(draftKey);
  const [error, setError] = useState(/** @type {string | null} */ (null));
  const input = useRef(/** @type {HTMLInputElement | null} */ (null));
  useLayoutEffect(() => input.current?.select(), []);
  const onSubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    save(typed ?? name).then(
      () => setTyped(null),
      (refusal) => setError(errorText(refusal)),
    );
  };
  const control = textBox(typed ?? name, setTyped, {
    ref: input,
    maxlength: MAX_NAME_LENGTH,
    autofocus: true,
    placeholder: t("npc.group_example"),
  });
  return (
    <form class="stack" onSubmit={onSubmit}>
      {field(t("npc.group_name"), control, { error })}
      {submitButton(t("npc.keep"), { class: "primary" })}
    </form>
  );
}

/** @param {{groups: Py.npc.GroupView[], picture: string, choose: (group: Py.npc.GroupView) => unknown}} props */
function GroupChoices({ groups, picture, choose }) {
  const [query, setQuery] = useState("");
  const found = groups.filter(({ name }) => name.toLowerCase().includes(query.trim().toLowerCase()));
  const choices = found
    .slice(0, MOST_LISTED)
    .map((group) => button(group.name, () => choose(group), { key: group.id, icon: picture }));
  const search = textBox(query, setQuery, { type: "search" });
  const counts = { shown: choices.length, total: groups.length };
  return (
    <>
      {groups.length >= SEARCH_FROM && field(t("npc.find_group"), search)}
      <div class="row npc-group-choices">{choices}</div>
      {counts.shown < counts.total && (
        <p class="hint" role="status">
          {t("npc.groups_shown", counts)}
        </p>
      )}
    </>
  );
}

export async function listGroups() {
  const { groups } = await call("npc.roster.listing");
  const choose = (/** @type {Py.npc.GroupView} */ { id }) => {
    dialog.close();
    change({ group: id });
  };
  const dialog = openDialog({
    title: t("npc.all_groups"),
    body: (
      <div class="stack">
        <GroupChoices groups={groups} picture="gi:backup" choose={choose} />
      </div>
    ),
  });
}

/** @param {import("../generator.js").Selection} selection */
export async function askForGroup(selection) {
  const { groups, percentFull } = await call("npc.roster.listing");
  let saving = false;
  const save = async (/** @type {string} */ name, into = "") => {
    if (saving) return;
    saving = true;
    const saved = call("npc.roster.save", { ...selection, name, into }).finally(() => {
      saving = false;
    });
    show(await saved);
    dialog.close();
    toast(t("npc.kept_in", { name }));
  };
  const others = groups.filter(({ id }) => id !== selection.group);
  const choose = (/** @type {Py.npc.GroupView} */ { id, name }) => save(name, id).catch(report);
  const body = (
    <div class="stack">
      <NameForm draftKey="npc/new-group" save={save} />
      {others.length > 0 && (
        <>
          <p class="hint">{t("npc.or_add_to")}</p>
          <GroupChoices groups={others} picture="plus" choose={choose} />
        </>
      )}
      <p class="hint">{t("npc.roster_use", { share: formatPercent(percentFull / 100) })}</p>
    </div>
  );
  const dialog = openDialog({ title: t("npc.keep_group"), body });
}

/** @param {string} group @param {string} name */
export function renameGroup(group, name) {
  const save = async (/** @type {string} */ text) => {
    show(await call("npc.roster.rename", { group, name: text }));
    dialog.close();
  };
  const draftKey = `npc/${group}/name`;
  const dialog = openDialog({
    title: t("npc.rename_group"),
    body: <NameForm draftKey={draftKey} name={name} save={save} />,
  });
  // A name that was abandoned must not pass for the group's own next time.
  dialog.closed.then(() => saveDraft(draftKey, null));
}
