// The party's name, the way to its parts, and the world's date.
import { t } from "../shell/i18n.js";
import { canUndo, undoLast } from "../shell/python/rpc.js";
import { icon } from "../shell/ui/icons.js";
import { iconButton } from "../shell/ui/widgets.js";
import { openCalendar } from "./dialogs/calendar.js";
import { openParties } from "./dialogs/parties.js";

/** @param {number} hour */
function sky(hour) {
  if (hour < 5 || hour >= 21) return "gi:moon";
  return hour < 8 || hour >= 18 ? "gi:sunrise" : "gi:sun";
}

/** @param {{party: Py.party.CompanyView, children: import("preact").ComponentChildren}} props */
export function Header({ party, children }) {
  const hour = party.date[3];
  return (
    <header class="pt-header">
      <div class="pt-title beside">
        <h1>{party.name}</h1>
        {iconButton("menu", t("party.manage"), openParties)}
        {iconButton("undo", t("common.undo"), () => undoLast("party"), {
          "aria-disabled": !canUndo("party"),
        })}
      </div>
      {children}
      <button type="button" class="pt-date" title={t("party.calendar")} onClick={openCalendar}>
        <span class="pt-sky centred" data-sky={sky(hour).slice(3)}>
          {icon(sky(hour))}
        </span>
        <b>{party.date_words}</b>
        <span>{party.time_words}</span>
      </button>
    </header>
  );
}
