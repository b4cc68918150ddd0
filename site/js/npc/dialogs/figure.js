// Why this number: a figure's sum, a field to write over it, and how rare it is.
import { useState } from "preact/hooks";
import { formatNumber, t } from "../../shell/i18n.js";
import { call } from "../../shell/python/rpc.js";
import { useCall } from "../../shell/python/use-call.js";
import { DialogFrame } from "../../shell/ui/dialog.js";
import { icon } from "../../shell/ui/icons.js";
import { TextInput } from "../../shell/ui/text-input.js";
import { errorText } from "../../shell/ui/toast.js";
import { button, field } from "../../shell/ui/widgets.js";
import { openTest } from "../../skills/open.js";
import { attributeIndex, draftKey, figureTitle, nameOf } from "../card/labels.js";
import { LifeTracker } from "../card/life.js";
import { wound } from "../card/wounds.js";
import { apply, show } from "../generator.js";
import { attributeTools, showMemberDialog } from "./member.js";
import { Rarity } from "./odds.js";

/** @typedef {import("./member.js").MemberProps & {figure: string}} FigureProps */

/** @type {Record<string, string | undefined>} */
const CURRENT = { dexterity: "aZR", speed: "aSZ" };

/** @param {Py.npc.SumView} sum */
function sumTable({ parts, total }) {
  const rows = parts.map(({ label, detail, isDie, value }, place) => (
    <tr>
      <th scope="row">{label}</th>
      <td>
        {isDie && icon("gi:d10")} {detail}
      </td>
      <td class={place && value >= 0 ? "added" : undefined}>{formatNumber(value)}</td>
    </tr>
  ));
  const last = (
    <>
      <th scope="row" colspan={2}>
        {t("npc.total")}
      </th>
      <td>{formatNumber(total)}</td>
    </>
  );
  return (
    <table class="npc-sum">
      <tbody>{rows}</tbody>
      <tfoot>
        <tr>{last}</tr>
      </tfoot>
    </table>
  );
}

/** @param {FigureProps & {total: number}} props */
function Overwrite({ who, member, figure, total }) {
  const [error, setError] = useState(/** @type {string | null} */ (null));
  const isTyped = member.overwritten.includes(figure);
  const write = (/** @type {string} */ text) => call("npc.figures.overwrite", { ...who, figure, text });
  const input = (
    <TextInput
      value={isTyped ? String(total) : ""}
      draftKey={draftKey(who, figure)}
      onCommit={async (text) => {
        show(await write(text));
        setError(null);
      }}
      onRefusal={(refusal) => setError(errorText(refusal))}
      inputmode={["near", "far"].includes(figure) ? "text" : "numeric"}
      enterkeyhint="done"
      maxlength={12}
      autocomplete="off"
      placeholder={String(total)}
    />
  );
  return (
    <div class="npc-overwrite">
      {field(t("npc.overwrite"), input, { error })}
      {isTyped ? (
        button(t("npc.overwrite.restore"), () => apply(write("")), { icon: "undo", class: "small" })
      ) : (
        <p class="hint">{t("npc.overwrite.hint")}</p>
      )}
    </div>
  );
}

/** @param {FigureProps} props */
function FigureDialog(props) {
  const { who, member, figure } = props;
  const [sum] = useCall(() => call("npc.figures.explain", { ...who, figure }), [member]);
  const attribute = attributeIndex(figure);
  const body = (
    <div class="stack">
      <div class="npc-why-head">
        <p>
          <b>{nameOf(member)}</b>
          {member.name && `, ${member.calling}`}
        </p>
        {attribute >= 0 && attributeTools(who, member, attribute)}
      </div>
      {attribute === 0 && (
        <LifeTracker member={member} wound={(_, amount, heal) => wound(who, amount, heal)} />
      )}
      {sum && sumTable(sum)}
      {sum && <Overwrite {...props} total={sum.total} />}
      {sum && <Rarity who={who} member={member} figure={figure} />}
    </div>
  );
  const subject = attribute >= 0 || figure.startsWith("Odp") ? figure : CURRENT[figure];
  const test = () => openTest({ people: [member.id], subject });
  return (
    <DialogFrame
      title={figureTitle(member, figure)}
      actions={subject && button(t("skills.test"), test, { icon: "gi:d10" })}
    >
      {body}
    </DialogFrame>
  );
}

/** @param {import("../generator.js").Who} who @param {string} figure */
export function openFigure(who, figure) {
  showMemberDialog(who, "npc-why", (props) => <FigureDialog {...props} figure={figure} />);
}
