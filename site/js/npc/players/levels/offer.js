// The next level: how far it is, what it gives, and what the player chooses.
import { useState } from "preact/hooks";
import { formatNumber, t } from "../../../shell/i18n.js";
import { button, field, segmented, select, textBox } from "../../../shell/ui/widgets.js";

/** @typedef {import("./dialog.js").Fields} Fields */

const SAVE = "save";
const NAMED_DICE = ["base", "mental", "physical", "proficiency"];

/** @param {Fields} fields @param {string} name @param {string} label @param {Record<string, unknown>} props */
export function typedField({ texts, type, problem }, name, label, props) {
  const control = textBox(texts[name] ?? "", (text) => type(name, text), { name, maxLength: 40, ...props });
  return field(label, control, { key: name, error: problem(name) });
}

/**
 * What is left at "any" is picked by the site.
 * @param {Fields} fields @param {string} name @param {string} label
 * @param {string[][]} options each one's value, words and hint @param {[string, string[][]][]} [groups] more, under headings
 */
function choiceField({ texts, type }, name, label, options, groups = []) {
  const all = [...options, ...groups.flatMap(([, own]) => own)];
  const [value = "", , hint] = all.find(([one]) => one === texts[name]) ?? [];
  const choose = (/** @type {string} */ text) => type(name, text);
  const control = select([["", t("players.levels.any")], ...options], value, choose, { name, groups });
  return field(label, control, { hint });
}

/** @param {Fields} fields @param {Py.npc.NextLevel} next */
function choices(fields, next) {
  const { gains, base, spells, slots, groups } = next;
  const { texts, type } = fields;
  // A free proficiency goes to a new group, which takes a die, or to a training, or is saved for one.
  const trainings = [...next.trainings, [SAVE, t("arms.save_slot"), t("arms.save_slot_hint")]];
  const learnsGroup = !trainings.some(([value]) => value === texts.group);
  const spending = choiceField(
    fields,
    "group",
    t("arms.spend", { count: slots }),
    [],
    [
      [t("arms.training"), trainings],
      [t("arms.new_group"), groups],
    ],
  );
  const dice = next.dice.filter(([die]) => die !== "proficiency" || learnsGroup);
  const bases = ["mental", "physical"].map((value) => ({ value, label: t(`players.base.${value}`) }));
  const inputs = dice.map(([die, notation]) => {
    const label = NAMED_DICE.includes(die) ? t(`players.levels.die.${die}`) : die.replace(/2$/, "");
    return typedField(fields, `die.${die}`, label, { placeholder: notation, inputMode: "numeric" });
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
      {slots > 0 && spending}
      {spells.length > 0 && choiceField(fields, "spell", t("players.levels.spell"), spells)}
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
  const firstDue = levels.findIndex((one) => one?.due);
  const career = picked ?? Math.max(0, firstDue);
  const next = levels[career];
  const careers = levels.flatMap((one, place) =>
    one ? [{ value: String(place), label: one.profession }] : [],
  );
  const tabs =
    levels.length > 1 &&
    segmented(t("players.row.profession"), careers, String(career), (value) => setPicked(Number(value)), {
      hideLegend: true,
    });
  if (!next) return [tabs, <p>{t("players.levels.highest")}</p>];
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
