// What is done to one of the party now and then: a wound, a level, a parting.
import { openAdvancement } from "../../npc/players/entry.js";
import { openSending } from "../../sending/open.js";
import { t } from "../../shell/i18n.js";
import { DialogFrame, showDialog } from "../../shell/ui/dialog.js";
import { button, submitButton } from "../../shell/ui/widgets.js";
import { attempt, change, useForm } from "../doing.js";
import { leadingOn } from "./frame.js";

/** @param {string} party @param {Py.party.MemberView} member */
export function openMember(party, { id: person, name }) {
  showDialog(({ close }) => {
    const form = useForm(`life/${person}`, { amount: "" });
    const changeLife = (/** @type {boolean} */ healing) =>
      form.send(
        () =>
          change("party.members.change_life", { person, healing, ...form.values }, healing ? "heal" : "hit"),
        close,
      );
    const actions = [
      leadingOn(close, t("party.levels"), "gi:upgrade", () => openAdvancement({ member: person })),
      leadingOn(close, t("sheet.send_to_player"), "gi:dove", () => openSending(person)),
      leadingOn(close, t("party.dismiss"), "gi:exit-door", () =>
        attempt("party.parties.dismiss", { party, person }),
      ),
    ];
    return (
      <DialogFrame title={name} actions={actions}>
        <form class="stack" onSubmit={changeLife(false)}>
          {form.input("amount", t("party.wounds"), { hint: t("party.wounds_hint"), autofocus: true })}
          <div class="pt-fields">
            {submitButton(t("party.wound"), { class: "danger" })}
            {button(t("party.heal"), changeLife(true))}
          </div>
          {form.otherFault}
        </form>
      </DialogFrame>
    );
  });
}
