// A game's keyboard. Letter and digit shortcuts can be switched off, since speech input fires them by accident.
import { settings } from "../shell/settings.js";

/** @param {KeyboardEvent} event */
function isForGame(event) {
  const typing = event.target instanceof Element && event.target.matches("input, textarea, select");
  const modified = event.ctrlKey || event.metaKey || event.altKey;
  const switchedOff = /^\S$/.test(event.key) && !settings().shortcuts;
  return !(typing || modified || switchedOff || document.querySelector("dialog[open]"));
}

/** @param {AbortSignal} signal @param {(event: KeyboardEvent) => void} press */
export function listenForKeys(signal, press) {
  addEventListener("keydown", (event) => isForGame(event) && press(event), { signal });
}
