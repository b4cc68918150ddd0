// Lasting messages, under the top bar. They hold their messages' keys, so they follow the language.
import { signal } from "@preact/signals";
import { t } from "../i18n.js";
import { icon } from "./icons.js";
import { button, iconButton } from "./widgets.js";

/**
 * @typedef {object} Banner
 * @property {string} text
 * @property {import("../i18n.js").Values} [values]
 * @property {import("./toast.js").Action} [action]
 * @property {boolean} [urgent]
 * @property {boolean} [closable]
 */

const banners = signal(/** @type {Record<string, Banner | undefined>} */ ({}));

/** Shows a banner in place of any of the same name, or with no `content` removes it. @param {string} name @param {Banner} [content] */
export function banner(name, content) {
  if (banners.peek()[name] !== content) banners.value = { ...banners.peek(), [name]: content };
}

/** @param {string} name @param {Banner} content */
function bannerItem(name, { text, values, action, urgent = false, closable = true }) {
  return (
    <div
      key={name}
      class={`banner ${urgent ? "urgent" : ""}`}
      role={urgent ? "alert" : "status"}
      data-banner={name}
    >
      {icon(urgent ? "gi:hazard-sign" : "gi:scroll-unfurled")}
      <p>{t(text, values)}</p>
      {action && button(t(action.label), () => action.run(), { class: "small" })}
      {closable && iconButton("close", t("common.close"), () => banner(name))}
    </div>
  );
}

export function Banners() {
  return Object.entries(banners.value).map(([name, content]) => content && bannerItem(name, content));
}
