// The one dialog in which a spell is cast: from a card, a sheet, the party's page or a fight.
import { signal } from "@preact/signals";
import { useState } from "preact/hooks";
import { t } from "../shell/i18n.js";
import { useCall } from "../shell/python/use-call.js";
import { DialogFrame, showDialog } from "../shell/ui/dialog.js";
import { errorText, isCancellation } from "../shell/ui/toast.js";
import {
  button,
  factList,
  field,
  fieldError,
  segmented,
  select,
  submitButton,
  textBox,
  toggle,
  useUniqueId,
} from "../shell/ui/widgets.js";
import { diceFields } from "./dice.js";
import { openSpellbook } from "./open-book.js";

/**
 * @typedef {object} Place where the spell is cast
 * @property {(choice: Py.magic.Choice) => Promise<Py.magic.Scene>} scene
 * @property {(order: Py.magic.OrderFields, ownDice: boolean) => Promise<import("preact").ComponentChildren>} cast gives what to show of
 *   the outcome, or nothing if the page shows it
 * @property {string} person the caster's id
 * @property {boolean} isAtOnce real dice are typed in here; otherwise they can be asked for at the spell's moment
 * @typedef {Py.magic.Choice & {targets: number[] | null, fromBody: boolean, rolls: Record<string, string>}} Chosen
 * @typedef {{aim: Py.magic.AimView, chosen: Chosen, change: (part: Partial<Chosen>) => void}} Part
 */

const MOST_SEGMENTED = 3;
/** A table that rolls its own dice for one spell does so for the next. */
const ownDice = signal(false);

/** @param {string} spell @returns {Chosen} */
const fresh = (spell) => ({ spell, form: 0, points: "", targets: null, fromBody: false, rolls: {} });

/** @param {Place} place @param {string} [spell] @param {number[]} [targets] */
export function showCasting(place, spell = "", targets = undefined) {
  const first = { ...fresh(spell), targets: targets?.length ? targets : null };
  return showDialog(({ close }) => <Casting {...{ place, first, close }} />, { look: "magic-casting" });
}

/** @param {{place: Place, first: Chosen, close: () => void}} props */
function Casting({ place, first, close }) {
  const [chosen, choose] = useState(first);
  const [problem, setProblem] = useState("");
  const [outcome, setOutcome] = useState(/** @type {import("preact").ComponentChildren} */ (null));
  const { spell, form, points } = chosen;
  const [scene] = useCall(() => place.scene({ spell, form, points }), [spell, form, points]);
  const formId = useUniqueId();
  if (!scene) return <DialogFrame title={t("magic.cast")} />;

  const { aim, caster } = scene;
  const change = (/** @type {Partial<Chosen>} */ part) => {
    setProblem("");
    choose({ ...chosen, spell: chosen.spell || (aim?.key ?? ""), ...part });
  };
  if (outcome) {
    const again = button(t("magic.cast_again"), () => {
      setOutcome(null);
      change({ rolls: {}, fromBody: false });
    });
    const done = button(t("magic.done"), close, { class: "primary", ref: takeFocus });
    return (
      <DialogFrame title={aim?.name} actions={[again, done]}>
        {outcome}
      </DialogFrame>
    );
  }
  const book = button(t("magic.spellbook"), () => openSpellbook({ person: place.person }), {
    class: "quiet",
    icon: "gi:spell-book",
  });
  if (!aim) {
    return (
      <DialogFrame title={t("magic.cast")} actions={book}>
        <p>{t("magic.knows_none")}</p>
      </DialogFrame>
    );
  }

  const targets = aim.people.length ? (chosen.targets ?? aim.suggested) : [];
  const fromBody = chosen.fromBody && Boolean(aim.lacking);
  // Until the answer for a new choice has come, the button still belongs to the spell on show.
  const order = { ...chosen, spell: aim.key, form: aim.form, targets, fromBody };
  async function submit(/** @type {Event} */ event) {
    event.preventDefault();
    try {
      const shown = await place.cast(order, ownDice.value);
      if (shown) setOutcome(shown);
      else close();
    } catch (error) {
      if (!isCancellation(error)) setProblem(errorText(error));
    }
  }
  const part = { aim, chosen: { ...chosen, targets }, change };
  const spells = scene.spells.map(({ key, name, cost }) => [key, `${name} · ${cost}`]);
  const pickSpell = (/** @type {string} */ key) => change({ ...fresh(key), targets: first.targets });
  const waitForDice = toggle(t("magic.own_dice"), ownDice.value, (checked) => {
    ownDice.value = checked;
  });
  const label = isFree(part) ? t("magic.unleash") : t("magic.cast_for", { cost: aim.cost });
  const look = { class: "primary", icon: "gi:magic-swirl", "data-once": true };
  const actions = [
    fieldError(problem || aim.fault),
    book,
    submitButton(label, { ...look, form: formId, ref: takeFocus }),
  ];
  return (
    <DialogFrame title={t("magic.caster", caster)} actions={actions}>
      <form id={formId} class="stack" onSubmit={submit}>
        {field(t("magic.spell"), select(spells, chosen.spell || aim.key, pickSpell), { hint: aim.source })}
        {forms(part)}
        {factList([[t("magic.fact.chance"), `${caster.chance}%`], ...aim.facts], "magic-facts")}
        {price(part)}
        {aim.people.length > 0 && targetList(part)}
        {place.isAtOnce ? realDice(part) : waitForDice}
      </form>
    </DialogFrame>
  );
}

/** A spell that waits with its caster strikes for nothing, unless it is cast anew on nobody. @param {Part} part */
function isFree({ aim, chosen }) {
  return aim.isWaiting && (!aim.people.length || Boolean(chosen.targets?.length));
}

/** The dialog's content arrives after it has opened, and is replaced by the outcome. @param {HTMLElement | null} element */
function takeFocus(element) {
  element?.focus({ preventScroll: true });
}

/** @param {Part} part */
function forms({ aim, chosen, change }) {
  const options = aim.forms.map((label, place) => ({ value: String(place), label }));
  const pick = (/** @type {string} */ value) =>
    change({ form: Number(value), points: "", targets: null, rolls: {} });
  if (options.length < 2) return null;
  if (options.length <= MOST_SEGMENTED)
    return segmented(t("magic.form"), options, String(chosen.form), pick, { hideLegend: true });
  return field(t("magic.form"), select(Object.entries(aim.forms), String(chosen.form), pick));
}

/** @param {Part} part */
function price({ aim, chosen, change }) {
  const props = { inputMode: "numeric", maxLength: 12, placeholder: String(aim.cost) };
  const input = textBox(chosen.points, (points) => change({ points }), props);
  return (
    <>
      {aim.morePoints && field(t("magic.points"), input, { hint: aim.morePoints, class: "magic-points" })}
      {aim.lacking && toggle(aim.lacking, chosen.fromBody, (fromBody) => change({ fromBody }))}
    </>
  );
}

/** With room for one target, a tap moves the choice. @param {Part} part */
function targetList({ aim, chosen, change }) {
  const targets = chosen.targets ?? [];
  const flip = (/** @type {number} */ id) => {
    const others = aim.mostTargets === 1 ? [] : targets;
    change({ targets: targets.includes(id) ? targets.filter((one) => one !== id) : [...others, id] });
  };
  const items = aim.people.map(({ id, name, life, fullLife, note, isBarred }) => (
    <label
      key={id}
      class="magic-target inlay"
      data-chosen={targets.includes(id) || undefined}
      data-barred={isBarred || undefined}
    >
      <input type="checkbox" checked={targets.includes(id)} onChange={() => flip(id)} />
      <b>{name}</b> <span>{`${life}/${fullLife}`}</span> {note && <small>{note}</small>}
    </label>
  ));
  const legend = aim.mostTargets
    ? t("magic.targets_most", { count: aim.mostTargets })
    : t("magic.targets_area");
  const everyone = t(aim.isHostile ? "magic.all_foes" : "magic.all_friends");
  return (
    <fieldset class="magic-targets stack">
      <legend>{legend}</legend>
      {aim.everyone.length > 1 &&
        button(everyone, () => change({ targets: aim.everyone }), { class: "small" })}
      <div>{items}</div>
      {!targets.length && aim.withNobody && <p class="hint">{aim.withNobody}</p>}
    </fieldset>
  );
}

/** @param {Part} part */
function realDice(part) {
  const { aim, chosen, change } = part;
  const savers = aim.people.filter(({ id }) => chosen.targets?.includes(id));
  return (
    <details class="magic-dice">
      <summary>{t("magic.real_dice")}</summary>
      {diceFields({ ...aim, rollsSkill: !isFree(part) }, savers, chosen.rolls, (rolls) => change({ rolls }))}
    </details>
  );
}
