// The dice in a small space, for another tool's page. It shares the history with the dice page.
import { useErrorBoundary, useMemo, useState } from "preact/hooks";
import { t } from "../shell/i18n.js";
import { useCall } from "../shell/python/use-call.js";
import { keepView, keptView } from "../shell/storage/view-cache.js";
import { rack, sidesForm } from "./controls.js";
import { Felt } from "./felt.js";
import { ClearButton, History } from "./history.js";
import { NamedRolls } from "./named.js";
import { createRoller } from "./roller.js";

const VIEW = "dice-tray";

/** @typedef {{view?: Py.dice.RollsView, sides?: string}} Kept */

/** @param {Kept} change */
const keep = (change) => keepView(VIEW, { ...keptView(VIEW), ...change });

/** @param {Kept} kept */
function Tray(kept) {
  const roller = useMemo(() => createRoller(kept.view, (view) => keep({ view })), []);
  const [sides, setSides] = useState(kept.sides ?? "");
  useCall(roller.refresh);
  const onSides = (/** @type {string} */ typed) => {
    setSides(typed);
    keep({ sides: typed });
  };
  return (
    <div class="dice-tray">
      <Felt roller={roller} />
      {rack(roller, ["k10", "k50", "k100"])}
      {sidesForm(roller, sides, onSides)}
      <NamedRolls roller={roller} editable={false} />
      <History roller={roller} />
      <div class="dice-line beside">
        <a href="#/dice">{t("dice.more")}</a>
        <ClearButton roller={roller} />
      </div>
    </div>
  );
}

/** It asks Python for itself. A page that shows it `follows` the dice. */
export function DiceTray() {
  const [damaged] = useErrorBoundary();
  return <Tray {...(damaged ? { key: "empty" } : { ...keptView(VIEW) })} />;
}
