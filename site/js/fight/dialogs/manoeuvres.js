// A soldier's manoeuvres, each with what it does for this fighter.
import { t } from "../../shell/i18n.js";
import { DialogFrame, showDialog } from "../../shell/ui/dialog.js";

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
          {card.manoeuvres.map((one) => row(one.key, one.name, one.text, one.page))}
        </div>
      </DialogFrame>
    );
  });
}
