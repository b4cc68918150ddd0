// A game's row of tools, and links that look like buttons.
import { icon } from "../shell/ui/icons.js";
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

/** @param {string} label @param {string} href @param {Parameters<typeof button>[2]} [props] */
export function linkButton(label, href, { icon: picture, class: look = "", ...props } = {}) {
  return (
    <a class={`button ${look}`} href={href} {...props}>
      {picture && icon(picture)}
      <span>{label}</span>
    </a>
  );
}
