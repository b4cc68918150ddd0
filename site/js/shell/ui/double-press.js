// One press does one thing: a second tap or a held key never lands on what the first has brought up.

/** The second half of a double tap comes this soon, and this near. */
const SOON_MS = 400;
const NEAR_PX = 32;
const CONTROLS =
  "button, a, input, select, textarea, summary, label, canvas, dialog, [role=button], [tabindex]";

/** @typedef {{control: Element | null, name: string, by: string, time: number, x: number, y: number}} Press */

/** @type {Press | undefined} */
let last;
let swallowing = false;

/** @param {PointerEvent | KeyboardEvent} event @returns {Press} */
function pressOf(event) {
  const found = event.target instanceof Element ? event.target.closest(CONTROLS) : null;
  const control = found instanceof HTMLLabelElement ? found.control : found;
  const name =
    (control?.matches("button") && (control.getAttribute("aria-label") ?? control.textContent)) || "";
  const [by, x, y] = "key" in event ? ["key", 0, 0] : ["pointer", event.clientX, event.clientY];
  return { control, name, by, time: event.timeStamp, x, y };
}

/**
 * The same control may be pressed as fast as one likes, unless it is marked `data-once` or its words have
 * changed. Mark it `data-repeats` if it does the same under changing words.
 * @param {Press} press
 */
function isStray({ control, name, by, time, x, y }) {
  if (last?.by !== by || time - last.time > SOON_MS || Math.hypot(x - last.x, y - last.y) > NEAR_PX)
    return false;
  if (control === last.control) {
    return Boolean(
      control?.matches("[data-once]") || (name !== last.name && !control?.matches("[data-repeats]")),
    );
  }
  // A neighbour that was there all along, such as the next key of a keypad, is fair to tap.
  return by === "key" || document.elementFromPoint(last.x, last.y)?.closest(CONTROLS) !== last.control;
}

/** @param {Event} event */
function swallow(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

function forget() {
  last = undefined;
}

/** @type {Press | undefined} a mouse's press that waits to be counted */
let doubted;

/** @param {PointerEvent} event */
function onPointerDown(event) {
  const press = pressOf(event);
  const stray = isStray(press);
  // Whether a mouse's press is a second one is for the system to say, with `mousedown`.
  doubted = stray && event.pointerType === "mouse" ? press : undefined;
  swallowing = stray && !doubted;
  if (swallowing) swallow(event);
  else if (!doubted) last = press;
}

/** @param {MouseEvent} event */
function onMouseDown(event) {
  if (doubted && event.detail > 1) swallowing = true;
  else if (doubted) last = doubted;
  doubted = undefined;
  if (swallowing) swallow(event);
}

/** @param {KeyboardEvent} event */
function onKeyDown(event) {
  swallowing = false;
  const typing =
    event.target instanceof Element &&
    event.target.matches(
      event.key === " " ? "textarea, input:not([type=checkbox], [type=radio])" : "textarea",
    );
  if ((event.key !== "Enter" && event.key !== " ") || typing) return forget();
  const press = pressOf(event);
  // Held on the page itself, the space bar scrolls.
  const scrolling =
    event.key === " " && !press.control?.matches("button, a, input, summary, canvas, [role=button]");
  if (event.repeat ? !scrolling : isStray(press)) swallow(event);
  else last = press;
}

export function guardAgainstDoublePresses() {
  addEventListener("pointerdown", onPointerDown, true);
  addEventListener("mousedown", onMouseDown, true);
  addEventListener("keydown", onKeyDown, true);
  // Text also comes without a key, pasted or dictated, and a press after it is a new one.
  addEventListener("beforeinput", forget, true);
  for (const name of ["pointerup", "mouseup", "click", "dblclick"]) {
    addEventListener(name, (event) => swallowing && event.isTrusted && swallow(event), true);
  }
}
