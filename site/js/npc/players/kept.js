// What both ways of making a character end with.
import { t } from "../../shell/i18n.js";
import { recordsChanged } from "../../shell/python/rpc.js";
import { playSound } from "../../shell/sound.js";
import { toast } from "../../shell/ui/toast.js";

/** @param {Py.npc.KeptPlayer} kept @param {import("../../shell/ui/toast.js").Action} [action] */
export function welcome({ name, groupName }, action) {
  recordsChanged();
  playSound("win");
  toast(t("players.kept", { name, group: groupName }), { action });
  document.querySelector(".npc-board")?.scrollIntoView({ block: "start" });
}

/** Enter goes on to the next field, as a hand that holds dice would want. @param {KeyboardEvent} event */
export function nextFieldOnEnter(event) {
  const { target, currentTarget } = event;
  if (event.key !== "Enter" || event.isComposing || !(target instanceof HTMLInputElement)) return;
  if (target.type !== "text" || !(currentTarget instanceof HTMLElement)) return;
  event.preventDefault();
  const all = currentTarget.querySelectorAll(/** @type {"input"} */ ("input:not([type]), select"));
  const fields = [...all].filter((one) => one.offsetParent && !one.closest("details:not([open])"));
  fields[fields.indexOf(target) + 1]?.focus();
}
