// Ending a fight with its experience, and starting the next.
import { useState } from "preact/hooks";
import { t } from "../../shell/i18n.js";
import { call } from "../../shell/python/rpc.js";
import { showDialog } from "../../shell/ui/dialog.js";
import { showAnswer, useFollowing } from "./answers.js";
import { FormDialog, fieldsOf, sendButton, ticked, tickRow } from "./forms.js";
import { fighterPicker } from "./several.js";

/** @typedef {import("../table.js").Table} Table */

/** @param {Table} table */
export function openEnding(table) {
  return showAnswer(
    "wide ft-ending",
    call("fight.ending.rewards", { stamp: table.stamp }),
    (first, close) => {
      const [counted, setCounted] = useState(first.foes.filter((foe) => foe.counted).map(({ id }) => id));
      const [typed, setTyped] = useState(/** @type {Record<string, string>} */ ({}));
      const ask = () => call("fight.ending.rewards", { stamp: table.stamp, counted });
      const { foes, total, shares } = useFollowing(table, first, ask, [counted]);
      const awards = Object.fromEntries(shares.map(({ id, points }) => [id, typed[id] ?? String(points)]));
      const foeRows = foes.map(({ id, name, points }) =>
        tickRow(id, counted.includes(id), (on) => setCounted(ticked(counted, id, on)), [
          <span>{name}</span>,
          <b>{t("fight.points", { points })}</b>,
        ]),
      );
      const shareFields = shares.map(({ id, name }) =>
        fieldsOf(awards, (changed) => setTyped({ ...typed, [id]: changed[id] }))(String(id), { label: name }),
      );
      return (
        <FormDialog
          title={t("fight.end")}
          send={(options) => table.send("fight.ending.finish", { awards }, options)}
          onDone={close}
          buttons={sendButton(t("fight.ending.confirm"), { icon: "gi:laurels" })}
        >
          <div class="ft-columns">
            <fieldset class="ft-group">
              <legend>{t("fight.ending.foes")}</legend>
              <div class="ft-ticks foes">{foeRows}</div>
            </fieldset>
            <fieldset class="ft-group stack">
              <legend>{t("fight.ending.shares")}</legend>
              <p class="ft-total" role="status">
                {t("fight.points", { points: total })}
              </p>
              <div class="ft-fields wide">{shareFields}</div>
              <p class="hint">{t(shares.length ? "fight.ending.kept" : "fight.ending.nobody")}</p>
            </fieldset>
          </div>
        </FormDialog>
      );
    },
  );
}

/** @param {Table} table */
export function openNewFight(table) {
  const { fighters, ended } = table.fight;
  const living = fighters.filter(({ health }) => health !== "dead");
  showDialog(({ close }) => {
    const [keep, setKeep] = useState(living.filter(({ player }) => player).map(({ id }) => id));
    return (
      <FormDialog
        title={t("fight.new")}
        send={(options) =>
          table.send("fight.play.start", { keep }, { ...options, undoText: t("fight.new.left") })
        }
        onDone={close}
        buttons={[!ended && <p class="hint">{t("fight.new.abandons")}</p>, sendButton(t("fight.new"))]}
      >
        {living.length > 0 && <p>{t("fight.new.who")}</p>}
        {fighterPicker(living, keep, setKeep)}
      </FormDialog>
    );
  });
}
