// Ending a fight with its experience, and starting the next.
import { useState } from "preact/hooks";
import { t } from "../../shell/i18n.js";
import { call } from "../../shell/python/rpc.js";
import { DialogFrame, showDialog } from "../../shell/ui/dialog.js";
import { report } from "../../shell/ui/toast.js";
import { useFollowing } from "./following.js";
import { Form, fieldsOf, submitButton, ticked, tickRow } from "./forms.js";
import { fighterPicker } from "./several.js";

/** @typedef {import("../table.js").Table} Table */

/** @param {Table} table */
export async function openEnding(table) {
  const first = await call("fight.ending.rewards", { stamp: table.stamp }).catch(report);
  if (!first || document.querySelector(".ft-ending")) return;
  showDialog(
    ({ close }) => {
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
      const form = (
        <Form
          send={(options) => table.send("fight.ending.finish", { awards }, options)}
          onDone={close}
          buttons={submitButton(t("fight.ending.confirm"), { picture: "gi:laurels" })}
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
        </Form>
      );
      return <DialogFrame title={t("fight.end")}>{form}</DialogFrame>;
    },
    { look: "wide ft-ending" },
  );
}

/** @param {Table} table */
export function openNewFight(table) {
  const { fighters, ended } = table.fight;
  const living = fighters.filter(({ health }) => health !== "dead");
  showDialog(({ close }) => {
    const [keep, setKeep] = useState(living.filter(({ player }) => player).map(({ id }) => id));
    const form = (
      <Form
        send={(options) =>
          table.send("fight.play.start", { keep }, { ...options, undoText: t("fight.new.left") })
        }
        onDone={close}
        buttons={[!ended && <p class="hint">{t("fight.new.abandons")}</p>, submitButton(t("fight.new"))]}
      >
        {living.length > 0 && <p>{t("fight.new.who")}</p>}
        {fighterPicker(living, keep, setKeep)}
      </Form>
    );
    return <DialogFrame title={t("fight.new")}>{form}</DialogFrame>;
  });
}
