// The sign and the price list on an innkeeper's card.
import { t } from "../../shell/i18n.js";
import { call } from "../../shell/python/rpc.js";
import { icon } from "../../shell/ui/icons.js";
import { report, toast } from "../../shell/ui/toast.js";
import { button } from "../../shell/ui/widgets.js";

/** @param {string} person @param {Py.party.InnView} inn @param {boolean} offersRooms */
export function innSign(person, { sign, prices }, offersRooms) {
  const stay = () => call("party.market.stay_at", { person }).then(({ said }) => toast(said), report);
  const list = Object.entries(prices).map(([bill, price]) =>
    `${t(`party.shelter.${bill}`)} ${price}`.replaceAll(" ", "\u00a0"),
  );
  return (
    <div class="npc-inn inlay">
      <b>
        {icon("gi:tavern-sign")} {sign}
      </b>
      <p>{list.join(" · ")}</p>
      {offersRooms && button(t("party.stay_here"), stay, { class: "small" })}
    </div>
  );
}
