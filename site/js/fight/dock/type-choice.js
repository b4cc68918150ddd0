// The types of damage that a blow can do, each with the wounds of an ordinary hit.
import { t } from "../../shell/i18n.js";
import { segmented } from "../../shell/ui/widgets.js";

/** @param {Py.fight.AimView} aim @param {string | null} chosen @param {(type: string) => void} onChange */
export function typeChoice({ prospects, best, immune }, chosen, onChange) {
  if (immune || !prospects.length)
    return <p class="hint ft-types">{t(immune ? "fight.dock.immune" : "fight.dock.no_damage")}</p>;
  const options = prospects.map(({ type, least, most }) => ({
    value: type,
    label: (
      <>
        <small>
          {t(`fight.blow.${type}`)}
          {type === best && prospects.length > 1 && (
            <span role="img" aria-label={t("fight.dock.best")}>
              {" ★"}
            </span>
          )}
        </small>
        <b>{least === most ? least : `${least}–${most}`}</b>
      </>
    ),
  }));
  return (
    <div class="ft-types">
      {segmented(t("fight.dock.type"), options, chosen ?? "", onChange, { hideLegend: true })}
    </div>
  );
}
