// Rest: where and how long, with what it will heal and cost.
import { useState } from "preact/hooks";
import { t } from "../../shell/i18n.js";
import { Refusal } from "../../shell/python/refusal.js";
import { call } from "../../shell/python/rpc.js";
import { useCall } from "../../shell/python/use-call.js";
import { showDialog } from "../../shell/ui/dialog.js";
import { icon } from "../../shell/ui/icons.js";
import { button, toggle } from "../../shell/ui/widgets.js";
import { change, useForm } from "../doing.js";
import { concernedIds, shown } from "../state.js";
import { FormDialog } from "./frame.js";

/** @typedef {Py.party.Stay["shelter"]} Shelter */

/** @type {Record<Shelter, string>} */
const SHELTERS = {
  rough: "gi:raining",
  camp: "gi:camping-tent",
  home: "gi:house",
  stable: "gi:horse-head",
  common_room: "gi:bunk-beds",
  room: "gi:bed",
};

// A journey has many nights alike.
/** @type {Shelter} */
let lastShelter = "camp";

/** @param {Shelter} chosen @param {(shelter: Shelter) => void} choose */
function shelters(chosen, choose) {
  const { prices = {}, sign: inn = "" } = shown.value?.place ?? {};
  const options = /** @type {[Shelter, string][]} */ (Object.entries(SHELTERS)).map(([name, picture]) => (
    <label key={name} class="inlay" data-chosen={name === chosen || undefined}>
      <input type="radio" name="shelter" checked={name === chosen} onChange={() => choose(name)} />
      {icon(picture)}
      <b>{t(`party.shelter.${name}`)}</b>
      <small>{prices[name] ?? t(`party.shelter_hint.${name}`)}</small>
    </label>
  ));
  return (
    <fieldset class="pt-shelters">
      <legend>{inn ? t("party.where_at", { inn }) : t("party.where")}</legend>
      <div>{options}</div>
    </fieldset>
  );
}

/** @param {Py.party.RestPlan} plan */
function prospects({ sleepers, price, wakes }) {
  const healing = sleepers.filter(({ life, full }) => life < full);
  return (
    <div class="pt-prospects inlay" role="status">
      <ul>
        {healing.map(({ name, life, after, full }, place) => (
          <li key={place}>
            <span>{name}</span> {life} → <b>{after}</b> / {full}
          </li>
        ))}
      </ul>
      <p>
        {t("party.wakes", { when: wakes })} {price && <b>{t("party.to_pay", { price })}</b>}
      </p>
    </div>
  );
}

/** @param {string} party */
export function openRest(party) {
  showDialog(({ close }) => {
    const form = useForm("rest", { nights: "1" });
    const [shelter, setShelter] = useState(lastShelter);
    const [allDay, setAllDay] = useState(false);
    const [meals, setMeals] = useState(true);
    const args = { party, who: concernedIds(), stay: { ...form.values, shelter, all_day: allDay, meals } };
    // What is half typed has no plan. Sending it says what is wrong.
    const noPlan = (/** @type {unknown} */ error) =>
      error instanceof Refusal ? null : Promise.reject(error);
    const [plan] = useCall(() => call("party.days.plan_rest", args).catch(noPlan), [JSON.stringify(args)]);
    const rest = async () => {
      await change("party.days.rest", args, "heal");
      lastShelter = shelter;
    };
    const nights = plan?.until_healed ?? 0;
    const isInn = shelter in (shown.value?.place.prices ?? {});
    return (
      <FormDialog
        title={t("party.action.rest")}
        confirm={t("party.do_rest")}
        onSubmit={form.send(rest, close)}
      >
        {shelters(shelter, setShelter)}
        <div class="pt-nights row">
          {form.input("nights", t("party.nights"), { inputMode: "numeric" })}
          {nights > 0 &&
            button(t("party.until_healed", { count: nights }), () => form.set({ nights: String(nights) }))}
        </div>
        <div class="row">
          {toggle(t("party.all_day"), allDay, setAllDay)}
          {shelter !== "home" && toggle(t(isInn ? "party.inn_meals" : "party.eat_rations"), meals, setMeals)}
        </div>
        {plan && prospects(plan)}
        {form.otherFault}
      </FormDialog>
    );
  });
}
