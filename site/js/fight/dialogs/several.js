// Wounds, tests, conditions and actions for many fighters at once.
import { useState } from "preact/hooks";
import { t } from "../../shell/i18n.js";
import { DialogFrame, showDialog } from "../../shell/ui/dialog.js";
import { icon } from "../../shell/ui/icons.js";
import { button } from "../../shell/ui/widgets.js";
import { EMBLEMS, medallion } from "../pictures.js";
import { sideName } from "../sides.js";
import { ActionForms } from "./action-forms.js";
import { ticked, tickRow } from "./forms.js";

/** @param {Py.fight.FighterView[]} fighters @param {number[]} who @param {(who: number[]) => void} setWho */
export function fighterPicker(fighters, who, setWho) {
  const sides = [...new Set(fighters.map(({ side }) => side))].sort().map((side) => {
    const members = fighters.filter((one) => one.side === side);
    const ids = members.map(({ id }) => id);
    const setAll = (/** @type {boolean} */ on) =>
      setWho([...who.filter((id) => !ids.includes(id)), ...(on ? ids : [])]);
    const areAllTicked = ids.every((id) => who.includes(id));
    const heading = [icon(EMBLEMS[side]), <b>{sideName(side)}</b>];
    const rows = members.map((one) =>
      tickRow(one.id, who.includes(one.id), (on) => setWho(ticked(who, one.id, on)), [
        medallion(one),
        <span>{one.name}</span>,
      ]),
    );
    return (
      <fieldset key={side}>
        <legend>{tickRow("all", areAllTicked, setAll, heading)}</legend>
        <div class="ft-ticks">{rows}</div>
      </fieldset>
    );
  });
  return <div class="stack ft-picker">{sides}</div>;
}

/** @param {import("../table.js").Table} table @param {string} [first] the form to start on */
export function openSeveral(table, first = "test") {
  showDialog(
    ({ close }) => {
      const [chosen, setWho] = useState(/** @type {number[]} */ ([]));
      const living = table.fight.fighters.filter(({ health }) => health !== "dead");
      const who = living.map(({ id }) => id).filter((id) => chosen.includes(id));
      const leave = async () => (await table.send("fight.sides.leave", { who })) && close();
      const actions = [
        button(t("fight.leave_several"), leave, {
          class: "small",
          icon: "gi:exit-door",
          disabled: !who.length,
          "data-once": true,
        }),
        button(t("common.done"), close, { class: "small" }),
      ];
      return (
        <DialogFrame title={t("fight.several")} actions={actions}>
          <div class="ft-columns">
            {fighterPicker(living, who, setWho)}
            <ActionForms table={table} who={who} close={close} first={first} />
          </div>
        </DialogFrame>
      );
    },
    { look: "wide ft-several" },
  );
}
