// The next level: how far it is, what it gives, and what the player chooses.
import { useState } from "preact/hooks";
import { formatNumber, t } from "../../../shell/i18n.js";
import { button, field, segmented } from "../../../shell/ui/widgets.js";

/** @typedef {import("./dialog.js").Fields} Fields */

const SAVE = "save";
const NAMED_DICE = ["base", "mental", "physical", "proficiency"];

/** @param {Fields} fields @param {string} name @param {string[][]} options each one's value, label and hint */
function select({ texts, type }, name, options) {
  const items = [["", t("players.levels.any")], ...options].map(([value, label]) => (
    <option key={value} value={value}>
      {label}
    </option>
  ));
  const [value = "", , hint] = options.find(([one]) => one === texts[name]) ?? [];
  const control = (
    <select
      name={name}
      value={value}
      onChange={({ currentTarget }) => type(name, /** @type {HTMLSelectElement} */ (currentTarget).value)}
    >
      {items}
    </select>
  );
  return options.length > 0 && field(t(`players.levels.${name}`), control, { hint });
}

/** A new group, a training, or neither for now. @param {Fields} fields @param {Py.npc.NextLevel} next */
function freeProficiency({ texts, type }, { slots, groups, trainings }) {
  const saving = { value: SAVE, label: t("arms.save_slot"), facts: t("arms.save_slot_hint") };
  const learning = groups.map(([value, label]) => ({ value, label, facts: "" }));
  const chosen = [...trainings, saving, ...learning].find(({ value }) => value === texts.group);
  const options = (/** @type {Py.npc.Choice[]} */ choices) =>
    choices.map(({ value, label }) => (
      <option key={value} value={value}>
        {label}
      </option>
    ));
  const control = (
    <select
      name="group"
      value={chosen?.value ?? ""}
      onChange={({ currentTarget }) => type("group", /** @type {HTMLSelectElement} */ (currentTarget).value)}
    >
      <option value="">{t("players.levels.any")}</option>
      <optgroup label={t("arms.training")}>{options([...trainings, saving])}</optgroup>
      <optgroup label={t("arms.new_group")}>{options(learning)}</optgroup>
    </select>
  );
  return {
    rollsDie: !chosen?.facts,
    view: slots > 0 && field(t("arms.spend", { count: slots }), control, { hint: chosen?.facts }),
  };
}

/** @param {Fields} fields @param {Py.npc.NextLevel} next */
function choices(fields, next) {
  const { gains, base, spells } = next;
  const { texts, type, problem } = fields;
  const proficiency = freeProficiency(fields, next);
  const dice = next.dice.filter(([die]) => die !== "proficiency" || proficiency.rollsDie);
  const bases = ["mental", "physical"].map((value) => ({ value, label: t(`players.base.${value}`) }));
  const inputs = dice.map(([die, notation]) => {
    const name = `die.${die}`;
    const label = NAMED_DICE.includes(die) ? t(`players.levels.die.${die}`) : die.replace(/2$/, "");
    const control = (
      <input
        name={name}
        value={texts[name] ?? ""}
        placeholder={notation}
        inputMode="numeric"
        autocomplete="off"
        maxLength={40}
        onInput={({ currentTarget }) => type(name, currentTarget.value)}
      />
    );
    return field(label, control, { key: name, error: problem(name) });
  });
  const chips = gains.map(([name, gain]) => (
    <li key={name} class="chip">
      {name}
      <b>{`+${gain}`}</b>
    </li>
  ));
  return (
    <>
      <ul class="levels-gains">{chips}</ul>
      {base && segmented(t("players.levels.base"), bases, texts.base ?? base, (value) => type("base", value))}
      {proficiency.view}
      {select(fields, "spell", spells)}
      {inputs.length > 0 && (
        <fieldset class="levels-dice">
          <legend>{t("players.levels.dice")}</legend>
          <div>{inputs}</div>
        </fieldset>
      )}
    </>
  );
}

/** @param {{view: Py.npc.LevelsView, fields: Fields, take: (career: number, next: Py.npc.NextLevel) => void}} props */
export function Offer({ view: { levels, experience }, fields, take }) {
  const [picked, setPicked] = useState(/** @type {number | null} */ (null));
  const [granted, setGranted] = useState("");
  if (!levels.length) return <p>{t("players.levels.no_profession")}</p>;
  const career =
    picked ??
    Math.max(
      0,
      levels.findIndex((one) => one?.due),
    );
  const next = levels[career];
  const careers = levels.flatMap((one, place) =>
    one ? [{ value: String(place), label: one.profession }] : [],
  );
  const tabs =
    levels.length > 1 &&
    segmented(t("players.row.profession"), careers, String(career), (value) => setPicked(Number(value)), {
      hideLegend: true,
    });
  if (!next)
    return (
      <>
        {tabs}
        <p>{t("players.levels.highest")}</p>
      </>
    );
  const { profession, level, span, due, warning } = next;
  const title = t("players.levels.next", { profession, level });
  const isOpen = due || granted === title;
  const state = due ? t("players.levels.due") : t("players.levels.missing", { points: span[1] - experience });
  return (
    <section class={`levels-offer stack ${due ? "due" : ""}`}>
      {tabs}
      <h3>
        {title}
        <small>{`${formatNumber(span[1])} PD`}</small>
      </h3>
      <progress max={span[1] - span[0]} value={Math.max(0, experience - span[0])} aria-label={title} />
      <p role="status">{state}</p>
      {warning && <p class="field-error">{warning}</p>}
      {isOpen && choices(fields, next)}
      {isOpen
        ? button(t("players.levels.take", { level }), () => take(career, next), {
            icon: "gi:upgrade",
            class: "primary large",
          })
        : button(t("players.levels.anyway"), () => setGranted(title), { class: "quiet small" })}
    </section>
  );
}
