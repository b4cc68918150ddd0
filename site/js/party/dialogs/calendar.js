// The world's calendar: letting time pass, and setting the date.
import { MONTHS } from "generated/party";
import { useState } from "preact/hooks";
import { t } from "../../shell/i18n.js";
import { DialogFrame, showDialog } from "../../shell/ui/dialog.js";
import { field, segmented, select, submitButton } from "../../shell/ui/widgets.js";
import { change, useForm, worded } from "../doing.js";
import { shown } from "../state.js";

/** @typedef {import("../../shell/python/rpc.js").Args<"party.days.pass_time">["unit"]} Unit */
/** @typedef {{party: Py.party.CompanyView, close: () => void}} Props */

/** @param {Props} props */
function Passing({ party, close }) {
  const form = useForm("passing", { amount: "1" });
  const [unit, setUnit] = useState(/** @type {Unit} */ ("hours"));
  const units = worded("unit", /** @type {Unit[]} */ (["rounds", "minutes", "hours", "days"]));
  const pass = () => change("party.days.pass_time", { party: party.id, unit, ...form.values });
  return (
    <form class="stack" onSubmit={form.send(pass, close)}>
      <div class="pt-nights row">
        {form.input("amount", t("party.how_long"), { inputMode: "numeric", autofocus: true })}
        {segmented(t("party.units"), units, unit, setUnit, { hideLegend: true })}
      </div>
      <p class="hint">{t("party.passing_hint")}</p>
      {form.otherFault}
      {submitButton(t("party.pass_time"), { class: "primary" })}
    </form>
  );
}

/** @param {Props} props */
function Setting({ party, close }) {
  const [year, month, day, hour] = party.date.map(String);
  const form = useForm("date", { year, month, day, hour });
  const months = MONTHS.map((name, index) => [String(index + 1), name]);
  const setMonth = (/** @type {string} */ month) => form.set({ month });
  const set = () => change("party.days.set_date", { party: party.id, ...form.values });
  return (
    <form class="stack" onSubmit={form.send(set, close)}>
      <div class="pt-fields">
        {form.input("day", t("party.day"), { inputMode: "numeric" })}
        {field(t("party.month"), select(months, form.values.month, setMonth))}
        {form.input("year", t("party.year"), { inputMode: "numeric" })}
        {form.input("hour", t("party.hour"), { inputMode: "numeric" })}
      </div>
      {form.otherFault}
      {submitButton(t("party.set_date"))}
    </form>
  );
}

/** @param {Py.party.CompanyView} party */
function monthPage({ date: [, , today], days_in_month }) {
  const days = Array.from({ length: days_in_month }, (_, index) => index + 1);
  return (
    <div class="pt-month" aria-hidden="true">
      {days.map((day) => (
        <span key={day} class={day === today ? "today" : day < today ? "past" : undefined}>
          {day}
        </span>
      ))}
    </div>
  );
}

export function openCalendar() {
  showDialog(({ close }) => {
    const party = shown.value?.party;
    return (
      <DialogFrame title={party ? `${party.date_words}, ${party.time_words}` : t("party.calendar")}>
        {party && (
          <div class="stack">
            {monthPage(party)}
            <Passing party={party} close={close} />
            <details>
              <summary>{t("party.another_date")}</summary>
              <Setting party={party} close={close} />
            </details>
          </div>
        )}
      </DialogFrame>
    );
  });
}
