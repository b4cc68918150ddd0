// The sides' names, the distance between them, and what each side holds.
import { MAX_SIDES } from "generated/fight";
import { t } from "../../shell/i18n.js";
import { showDialog } from "../../shell/ui/dialog.js";
import { iconButton } from "../../shell/ui/widgets.js";
import { FormDialog, NAME, sendButton, useFields } from "./forms.js";

/** @typedef {import("../table.js").Table} Table */

/** One press arms a side with its ranged weapons, and the next puts them away. @param {Table} table @param {number} side */
export function armButton(table, side) {
  const able = table.fight.fighters.filter(
    (one) => one.side === side && one.shoots !== null && one.health === "standing",
  );
  if (!able.length || table.fight.ended) return null;
  const shoots = able.some((one) => one.shoots);
  const arm = () => table.send("fight.actions.arm", { side, ranged: !shoots });
  return iconButton("gi:pocket-bow", t("fight.arm", { count: able.length }), arm, {
    class: "icon-button ft-arm",
    "aria-pressed": shoots,
    "data-once": true,
  });
}

/** @param {Table} table */
export function openArranging(table) {
  showDialog(({ close }) => {
    const { round, distance, ownSides, fighters } = table.fight;
    const { values, input } = useFields({ ...Object(ownSides), distance: distance ? String(distance) : "" });
    const all = Array.from({ length: MAX_SIDES }, (_, side) => side);
    const args = { names: all.map((side) => values[side] ?? ""), distance: round ? null : values.distance };
    const rows = all
      .filter((side) => side < 2 || fighters.some((one) => one.side === side))
      .map((side) => (
        <div key={side} class="ft-side-row" data-side={side}>
          {input(String(side), { ...NAME, label: t("fight.side_name", { side: t(`fight.side.${side}`) }) })}
          {armButton(table, side)}
        </div>
      ));
    return (
      <FormDialog
        title={t("fight.arrange")}
        send={(options) => table.send("fight.sides.arrange", args, options)}
        onDone={close}
        buttons={sendButton(t("common.done"))}
      >
        {round === 0 && input("distance", { placeholder: 0, hint: t("fight.distance.hint") })}
        {rows}
      </FormDialog>
    );
  });
}
