// The encounters that have been prepared, each with how deadly it is.
import { t } from "../../shell/i18n.js";
import { call } from "../../shell/python/rpc.js";
import { useCall } from "../../shell/python/use-call.js";
import { icon } from "../../shell/ui/icons.js";
import { report } from "../../shell/ui/toast.js";
import { button } from "../../shell/ui/widgets.js";
import { attempt, change } from "../doing.js";
import { medallion } from "../faces.js";
import { Deadliness } from "./deadliness.js";
import { openEncounter } from "./editor.js";

const FACES_SHOWN = 6;

/** @param {string} encounter @param {string} name @param {string} [look] */
export function startButton(encounter, name, look = "") {
  const start = async () => {
    if (await call("party.encounters.start", { encounter }).catch(report)) location.hash = "#/fight";
  };
  return button(t("party.start"), start, {
    icon: "gi:crossed-swords",
    class: `primary ${look}`,
    "aria-label": `${t("party.start")}: ${name}`,
    "data-once": true,
  });
}

/** Namesakes are counted. @param {Py.party.Combatant[]} foes */
function roll(foes) {
  const counts = new Map();
  for (const { name } of foes) counts.set(name, (counts.get(name) ?? 0) + 1);
  return [...counts].map(([name, count]) => (count > 1 ? `${name} × ${count}` : name)).join(", ");
}

/** @param {string} party @param {Py.party.EncounterView} encounter */
function card(party, encounter) {
  const { id, name, notes, foes, metres, surprised } = encounter;
  const isFought = foes.length > 0 && foes.every(({ is_down }) => is_down);
  const remove = () => attempt("party.encounters.delete", { encounter: id });
  return (
    <li key={id} class={`pt-encounter parchment ${isFought ? "fought" : ""}`}>
      <div class="pt-horde" aria-hidden="true">
        {foes.slice(0, FACES_SHOWN).map(medallion)}
        {foes.length > FACES_SHOWN && <b>+{foes.length - FACES_SHOWN}</b>}
      </div>
      <h2>{name}</h2>
      <p class="pt-roll">{roll(foes) || t("party.no_foes")}</p>
      <p class="row">
        {surprised !== "nobody" && <span class="chip">{t(`party.ambush.${surprised}`)}</span>}
        {metres > 0 && <span class="chip">{metres} m</span>}
      </p>
      <p class="pt-notes hint">{notes}</p>
      {isFought ? <p class="pt-verdict">{t("party.fought")}</p> : <Deadliness encounter={encounter} />}
      <div class="pt-fields">
        {button(t("party.prepare"), () => openEncounter(party, id), {
          "aria-label": `${t("party.prepare")}: ${name}`,
        })}
        {isFought ? button(t("common.delete"), remove) : foes.length > 0 && startButton(id, name)}
      </div>
    </li>
  );
}

/** @param {{party: Py.party.CompanyView}} props */
export function Encounters({ party: { id: party } }) {
  const [encounters = []] = useCall(() => call("party.encounters.show", { party }));
  const create = () =>
    change("party.encounters.create", { party }).then((id) => openEncounter(party, id), report);
  return (
    <div class="pt-table felt">
      <ul class="pt-members">
        {encounters.map((encounter) => card(party, encounter))}
        <li key="new" class="pt-seat">
          <button type="button" onClick={create} data-once>
            {icon("gi:wolf-trap")}
            {t("party.new_encounter")}
          </button>
        </li>
      </ul>
    </div>
  );
}
