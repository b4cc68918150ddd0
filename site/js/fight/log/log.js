// The log, newest first: its latest lines beside the field, and all of it in a dialog.
import { copyText } from "../../shell/files/clipboard.js";
import { t } from "../../shell/i18n.js";
import { call } from "../../shell/python/rpc.js";
import { useCall } from "../../shell/python/use-call.js";
import { DialogFrame, showDialog } from "../../shell/ui/dialog.js";
import { button, iconButton } from "../../shell/ui/widgets.js";
import { openCorrection } from "../dialogs/correction.js";
import { blowOutcome, blowSums, blowTitle, blowTone, lineText, tableTexts } from "./words.js";

/** @typedef {import("../table.js").Table} Table */

/** @param {Table} table @param {Py.fight.LineView} line */
function logItem(table, line) {
  const { id, what, blow } = line;
  const side = table.fighter(line.who)?.side;
  if (!blow)
    return (
      <li key={id} data-what={what} data-side={side}>
        {lineText(line)}
      </li>
    );
  const change = () => openCorrection(table, line.step, blow);
  return (
    <li key={id} data-what={blowTone(blow)} data-side={side}>
      <b>
        <span class="ft-log-moment">{blow.moment}</span> {blowTitle(blow)}
        {": "}
        <em>{blowOutcome(blow)}</em>
      </b>
      {!table.fight.ended && iconButton("gi:quill-ink", `${t("fight.change")}: ${blowTitle(blow)}`, change)}
      {blowSums(blow).map((sum) => (
        <small>{sum}</small>
      ))}
      {tableTexts(blow).map((text) => (
        <strong>{text}</strong>
      ))}
    </li>
  );
}

/** The lines of one move stay in their own order. @param {Table} table @param {Py.fight.LineView[]} lines */
export function logList(table, lines) {
  const startsRound = (/** @type {Py.fight.LineView} */ line) => Number(line.what === "round");
  const ordered = [...lines].sort(
    (one, other) => other.step - one.step || startsRound(other) - startsRound(one),
  );
  return <ol class="ft-lines stack">{ordered.map((line) => logItem(table, line))}</ol>;
}

/** @param {{table: Table}} props */
export function Log({ table }) {
  return (
    <section class="ft-log flex-column panel" aria-label={t("fight.log")}>
      <header>
        <h3>{t("fight.log")}</h3>
        {button(t("fight.whole_log"), () => openWholeLog(table), { class: "quiet small" })}
      </header>
      <div tabindex={0} role="group" aria-label={t("fight.log")}>
        {logList(table, table.fight.log)}
      </div>
    </section>
  );
}

/** @param {Py.fight.LineView} line */
function asText(line) {
  const details = line.blow ? [...blowSums(line.blow), ...tableTexts(line.blow)] : [];
  return [lineText(line), ...details].join("\n    ");
}

/** @param {Table} table */
export function openWholeLog(table) {
  showDialog(({ close }) => {
    const [lines = []] = useCall(() => call("fight.play.whole_log"), [table.stamp]);
    const copy = () => copyText(Promise.resolve(lines.map(asText).join("\n")));
    const actions = [button(t("fight.copy_log"), copy, { icon: "copy" }), button(t("common.done"), close)];
    return (
      <DialogFrame title={t("fight.log")} actions={actions}>
        {logList(table, lines)}
      </DialogFrame>
    );
  });
}
