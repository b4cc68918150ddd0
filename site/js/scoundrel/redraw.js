// A move changes little of the table, and what is left alone need not be laid out again.
import { fill } from "../shell/dom.js";

/** @type {WeakMap<Element, string>} */
const drawn = new WeakMap();

/**
 * @param {Element} element
 * @param {unknown} facts plain data: all that the content depends on
 * @param {() => import("../shell/dom.js").Child} content
 */
export function fillOnChange(element, facts, content) {
  const key = JSON.stringify(facts);
  if (drawn.get(element) === key) return;
  drawn.set(element, key);
  fill(element, content());
}
