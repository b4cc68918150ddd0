// The encounters that have been prepared, each with how deadly it is.
import { t } from "../../shell/i18n.js";
import { call } from "../../shell/python/rpc.js";
import { useCall } from "../../shell/python/use-call.js";
import { openDialog } from "../../shell/ui/dialog.js";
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
  return (
    <li key={id} class="pt-encounter flex-column parchment">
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
      <Deadliness encounter={encounter} />
      <div class="pt-fields">
        {button(t("party.prepare"), () => openEncounter(party, id), {
          "aria-label": `${t("party.prepare")}: ${name}`,
        })}
        {foes.some(({ is_down }) => !is_down) && startButton(id, name)}
      </div>
    </li>
  );
}

/** @param {{party: string}} props */
function Fought({ party }) {
  const [fought] = useCall(() => call("party.encounters.fought", { party }));
  if (!fought?.length) return <p class="hint">{fought && t("party.none_fought")}</p>;
  const small = (/** @type {string} */ label, /** @type {string} */ name, /** @type {() => unknown} */ run) =>
    button(label, run, { class: "small", "aria-label": `${label}: ${name}` });
  return (
    <ul class="pt-things">
      {fought.map(([encounter, name, notes]) => (
        <li key={encounter}>
          <span class="pt-thing beside">
            <span class="pt-thing-words">
              <b>{name}</b> <small>{notes}</small>
            </span>
          </span>
          {small(t("party.bring_back"), name, () => attempt("party.encounters.bring_back", { encounter }))}
          {small(t("common.delete"), name, () => attempt("party.encounters.delete", { encounter }))}
        </li>
      ))}
    </ul>
  );
}

/** @param {{party: Py.party.CompanyView}} props */
export function Encounters({ party: { id: party } }) {
  const [encounters = []] = useCall(() => call("party.encounters.show", { party }));
  const create = () =>
    change("party.encounters.create", { party }).then((id) => openEncounter(party, id), report);
  const showFought = () => openDialog({ title: t("party.fought"), body: <Fought party={party} /> });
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
      {button(t("party.fought"), showFought, { class: "quiet small pt-fought" })}
    </div>
  );
}
