// The log's lines in words.
import { formatNumber, t } from "../../shell/i18n.js";

/** @param {number} amount */
function signed(amount) {
  return `${amount < 0 ? "−" : "+"} ${formatNumber(Math.abs(amount))}`;
}

/** `Odp4` with its meaning, `SF` as it is. @param {string} figure @param {number} [divisor] */
export function figureName(figure, divisor = 1) {
  if (figure === "antimagic") return t("magic.antimagic");
  const name = ["surprise", "ambush", "aZR", "aSZ"].includes(figure)
    ? t(`fight.test.${figure}`)
    : figure.startsWith("Odp")
      ? `${figure} (${t(`npc.resistance.${figure.slice(3)}`)})`
      : figure;
  return divisor > 1 ? `1/${divisor} ${name}` : name;
}

/** @param {Py.fight.ConditionView} condition */
export function conditionText({ name, rounds, loss, toHit, defence }) {
  const details = [
    loss && t("fight.condition.loss", { change: formatNumber(-loss, { signDisplay: "always" }) }),
    toHit && `TR ${signed(toHit)}`,
    defence && `${t("fight.term.defence")} ${signed(defence)}`,
    rounds && t("fight.rounds", { count: rounds }),
  ].filter(Boolean);
  return name + (details.length ? ` (${details.join(", ")})` : "");
}

/** @param {Py.fight.BlowView} blow */
export function blowTitle({ attacker, targetName }) {
  return `${attacker} → ${targetName}`;
}

/** What the styles colour it by. @param {Py.fight.BlowView} blow */
export function blowTone({ special, hit }) {
  return special ?? (hit ? "hit" : "miss");
}

/** @param {Py.fight.BlowView} blow */
export function blowOutcome({ hit, special, foiled, harms: [harm], corrected }) {
  const count = (harm?.wounds ?? 0) + corrected;
  const wounds = count
    ? t("fight.wounds", { count })
    : t(harm?.takesPercent === 0 ? "fight.outcome.immune" : "fight.outcome.stopped");
  if (special === "fumble") return t("fight.outcome.fumble");
  if (special) return `${t("fight.outcome.critical")} ${wounds}`;
  if (corrected) return wounds;
  if (foiled) return t(`fight.outcome.${foiled}`);
  return hit ? (harm ? wounds : t("fight.outcome.held")) : t("fight.outcome.miss");
}

/** @param {Py.fight.HarmView} harm */
function woundSum(harm) {
  const damage = `${harm.damage} ${t(`fight.type.${harm.type}`)} ${signed(harm.spread)}${harm.roll ? ` (k100: ${harm.roll})` : ""}`;
  const share =
    harm.absorbPercent === 100
      ? ""
      : ` (${t("fight.sum.share", { percent: harm.absorbPercent, of: harm.absorb })})`;
  const through = `${harm.multiplier > 1 ? `(${damage}) × ${harm.multiplier}` : damage} − ${harm.absorbed} ${t("fight.sum.absorbed")}${share}`;
  const parts = [
    harm.takesPercent === 100 ? through : `(${through}) × ${harm.takesPercent}%`,
    harm.warded && `${signed(harm.warded)} ${t("fight.term.magic")}`,
    harm.killing && `${signed(harm.killing)} ${t("fight.sum.killing")}`,
    harm.overruled && `${signed(harm.overruled)} ${t("fight.sum.overruled")}`,
    harm.wounds ? `= ${formatNumber(harm.wounds)}` : "≤ 0",
  ];
  return parts.filter(Boolean).join(" ");
}

/** @param {[string, number][]} terms */
function termSum(terms) {
  const [[name, first], ...rest] = terms;
  const others = rest.map(([why, amount]) => ` ${signed(amount)} ${t(`fight.term.${why}`)}`);
  const sum = `${t(`fight.term.${name}`)} ${formatNumber(first)}${others.join("")}`;
  return rest.length ? `(${sum})` : sum;
}

/** @param {Py.fight.BlowView["fumbles"][0]} row */
function rowText([result, place, note]) {
  const parts = [
    result !== "hit" && t(`fight.row.${result}`),
    place && t(`fight.place.${place}`),
    note && t(`fight.note.${note}`),
  ];
  return parts.filter(Boolean).join(": ");
}

/** What the tables of criticals and fumbles said. @param {Py.fight.BlowView} blow */
export function tableTexts({ fumbles, harms }) {
  return [...fumbles, ...harms.flatMap((harm) => harm.criticals)].map(rowText).filter(Boolean);
}

/** All its arithmetic, a line for each step. @param {Py.fight.BlowView} blow */
export function blowSums(blow) {
  const chance = `${termSum(blow.toHit)} − ${termSum(blow.defence)} = ${formatNumber(blow.chance)}`;
  return [
    (blow.manoeuvre && `${blow.manoeuvre}: `) + t("fight.sum.chance", { sum: chance, roll: blow.roll }),
    ...blow.harms.map((harm) => (blow.hit ? woundSum(harm) : `${harm.name}: ${woundSum(harm)}`)),
    ...(blow.corrected ? [t("fight.sum.corrected", { change: signed(blow.corrected) })] : []),
  ];
}

/** For the field, which has room for one line. @param {Py.fight.BlowView} blow */
export function shortSums(blow) {
  const roll = t("fight.sum.roll", { roll: blow.roll, chance: blow.chance });
  const told = tableTexts(blow);
  return told.length ? [...told, roll] : [roll, ...blow.harms.map(woundSum)];
}

/** @param {Py.fight.LineView} line */
export function lineText({ what, values, change, condition, blow }) {
  if (blow) return `${blowTitle(blow)}: ${blowOutcome(blow)}`;
  const text = t(`fight.log.${what}`, {
    ...values,
    ...(change !== undefined && { change: formatNumber(change || 0, { signDisplay: "exceptZero" }) }),
    ...(condition && {
      condition: conditionText(what === "condition" ? condition : { ...condition, rounds: null }),
    }),
    ...("figure" in values && { figure: figureName(String(values.figure), Number(values.divisor)) }),
  });
  if (what === "cast" || what === "fizzled") return values.text ? `${text}. ${values.text}` : text;
  return change !== undefined && values.text ? `${text} (${values.text})` : text;
}

/** For screen readers: what happened, and who is next. @param {Py.fight.LineView[]} lines @param {Py.fight.FightView} fight */
export function spoken(lines, { turn, fighters }) {
  const next = fighters.find(({ id }) => id === turn?.card.id);
  return [...lines.slice(-12).map(lineText), next && t("fight.next_up", { name: next.name })]
    .filter(Boolean)
    .join(". ");
}
