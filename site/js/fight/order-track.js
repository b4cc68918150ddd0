// The rest of the round: who comes when.
import { t } from "../shell/i18n.js";
import { icon } from "../shell/ui/icons.js";
import { nameLabel } from "./field/fighter-card.js";
import { medallion } from "./pictures.js";

/** @param {{table: import("./table.js").Table}} props */
export function OrderTrack({ table }) {
  const { order, round, ended, fighters } = table.fight;
  if (ended) return null;
  // A turn is known by how many of the fighter's come after it, so it keeps its element as it moves up.
  const turns = order.map(([who, moment], place) => {
    const fighter = table.fighter(who);
    const later = order.slice(place + 1).filter(([other]) => other === who).length;
    return (
      fighter && (
        <li
          key={`${round} ${who} ${later}`}
          style={{ "--place": place }}
          aria-current={place === 0 || undefined}
        >
          {medallion(fighter)}
          <b>{moment}</b>
          <span class="ft-order-name">{nameLabel(fighter)}</span>
        </li>
      )
    );
  });
  const slow = fighters.filter(({ windingUp }) => windingUp);
  return (
    <ol class="ft-order panel" tabindex={0} aria-label={t("fight.order")}>
      {turns}
      <li key={`end ${round}`} class="ft-order-end" style={{ "--place": order.length }}>
        {icon("gi:hourglass")}
        <span class={slow.length ? "yields" : undefined}>{t("fight.round", { number: round + 1 })}</span>
        {slow.length > 0 && (
          <small title={slow.map(({ name }) => name).join(", ")}>
            {t("fight.winding_up.count", { count: slow.length })}
          </small>
        )}
      </li>
    </ol>
  );
}
