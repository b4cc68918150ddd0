// A game's row of tools.
import { button } from "../shell/ui/widgets.js";

/** On a narrow screen only its picture shows. @param {import("./menu.js").MenuItem} item */
export function toolButton({ icon: picture, label, run, disabled }) {
  const names = { title: label, "aria-label": label };
  return button(label, () => run(), { key: picture, icon: picture, class: "tool", disabled, ...names });
}

/** @param {import("./menu.js").MenuItem[]} items */
export function gameTools(items) {
  return <div class="game-tools">{items.map(toolButton)}</div>;
}
