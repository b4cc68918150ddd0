// Preparing one encounter. Each change is stored as it is made.
import { MAX_TEXT, MAX_TITLE, OUTPUT } from "generated/party";
import { useState } from "preact/hooks";
import { t } from "../../shell/i18n.js";
import { call } from "../../shell/python/rpc.js";
import { useCall } from "../../shell/python/use-call.js";
import { DialogFrame, showDialog } from "../../shell/ui/dialog.js";
import { lazily } from "../../shell/ui/lazily.js";
import { TextInput } from "../../shell/ui/text-input.js";
import { errorText } from "../../shell/ui/toast.js";
import { button, field, iconButton, segmented, select, submitButton } from "../../shell/ui/widgets.js";
import { openPicking } from "../dialogs/parties.js";
import { attempt, change, useForm, worded } from "../doing.js";
import { medallion } from "../faces.js";
import { shown } from "../state.js";
import { Deadliness } from "./deadliness.js";

const openTyping = lazily(async () => (await import("./typed.js")).openTyping);

/** @typedef {Py.party.EncounterView} Encounter @typedef {"foes" | "allies"} Band */

/** @param {Record<string, unknown> & {encounter: Encounter, name: "name" | "notes" | "metres"}} props */
function Described({ encounter, name, ...props }) {
  const [error, setError] = useState("");
  const store = async (/** @type {string} */ text) => {
    await change("party.encounters.describe", { encounter: encounter.id, [name]: text });
    setError("");
  };
  const input = (
    <TextInput
      {...props}
      value={String(encounter[name])}
      draftKey={`party/${encounter.id}/${name}`}
      onCommit={store}
      onRefusal={(refusal) => setError(errorText(refusal))}
    />
  );
  return field(t(`party.encounter.${name}`), input, { error });
}

/** @param {{encounter: string, band: Band}} props */
function Summoning({ encounter, band }) {
  const [creatures = []] = useCall(() => call("party.encounters.creatures"));
  const [creature, setCreature] = useState("Ork");
  const form = useForm("monsters", { count: "", level: "" });
  const add = () => change("party.encounters.add_monsters", { encounter, band, creature, ...form.values });
  const placeholder = t("party.as_usual");
  return (
    <form class="pt-summoning" onSubmit={form.send(add)}>
      {field(t("party.creature"), select(creatures, creature, setCreature))}
      {form.input("count", t("party.how_many"), { placeholder })}
      {form.input("level", t("party.level"), { inputMode: "numeric", placeholder })}
      {submitButton(t("party.add"))}
      {form.otherFault}
    </form>
  );
}

/** @param {{encounter: Encounter}} props */
function Bands({ encounter }) {
  const [band, setBand] = useState(/** @type {Band} */ ("foes"));
  const asked = { encounter: encounter.id };
  const bands = /** @type {Band[]} */ (["foes", "allies"]).map((value) => ({
    value,
    label: `${t(`party.band.${value}`)} (${encounter[value].length})`,
  }));
  const taken = [...encounter[band], ...(shown.value?.party?.members ?? [])].map(({ id }) => id);
  const pick = () =>
    openPicking(OUTPUT, taken, (who) => change("party.encounters.add_people", { ...asked, band, who }));
  const small = { class: "small" };
  return (
    <div class="stack">
      {segmented(t("party.bands"), bands, band, setBand, { hideLegend: true })}
      <Summoning encounter={encounter.id} band={band} />
      <div class="row">
        {button(t("party.from_group"), pick, small)}
        {button(t("party.type_in"), () => openTyping(encounter.id, band), small)}
        {band === "foes" &&
          button(t("party.from_fight"), () => attempt("party.encounters.add_from_fight", asked), small)}
        {encounter.foes.some(({ is_hurt }) => is_hurt) &&
          button(t("party.heal_foes"), () => attempt("party.encounters.heal", asked), small)}
      </div>
      <ul class="pt-ticks">
        {encounter[band].map((one) => (
          <li key={one.id} class="beside inlay">
            {medallion(one)}
            <span>
              <b>{one.name}</b> <small>{one.is_down ? t("party.is_down") : one.calling}</small>
            </span>
            {iconButton("close", t("party.take_away", { name: one.name }), () =>
              attempt("party.encounters.remove", { ...asked, person: one.id }),
            )}
          </li>
        ))}
      </ul>
    </div>
  );
}

/** @param {string} party @param {string} id */
export function openEncounter(party, id) {
  /** @param {{close: () => void}} props */
  function Editor({ close }) {
    const [all] = useCall(() => call("party.encounters.show", { party }));
    const encounter = all?.find((one) => one.id === id);
    if (!encounter) return <DialogFrame title={t("party.part.encounters")} />;
    const remove = () => {
      close();
      attempt("party.encounters.delete", { encounter: id });
    };
    const actions = (
      <>
        {button(t("common.delete"), remove, { class: "quiet" })}
        {button(t("common.done"), close, { class: "primary" })}
      </>
    );
    const sides = worded("surprised", /** @type {Encounter["surprised"][]} */ (["nobody", "party", "foes"]));
    return (
      <DialogFrame title={encounter.name} actions={actions}>
        <div class="pt-editor">
          <div class="stack">
            <Described encounter={encounter} name="name" maxLength={MAX_TITLE} />
            <Described encounter={encounter} name="notes" maxLength={MAX_TEXT} rows={4} multiline />
            <Described encounter={encounter} name="metres" maxLength={6} inputMode="numeric" />
            {segmented(t("party.who_is_ambushed"), sides, encounter.surprised, (surprised) =>
              attempt("party.encounters.describe", { encounter: id, surprised }),
            )}
            <Deadliness encounter={encounter} />
          </div>
          <Bands encounter={encounter} />
        </div>
      </DialogFrame>
    );
  }
  showDialog(Editor, { look: "wide" });
}
