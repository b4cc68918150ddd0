// The figures on a creature's page.
import { formatNumber, t } from "../../shell/i18n.js";
import { icon } from "../../shell/ui/icons.js";
import { ledger } from "../../shell/ui/widgets.js";
import { traitList } from "./traits.js";

/** @param {string} picture @param {string} name @param {number[]} values */
function vital(picture, name, values) {
  const shown = values.map((value) => formatNumber(value)).join(" / ");
  return (
    <div>
      <dt>{t(`bestiary.${name}`)}</dt>
      <dd>
        {icon(picture)}
        {shown}
      </dd>
    </div>
  );
}

/** @param {Py.fight.CreatureAttack} attack */
function attackRow({ name, to_hit, damage, delay, blows, rounds, spare }) {
  return [
    [<b class="bs-attack">{name}</b>, spare && [" ", <small>{t("bestiary.spare")}</small>]],
    formatNumber(to_hit),
    damage.map(([type, amount]) => `${formatNumber(amount)}\u00a0${t(`fight.type.${type}`)}`).join(", "),
    delay,
    rounds > 1 ? `${blows}/${rounds}` : blows,
  ];
}

/** @param {string} look @param {[name: string, value: number, title?: string][]} cells */
function figureList(look, cells) {
  const items = cells.map(([name, value, title]) => (
    <div title={title}>
      <dt>{name}</dt>
      <dd>{formatNumber(value)}</dd>
    </div>
  ));
  return <dl class={look}>{items}</dl>;
}

/** @param {Py.fight.CreaturePage} page */
export function figures(page) {
  const headings = [
    t("bestiary.attacks"),
    "TR",
    t("bestiary.damage"),
    t("bestiary.delay"),
    t("bestiary.pace"),
  ];
  return (
    <>
      <dl class="bs-vitals">
        {vital("gi:hearts", "life", [page.life])}
        {vital("gi:run", "speed", [page.speed])}
        {vital("gi:round-shield", "defence", [page.near, page.far])}
        {vital("gi:scale-mail", "absorb", page.absorb)}
      </dl>
      {ledger(t("bestiary.attacks"), headings, page.attacks.map(attackRow))}
      {traitList(page.traits)}
      {figureList(
        "bs-attributes",
        page.attributes.map(([name, value], index) => [name, value, t(`npc.attribute.${index}`)]),
      )}
      <h4>{t("bestiary.resistances")}</h4>
      {figureList(
        "bs-resistances",
        page.resistances.map((value, index) => [t(`npc.resistance.${index + 1}`), value]),
      )}
    </>
  );
}
