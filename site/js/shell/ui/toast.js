// Passing messages, seen and spoken.
import { signal } from "@preact/signals";
import { render } from "preact";
import { t } from "../i18n.js";
import { Refusal } from "../python/refusal.js";
import { lastChangeWaits, storageHealth } from "../storage/records.js";
import { icon } from "./icons.js";
import { button, iconButton } from "./widgets.js";

/**
 * @typedef {{label: string, run: () => unknown}} Action
 * @typedef {{id: number, text: string, error: boolean, action?: Action}} Toast
 */

const MOST_TOASTS = 3;
const MOST_SPOKEN = 6;

const toasts = signal(/** @type {Toast[]} */ ([]));
const spoken = signal(/** @type {{id: number, text: string}[]} */ ([]));
const holder = Object.assign(document.createElement("div"), { className: "messages" });
let lastId = 0;

/** @param {number} id */
function dismiss(id) {
  toasts.value = toasts.value.filter((other) => other.id !== id);
}

/** @param {Toast} shown */
function toastItem({ id, text, error, action }) {
  const act = () => {
    dismiss(id);
    action?.run();
  };
  return (
    <div key={id} id={`toast-${id}`} class={`toast ${error ? "error" : ""}`}>
      {error && icon("gi:hazard-sign")}
      <p>{text}</p>
      {action && button(action.label, act, { class: "small" })}
      {iconButton("close", t("common.close"), () => dismiss(id))}
    </div>
  );
}

function Messages() {
  const lines = spoken.value.map(({ id, text }) => <p key={id}>{text}</p>);
  return (
    <>
      <div class="toasts" aria-live="polite">
        {toasts.value.map(toastItem)}
      </div>
      <div class="visually-hidden" id="announcer" aria-live="polite">
        {lines}
      </div>
    </>
  );
}

/** All outside a modal dialog is inert, so messages move into the topmost one. */
export function placeToasts() {
  const host = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  if (!holder.parentNode) render(<Messages />, holder);
  if (holder.parentNode !== host) host.append(holder);
}

/** They speak of the page that is being left. Those with something to press stay. */
export function clearToasts() {
  toasts.value = toasts.value.filter(({ action }) => action);
}

/** For screen readers only. @param {string} text */
export function announce(text) {
  lastId += 1;
  spoken.value = [...spoken.peek(), { id: lastId, text }].slice(-MOST_SPOKEN);
}

/**
 * @param {string} text
 * @param {{error?: boolean, action?: Action}} [options]
 */
export function toast(text, { error = false, action } = {}) {
  // No success is reported of a change that could not be stored.
  if (!error && lastChangeWaits())
    return toast(t(`storage.not_kept.${storageHealth()}`), { error: true, action });
  lastId += 1;
  const id = lastId;
  const others = toasts.peek().filter((other) => other.text !== text);
  toasts.value = [...others, { id, text, error, action }].slice(-MOST_TOASTS);
  const inUse = () => document.getElementById(`toast-${id}`)?.matches(":hover, :focus-within");
  const expire = () => (inUse() ? setTimeout(expire, 2000) : dismiss(id));
  setTimeout(expire, (action ? 9000 : 2500) + text.length * (error ? 90 : 45));
}

/** The words for a failed call, to show beside a field. @param {unknown} error */
export function errorText(error) {
  if (error instanceof Refusal) return error.message;
  console.error(error);
  return new Refusal("internal", { detail: String(error) }).message;
}

/** @param {unknown} error */
export function isCancellation(error) {
  return error instanceof DOMException && error.name === "AbortError";
}

/** The handler for any failed call: `call(…).catch(report)`. @param {unknown} error */
export function report(error) {
  if (!isCancellation(error)) toast(errorText(error), { error: true });
}
