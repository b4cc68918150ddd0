// All of one fighter's figures.
import { DAMAGE_TYPES, FIGURES } from "generated/fight";
import { formatNumber, t } from "../shell/i18n.js";
import { icon } from "../shell/ui/icons.js";
import { iconButton } from "../shell/ui/widgets.js";
import { traitList } from "./bestiary/traits.js";
import { lifeBar } from "./field/fighter-card.js";
import { conditionText, figureName } from "./log/words.js";
import { attackPicture, conditionPicture, medallion } from "./pictures.js";

/** @typedef {import("./table.js").Table} Table */

/** @param {string} label @param {number | undefined} value @param {string} [title] */
function figure(label, value, title) {
  return (
    <div key={label} title={title}>
      <dt>{label}</dt>
      <dd>{value === undefined ? "–" : formatNumber(value)}</dd>
    </div>
  );
}

/** @param {string} name @param {import("preact").ComponentChildren[]} figures */
function figureGroup(name, figures) {
  return (
    <div style={{ flexGrow: figures.length }}>
      <h4>{t(`fight.card.${name}`)}</h4>
      <dl class="ft-figures">{figures}</dl>
    </div>
  );
}

/** @param {Table} table @param {Py.fight.CardView} card @param {Py.fight.AttackView} attack @param {number} place @param {boolean} inHand */
function attackRow(table, card, attack, place, inHand) {
  const damage = Object.entries(attack.damage).map(
    ([type, amount]) => `${amount}\u00a0${t(`fight.type.${type}`)}`,
  );
  const pace = t(attack.perRounds > 1 ? "fight.card.pace_slow" : "fight.card.pace", {
    delay: attack.delay,
    attacks: attack.attacks,
    rounds: attack.perRounds,
  });
  const more = [
    attack.range > 0 && t("fight.metres", { metres: attack.range }),
    attack.ranged && card.missiles > 0 && t("fight.card.missiles", { count: card.missiles }),
    attack.offHand && t("fight.card.off_hand"),
  ].filter(Boolean);
  const take = () => inHand || table.send("fight.actions.hold", { who: card.id, attack: place });
  return (
    <button
      type="button"
      class="ft-attack"
      aria-pressed={inHand}
      onClick={take}
      title={inHand ? undefined : t("fight.card.take_up")}
    >
      {icon(attackPicture(attack))}
      <b>{attack.name || t("fight.card.weapon")}</b>
      <span class="ft-attack-hit">
        {"TR "}
        <b>{formatNumber(attack.toHit)}</b>
      </span>
      <span class="ft-attack-more">{[...damage, pace, ...more].join(" · ")}</span>
    </button>
  );
}

/** @param {Table} table @param {Py.fight.FighterView} fighter */
function conditionList(table, { id, conditions }) {
  const items = conditions.map((condition) => {
    const [text, { source, label }] = [conditionText(condition), condition];
    const lift = () => table.send("fight.actions.lift", { stamp: table.stamp, who: id, source, label });
    return (
      <li key={`${source} ${label}`} class="chip">
        {icon(conditionPicture(condition))}
        {text}
        {iconButton("close", t("fight.card.lift", { condition: text }), lift, { "data-once": true })}
      </li>
    );
  });
  return items.length > 0 && <ul class="ft-conditions">{items}</ul>;
}

/** @param {{table: Table, fighter: Py.fight.FighterView, card: Py.fight.CardView, due?: number | null}} props */
export function WholeCard({ table, fighter, card, due }) {
  const about = [
    card.calling,
    t("fight.card.level", { level: card.level }),
    fighter.health !== "standing" && t(`fight.health.${fighter.health}`),
    card.magic > 0 && t("fight.card.magic", { points: card.magic }),
    fighter.manoeuvre,
  ];
  const known = FIGURES.filter((name) => name !== "ŻYW" && name in card.figures);
  const list = (/** @type {boolean} */ resistances) =>
    known
      .filter((name) => name.startsWith("Odp") === resistances)
      .map((name) => figure(name.replace("Odp", ""), card.figures[name], figureName(name)));
  const resistances = list(true);
  const disarmed = fighter.conditions.some(({ label }) => label === "disarmed");
  return (
    <div class="ft-whole stack" data-side={fighter.side}>
      <div class="ft-whole-head">
        {medallion(fighter)}
        <h3>{fighter.name}</h3>
        <p>{about.filter(Boolean).join(" · ")}</p>
        {lifeBar(fighter)}
      </div>
      {conditionList(table, fighter)}
      {fighter.windingUp && <p class="hint">{t("fight.winding_up.hint")}</p>}
      <div>
        {card.attacks.map((attack, place) =>
          attackRow(table, card, attack, place, place === (due ?? card.held) && !disarmed),
        )}
      </div>
      <div class="ft-guard">
        {figureGroup("defence", [
          figure(t("fight.card.near"), card.near),
          figure(t("fight.card.far"), card.far),
        ])}
        {figureGroup(
          "absorb",
          DAMAGE_TYPES.map((type) => figure(t(`fight.type.${type}`), card.absorb[type] ?? 0)),
        )}
        {figureGroup("speed", [figure(t("fight.card.now"), card.speed)])}
      </div>
      <dl class="ft-figures">{list(false)}</dl>
      {resistances.length > 0 && <div class="ft-resistances">{figureGroup("resistances", resistances)}</div>}
      {traitList(card.traits)}
    </div>
  );
}
