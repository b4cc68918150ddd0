// Awards and payments, for everyone or those picked.
import { useState } from "preact/hooks";
import { t } from "../../shell/i18n.js";
import { showDialog } from "../../shell/ui/dialog.js";
import { button, segmented } from "../../shell/ui/widgets.js";
import { change, useForm, worded } from "../doing.js";
import { concerned, concernedIds, shown } from "../state.js";
import { FormDialog } from "./frame.js";

/** @typedef {"shared" | "each"} Split */

function whom() {
  return <p class="pt-whom">{concerned.value.map(({ name }) => name).join(", ")}</p>;
}

/** @param {Split} split @param {(split: Split) => void} setSplit */
function splitting(split, setSplit) {
  const options = worded("split", /** @type {Split[]} */ (["shared", "each"]));
  return (
    concerned.value.length > 1 &&
    segmented(t("party.splitting"), options, split, setSplit, { hideLegend: true })
  );
}

/** @param {string} party */
export function openAward(party) {
  showDialog(({ close }) => {
    const form = useForm("award", { experience: "", money: "", reason: "" });
    const [split, setSplit] = useState(/** @type {Split} */ ("shared"));
    const award = () =>
      change("party.together.award", { party, who: concernedIds(), split, ...form.values }, "coin");
    return (
      <FormDialog
        title={t("party.action.award")}
        confirm={t("party.give_award")}
        onSubmit={form.send(award, close)}
      >
        {whom()}
        <div class="pt-fields">
          {form.input("experience", "PD", { inputMode: "numeric", autofocus: true })}
          {form.input("money", t("party.money"), { hint: t("party.money_hint") })}
        </div>
        {splitting(split, setSplit)}
        {form.input("reason", t("party.reason"))}
        {form.otherFault}
      </FormDialog>
    );
  });
}

/** @param {string} party */
export function openPayment(party) {
  showDialog(({ close }) => {
    const form = useForm("payment", { money: "", reason: "" });
    const [split, setSplit] = useState(/** @type {Split} */ ("shared"));
    const pay = () =>
      change("party.together.pay", { party, who: concernedIds(), split, ...form.values }, "coin");
    const bills = Object.entries(shown.value?.place.prices ?? {}).map(([name, money]) => {
      const reason = t(`party.shelter.${name}`);
      const choose = () => {
        form.set({ money, reason });
        setSplit("each");
      };
      return button(`${reason}: ${money}`, choose, { key: name, class: "small" });
    });
    return (
      <FormDialog title={t("party.action.pay")} confirm={t("party.do_pay")} onSubmit={form.send(pay, close)}>
        {whom()}
        <div class="pt-fields">
          {form.input("money", t("party.money"), { hint: t("party.money_hint"), autofocus: true })}
          {form.input("reason", t("party.reason"))}
        </div>
        {splitting(split, setSplit)}
        <fieldset>
          <legend>{shown.value?.place.sign || t("party.inn_prices")}</legend>
          <div class="row">{bills}</div>
        </fieldset>
        {form.otherFault}
      </FormDialog>
    );
  });
}
