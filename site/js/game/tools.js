// A game's row of tools.
import { button } from "../shell/ui/widgets.js";

/** On a narrow screen only its picture shows. @param {import("./menu.js").MenuItem} item */
export function toolButton({ icon, label, run, disabled }) {
  return button(label, () => run(), { key: icon, icon, class: "tool", title: label, disabled });
}

/** @param {(import("./menu.js").MenuItem | false | null)[]} items */
export function gameTools(items) {
  return <div class="game-tools">{items.map((item) => item && toolButton(item))}</div>;
}
