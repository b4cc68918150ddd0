// One person's purse and pack.
import { useState } from "preact/hooks";
import { t } from "../../shell/i18n.js";
import { call } from "../../shell/python/rpc.js";
import { useCall } from "../../shell/python/use-call.js";
import { DialogFrame, showDialog } from "../../shell/ui/dialog.js";
import { icon } from "../../shell/ui/icons.js";
import { button, field, select, submitButton, toggle } from "../../shell/ui/widgets.js";
import { bookLink } from "../../skills/book-link.js";
import { FormDialog } from "../dialogs/frame.js";
import { attempt, change, useForm } from "../doing.js";
import { openMarket } from "./market.js";
import { loadBar, thingLine } from "./rows.js";

/** @param {Py.party.PackView["companions"]} companions @returns {[string, import("preact").ComponentChildren]} */
function useReceiver(companions) {
  const [to, setTo] = useState(companions[0]?.[0] ?? "");
  return [to, field(t("party.to_whom"), select(companions, to, setTo))];
}

/** @param {string} person @param {Py.party.StackView} stack @param {Py.party.PackView["companions"]} companions */
function openThing(person, { key, name, offer, entry }, companions) {
  showDialog(({ close }) => {
    const form = useForm(`thing/${key}`, { count: "1", price: "" });
    const [to, receiver] = useReceiver(companions);
    const { count, price } = form.values;
    const give = form.send(() => change("party.things.give", { person, key, count, to }), close);
    const sell = form.send(() => change("party.things.sell", { person, key, count, price }, "coin"), close);
    const useUp = form.send(() => change("party.things.use_up", { person, key, count }), close);
    return (
      <DialogFrame title={name} actions={entry && bookLink(...entry, person)}>
        <div class="pt-deals">
          {form.input("count", t("party.how_many"), { inputMode: "numeric" })}
          {button(t("party.use_up"), useUp)}
          {to && receiver}
          {to && button(t("party.give"), give)}
          {form.input("price", t("party.price_for_all"), {
            placeholder: offer && t("party.apiece", { price: offer }),
          })}
          {button(t("party.sell"), sell)}
        </div>
        {form.otherFault}
      </DialogFrame>
    );
  });
}

/** @param {string} person @param {Py.party.PackView} pack */
function openPurse(person, { purse, companions }) {
  showDialog(({ close }) => {
    const form = useForm(`purse/${person}`, { money: "" });
    const [to, receiver] = useReceiver(companions);
    const send = (/** @type {"spend" | "gain" | "give"} */ deed) =>
      form.send(
        () => change("party.things.change_purse", { person, deed, to, ...form.values }, "coin"),
        close,
      );
    return (
      <DialogFrame title={`${t("party.purse")}: ${purse}`}>
        <form class="stack" onSubmit={send("spend")}>
          {form.input("money", t("party.money"), { hint: t("party.money_hint"), autofocus: true })}
          <div class="pt-fields">
            {submitButton(t("party.spend"), { class: "primary" })}
            {button(t("party.gain"), send("gain"))}
          </div>
          {to && (
            <div class="pt-deals">
              {receiver}
              {button(t("party.give"), send("give"))}
            </div>
          )}
          {form.otherFault}
        </form>
      </DialogFrame>
    );
  });
}

/** @param {string} person */
function openOwnThing(person) {
  showDialog(({ close }) => {
    const form = useForm("own", { name: "", count: "1", weight: "", price: "" });
    const add = () => change("party.things.add_own", { person, ...form.values });
    return (
      <FormDialog title={t("party.own_thing")} confirm={t("party.add")} onSubmit={form.send(add, close)}>
        {form.input("name", t("party.thing_name"), { autofocus: true })}
        <div class="pt-fields">
          {form.input("count", t("party.how_many"), { inputMode: "numeric" })}
          {form.input("weight", t("party.weight_each"), { inputMode: "decimal" })}
          {form.input("price", t("party.price_each"))}
        </div>
        {form.otherFault}
      </FormDialog>
    );
  });
}

/** @param {string} person @param {Py.party.StackView} stack */
function quickButtons(person, { key, count, slot, fits, kinds }) {
  const small = (/** @type {string} */ label, /** @type {() => unknown} */ run) =>
    button(label, run, { key: label, class: "small" });
  if (count < 0) return small(t("party.write_off"), () => attempt("party.things.write_off", { person, key }));
  if (slot) return small(t("party.stow"), () => attempt("party.things.put_away", { person, slot }));
  const choose = (/** @type {string} */ kind) => attempt("party.things.choose_kind", { person, key, kind });
  const prompt = t("party.which_kind");
  if (kinds.length) return select([["", prompt], ...kinds], "", choose, { "aria-label": prompt });
  return fits.map((into) =>
    small(t(`party.wield.${into}`), () => attempt("party.things.wield", { person, key, slot: into })),
  );
}

/** @param {{person: string, pack: Py.party.PackView}} props */
function PackContents({ person, pack }) {
  const part = (/** @type {string} */ title, /** @type {Py.party.StackView[]} */ stacks) =>
    stacks.length > 0 && (
      <section>
        <h3>{title}</h3>
        <ul class="pt-things">
          {stacks.map((stack) => (
            <li key={`${stack.slot}/${stack.key}`}>
              <button
                type="button"
                class="pt-thing beside"
                onClick={() => openThing(person, stack, pack.companions)}
              >
                {thingLine(stack, stack.count < 0 && <em>{t("party.spent_twice")}</em>)}
              </button>
              {quickButtons(person, stack)}
            </li>
          ))}
        </ul>
      </section>
    );
  const inUse = pack.stacks.filter(({ slot }) => slot);
  const stowed = pack.stacks.filter(({ slot }) => !slot);
  return (
    <div class="pt-pack stack">
      <div class="pt-means row">
        {button(pack.purse, () => openPurse(person, pack), { icon: "gi:two-coins", title: t("party.purse") })}
        {loadBar(pack)}
      </div>
      {pack.in_debt && (
        <p class="field-error">
          {icon("gi:hazard-sign")} {t("party.in_debt")}
        </p>
      )}
      {part(t("party.in_use"), inUse)}
      {part(t("party.stowed"), stowed)}
      {pack.shoots_silver !== null &&
        toggle(t("party.shoots_silver"), pack.shoots_silver, (silver) =>
          attempt("party.things.choose_missiles", { person, silver }),
        )}
      <div class="pt-fields pt-pack-actions">
        {button(t("party.action.market"), () => openMarket(person), { icon: "gi:shop" })}
        {button(t("party.own_thing"), () => openOwnThing(person), { icon: "plus" })}
      </div>
    </div>
  );
}

/** @param {string} person */
const usePack = (person) => useCall(() => call("party.things.show", { person }), [person])[0];

/** For any page. It follows every change of the records by itself. @param {{person: string}} props */
export function Pack({ person }) {
  const pack = usePack(person);
  return pack ? <PackContents person={person} pack={pack} /> : null;
}

/** @param {string} person */
export function openPack(person) {
  showDialog(
    () => {
      const pack = usePack(person);
      return (
        <DialogFrame title={pack ? `${t("party.pack")}: ${pack.name}` : t("party.pack")}>
          {pack && <PackContents person={person} pack={pack} />}
        </DialogFrame>
      );
    },
    { look: "pt-roomy" },
  );
}
