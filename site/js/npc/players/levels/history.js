// A person's levels, awards and purchases, the latest first.
import { formatDate, t } from "../../../shell/i18n.js";
import { button } from "../../../shell/ui/widgets.js";

/** @param {{view: Pick<Py.npc.LevelsView, "history" | "lastLevel">, takeBack: (level: number) => void}} props */
export function History({ view: { history, lastLevel }, takeBack }) {
  if (!history.length) return null;
  const lines = history.map(({ day, what, amounts }) => (
    <li>
      <time datetime={day}>{formatDate(day)}</time>
      <span>{what}</span>
      <b>{amounts}</b>
    </li>
  ));
  return (
    <details class="levels-history">
      <summary>{t("people.history")}</summary>
      {lastLevel !== null &&
        button(t("people.take_back", { level: lastLevel }), () => takeBack(lastLevel), {
          icon: "undo",
          class: "small",
          "data-once": true,
        })}
      <ol>{lines}</ol>
    </details>
  );
}
