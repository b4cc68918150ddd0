// How the coach names moves, chances and reasons, and draws its plan for a room.
import { formatPercent, t } from "../../shell/i18n.js";
import { icon } from "../../shell/ui/icons.js";
import { pictureOf, signed, strengthOf } from "../art.js";

/** @param {Py.scoundrel.MoveView} move */
export function nameMove({ how, card }) {
  return t(`coach.move.${how}`, { card: card ?? "", value: strengthOf(card ?? "0") });
}

/** @param {number} value */
export function percent(value) {
  return formatPercent(value / 100);
}

/** @param {Py.scoundrel.Rated[]} options */
export function chanceNotes(options) {
  return Object.fromEntries(options.map((option) => [option.move, percent(option.percent)]));
}

/** @param {Py.scoundrel.Reason[]} reasons */
export function listFacts(reasons) {
  return reasons.map(({ kind, values }) => t(`coach.fact.${kind}`, values)).join("; ");
}

/** What the best move gains over its rival, what it gives up, and what decides. @param {Py.scoundrel.Advice} advice */
export function explain({ rival, gains, losses, grounds, score }) {
  const other = rival && { move: nameMove(rival), chance: percent(rival.percent) };
  const sentences = [
    other && t(gains.length ? "coach.why.gains" : "coach.why.none", { ...other, facts: listFacts(gains) }),
    losses.length > 0 && t("coach.why.losses", { facts: listFacts(losses) }),
    grounds !== "facts" && t(`coach.why.${grounds}`, { score }),
  ];
  return sentences.filter(Boolean).join(" ");
}

/** @param {Py.scoundrel.Planned} planned */
export function describePlan({ plan, leaves }) {
  const left = leaves ? [t("coach.plan.leaves", { card: leaves, value: strengthOf(leaves) })] : [];
  return plan.length ? t("coach.plan", { moves: [...plan.map(nameMove), ...left].join("; ") }) : "";
}

/** @param {string} card @param {import("preact").ComponentChildren} deed @param {string} [title] */
function token(card, deed, title) {
  return (
    <span class={`coach-token suit-${card.at(-1)}`} title={title}>
      {icon(pictureOf(card))}
      <b>{strengthOf(card)}</b>
      {deed && <span>{deed}</span>}
    </span>
  );
}

/** The moves for the rest of the room, in their order, and the card that is left. @param {Py.scoundrel.Planned} planned */
export function planRow(planned) {
  const { plan, leaves } = planned;
  if (!plan.length) return null;
  const steps = plan.map((move) => {
    const fight = { armed: "gi:broadsword", bare: "gi:fist" }[/** @type {string} */ (move.how)];
    const isWeapon = move.how === "take" || move.how === "swap";
    return token(move.card ?? "", !isWeapon && [fight && icon(fight), signed(move.change)], nameMove(move));
  });
  return (
    <span class="coach-plan" role="img" aria-label={describePlan(planned)}>
      {steps.flatMap((step, index) => (index ? [icon("right"), step] : [step]))}
      {leaves && (
        <span class="coach-left">
          {t("coach.plan.left")} {token(leaves, null)}
        </span>
      )}
    </span>
  );
}
