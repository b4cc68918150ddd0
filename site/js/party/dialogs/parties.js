// Gathering a party, adding to it, and choosing among several.
import { MAX_TITLE, PLAYERS } from "generated/party";
import { useState } from "preact/hooks";
import { t } from "../../shell/i18n.js";
import { DialogFrame, showDialog } from "../../shell/ui/dialog.js";
import { TextInput } from "../../shell/ui/text-input.js";
import { field, guideLink, select } from "../../shell/ui/widgets.js";
import { attempt, change, useForm } from "../doing.js";
import { shown } from "../state.js";
import { FormDialog, leadingOn } from "./frame.js";
import { Picker } from "./picker.js";

export function openNewParty() {
  showDialog(({ close }) => {
    const form = useForm("new", { name: "" });
    const [who, setWho] = useState(/** @type {string[]} */ ([]));
    const create = () => change("party.parties.create", { who, ...form.values });
    return (
      <FormDialog title={t("party.gather")} confirm={t("party.set_out")} onSubmit={form.send(create, close)}>
        {form.input("name", t("party.name"), { placeholder: t("party.default_name"), autofocus: true })}
        <Picker from={PLAYERS} taken={[]} who={who} setWho={setWho} />
        {form.otherFault}
      </FormDialog>
    );
  });
}

/** @param {string} from @param {string[]} taken @param {(who: string[]) => Promise<unknown>} add */
export function openPicking(from, taken, add) {
  showDialog(({ close }) => {
    const form = useForm("picking", {});
    const [who, setWho] = useState(/** @type {string[]} */ ([]));
    return (
      <FormDialog
        title={t("party.add_people")}
        confirm={t("party.add")}
        onSubmit={form.send(() => add(who), close)}
      >
        <Picker from={from} taken={taken} who={who} setWho={setWho} />
        {form.otherFault}
      </FormDialog>
    );
  });
}

/** @param {Py.party.CompanyView} party */
export function openJoining({ id, members }) {
  const taken = members.map((member) => member.id);
  openPicking(PLAYERS, taken, (who) => change("party.parties.join", { party: id, who }));
}

export function openParties() {
  showDialog(({ close }) => {
    const { party, parties = [] } = shown.value ?? {};
    if (!party) return <DialogFrame title={t("party.manage")} />;
    const name = (
      <TextInput
        key={party.id}
        value={party.name}
        draftKey={`party/name/${party.id}`}
        maxLength={MAX_TITLE}
        onCommit={(text) => change("party.parties.rename", { party: party.id, name: text })}
      />
    );
    const remove = () => attempt("party.parties.delete", { party: party.id });
    const choose = (/** @type {string} */ id) => attempt("party.parties.choose", { party: id });
    return (
      <DialogFrame title={t("party.manage")} actions={guideLink("party")}>
        <div class="stack">
          {parties.length > 1 && field(t("party.open_party"), select(parties, party.id, choose))}
          {field(t("party.name"), name)}
          <div class="pt-fields pairs">
            {leadingOn(close, t("party.add_people"), "plus", () => openJoining(party))}
            {leadingOn(close, t("party.print"), "print", () => print())}
            {leadingOn(close, t("party.another_party"), "gi:campfire", openNewParty)}
            {leadingOn(close, t("party.delete_party"), "gi:trash-can", remove)}
          </div>
        </div>
      </DialogFrame>
    );
  });
}
