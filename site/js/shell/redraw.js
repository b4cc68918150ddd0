// Redraws only what has changed. What is left alone need not be laid out again, and loses no click.
import { fill } from "./dom.js";

/** @type {WeakMap<Element, string>} */
const drawn = new WeakMap();
/** @type {WeakMap<Element, string>} */
const listed = new WeakMap();

/**
 * @param {Element} element
 * @param {unknown} facts plain data: all that the content depends on
 * @param {() => import("./dom.js").Child} content
 */
export function fillOnChange(element, facts, content) {
  const key = JSON.stringify(facts);
  if (drawn.get(element) === key) return;
  drawn.set(element, key);
  fill(element, content());
}

/**
 * Makes one child for each row, and keeps those whose rows were there before.
 * @template Row
 * @param {Element} list
 * @param {Row[]} rows plain data: all that each child depends on
 * @param {(row: Row) => Element} make
 */
export function listOnChange(list, rows, make) {
  const spare = [...list.children];
  const children = rows.map((row) => {
    const key = JSON.stringify(row);
    const index = spare.findIndex((child) => listed.get(child) === key);
    const [child] = index < 0 ? [make(row)] : spare.splice(index, 1);
    listed.set(child, key);
    return child;
  });
  for (const child of spare) child.remove();
  let next = list.firstElementChild;
  for (const child of children) {
    if (child === next) next = child.nextElementSibling;
    else list.insertBefore(child, next);
  }
}
