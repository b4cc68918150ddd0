// Builds elements. Strings always become text, never markup.

/**
 * @typedef {Node | string | number | null | undefined | false} Leaf
 * @typedef {Leaf | (Leaf | Leaf[])[]} Child
 * @typedef {Record<string, unknown>} Props
 */

const LIVE_PROPERTIES = new Set(["value", "checked", "selected"]);

/** @param {Child[]} children */
function nodes(children) {
  return children
    .flat(2)
    .filter((child) => child !== null && child !== undefined && child !== false)
    .map((child) => (child instanceof Node ? child : String(child)));
}

/**
 * @template {HTMLElement | SVGElement} T
 * @param {T} element @param {Props} props @param {Child[]} children
 */
function dress(element, props, children) {
  element.append(...nodes(children));
  for (const [name, value] of Object.entries(props)) {
    if (value === null || value === undefined) continue;
    if (name.startsWith("on")) element.addEventListener(name.slice(2), /** @type {EventListener} */ (value));
    else if (name === "style") {
      // The policy forbids style attributes, but not this.
      for (const [property, setting] of Object.entries(value)) element.style.setProperty(property, setting);
    } else if (LIVE_PROPERTIES.has(name)) Reflect.set(element, name, value);
    else if (typeof value === "boolean" && !name.startsWith("aria-")) element.toggleAttribute(name, value);
    else element.setAttribute(name, String(value));
  }
  return element;
}

/**
 * `h("button", {class: "button", onclick: roll, style: {"--turn": "3deg"}}, "Losuj")`
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag @param {Props} [props] @param {Child[]} children
 */
export function h(tag, props = {}, ...children) {
  return dress(document.createElement(tag), props, children);
}

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag @param {Props} [props] @param {Child[]} children
 */
export function svg(tag, props = {}, ...children) {
  return dress(document.createElementNS("http://www.w3.org/2000/svg", tag), props, children);
}

/**
 * Replaces an element's content. Focus passes to the new element with the same `data-focus`, if any.
 * @param {Element} parent @param {Child[]} children
 */
export function fill(parent, ...children) {
  const focused = document.activeElement;
  const mark = focused instanceof HTMLElement && parent.contains(focused) && focused.dataset.focus;
  parent.replaceChildren(...nodes(children));
  const heir = mark && parent.querySelector(`[data-focus="${CSS.escape(mark)}"]`);
  if (heir instanceof HTMLElement) heir.focus({ preventScroll: true });
}

/** @param {string} id an element that `index.html` holds */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

let idCount = 0;

export function uniqueId() {
  idCount += 1;
  return `id-${idCount}`;
}
