// A soldier's manoeuvres, each with what it does for this fighter.
import { formatNumber, t } from "../../shell/i18n.js";
import { DialogFrame, showDialog } from "../../shell/ui/dialog.js";
import { figureName } from "../log/words.js";

/** @param {Py.fight.ManoeuvreView} one */
function effectsOf(one) {
  const signed = (/** @type {number} */ amount) => formatNumber(amount, { signDisplay: "always" });
  const outcome = [
    one.damageTimes > 1 && t("fight.manoeuvre.damage", { times: one.damageTimes }),
    one.absorbDivisor > 1 && t("fight.manoeuvre.absorb"),
    one.state && t("fight.manoeuvre.knocked_down"),
  ].filter(Boolean);
  return [
    one.form !== "stance" && t(`fight.manoeuvre.${one.form}`, { needed: one.needed ?? "?" }),
    one.toHit && `TR ${signed(one.toHit)}`,
    one.defence && `${t("fight.term.defence")} ${signed(one.defence)}`,
    one.criticalTimes > 1 && t("fight.manoeuvre.critical"),
    one.test &&
      t("fight.manoeuvre.test", {
        figure: figureName(`a${one.test}`),
        level: one.level,
        outcome: outcome.join(", "),
      }),
    one.slow && t("fight.manoeuvre.slow"),
  ]
    .filter(Boolean)
    .join(" · ");
}

/** @param {import("../table.js").Table} table @param {Py.fight.CardView} card */
export function openManoeuvres(table, card) {
  const { stamp } = table;
  showDialog(({ close }) => {
    const row = (/** @type {string} */ key, /** @type {string} */ name, text = "", page = 0) => {
      const declare = () => {
        close();
        if (key !== card.manoeuvre)
          table.send("fight.actions.declare", { stamp, who: card.id, manoeuvre: key });
      };
      return (
        <button key={key} type="button" aria-pressed={key === card.manoeuvre} onClick={declare}>
          <b>{name}</b>
          <small>{page > 0 && `KG ${page}`}</small>
          <span>{text}</span>
        </button>
      );
    };
    return (
      <DialogFrame title={t("fight.manoeuvre.title", { name: table.fighter(card.id)?.name ?? "" })}>
        <p class="hint">{t("fight.manoeuvre.hint")}</p>
        <div class="ft-manoeuvres">
          {row("", t("fight.manoeuvre.none"))}
          {card.manoeuvres.map((one) => row(one.key, one.name, effectsOf(one), one.page))}
        </div>
      </DialogFrame>
    );
  });
}
