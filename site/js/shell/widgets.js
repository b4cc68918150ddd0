// The controls that every page shares. Their look is in `css/shell/`.
import { h, uniqueId } from "./dom.js";
import { icon } from "./icons.js";

/** @typedef {import("./dom.js").Child} Child @typedef {import("./dom.js").Props} Props */

/**
 * @param {Child} label
 * @param {(event: MouseEvent) => unknown} onclick
 * @param {Props & {icon?: string, class?: string}} [props] classes: primary, quiet, danger, small, large
 */
export function button(label, onclick, { icon: picture, class: look = "", ...props } = {}) {
  const content = [picture ? icon(picture) : null, h("span", {}, label)];
  return h("button", { type: "button", class: `button ${look}`, onclick, ...props }, content);
}

/**
 * @param {string} picture @param {string} label
 * @param {(event: MouseEvent) => unknown} onclick
 * @param {Props} [props]
 */
export function iconButton(picture, label, onclick, props = {}) {
  const named = { "aria-label": label, title: label };
  return h("button", { type: "button", class: "icon-button", onclick, ...named, ...props }, icon(picture));
}

/**
 * A labelled control.
 * @param {string} label @param {HTMLElement} control @param {string} [hint]
 */
export function field(label, control, hint) {
  control.id ||= uniqueId();
  const note = hint ? h("p", { class: "hint", id: uniqueId() }, hint) : null;
  if (note) control.setAttribute("aria-describedby", note.id);
  return h("div", { class: "field" }, h("label", { for: control.id }, label), control, note);
}

/**
 * Shows an error beside a control made by `field`, or with no text clears it.
 * @param {HTMLElement} control @param {string} [text]
 */
export function fieldError(control, text) {
  const id = `${control.id}-error`;
  const holder = control.closest(".field");
  holder?.querySelector(".field-error")?.remove();
  control.setAttribute("aria-invalid", String(Boolean(text)));
  if (!text) return control.removeAttribute("aria-errormessage");
  control.setAttribute("aria-errormessage", id);
  holder?.append(h("p", { class: "field-error", id, role: "alert" }, text));
}

/**
 * @param {Child} label @param {boolean} checked
 * @param {(checked: boolean) => unknown} onChange
 * @param {Props} [props] for the input
 */
export function toggle(label, checked, onChange, props = {}) {
  const input = h("input", { type: "checkbox", role: "switch", checked, ...props });
  input.addEventListener("change", () => onChange(input.checked));
  return h("label", { class: "switch" }, input, h("span", {}, label));
}

/**
 * One of a few, as a row of radio buttons.
 * @template {string} Value
 * @param {string} legend
 * @param {{value: Value, label: Child}[]} options
 * @param {Value} chosen
 * @param {(value: Value) => unknown} onChange
 * @param {{hideLegend?: boolean}} [look]
 */
export function segmented(legend, options, chosen, onChange, { hideLegend = false } = {}) {
  const name = uniqueId();
  const choices = options.map(({ value, label }) => {
    const props = { name, value, checked: value === chosen, "data-focus": `${legend}-${value}` };
    const input = h("input", { type: "radio", onchange: () => onChange(value), ...props });
    return h("label", {}, input, h("span", {}, label));
  });
  const caption = h("legend", { class: hideLegend ? "visually-hidden" : null }, legend);
  return h("fieldset", { class: "segmented" }, caption, h("div", {}, choices));
}

/**
 * A table of figures, which scrolls sideways by itself where it must.
 * @param {string} caption for screen readers
 * @param {Child[]} headings
 * @param {Child[][]} rows
 */
export function ledger(caption, headings, rows) {
  const head = headings.map((heading) => h("th", { scope: "col" }, heading));
  const body = rows.map((cells) =>
    h(
      "tr",
      {},
      cells.map((cell) => h("td", {}, cell)),
    ),
  );
  const table = h("table", {}, h("thead", {}, h("tr", {}, head)), h("tbody", {}, body));
  return h("div", { class: "ledger", role: "group", "aria-label": caption, tabindex: 0 }, table);
}
