// A figure that opens its sum. A character's figures are one tab stop, walked with the arrows.
import { t } from "../../shell/i18n.js";
import { figureTitle } from "./labels.js";

/**
 * What can be done with a character, given its number. Without them it is only drawn.
 * @typedef {object} Actions
 * @property {(member: string, figure: string) => unknown} explain
 * @property {(member: string, slot: Py.npc.GearSlot) => unknown} equip
 * @property {(member: string) => unknown} edit
 * @property {(member: string) => unknown} copy
 * @property {(member: string, source: string, label: string) => unknown} lift
 * @property {(member: string, open: boolean) => unknown} fold
 * @property {(member: string, amount: string, heal: boolean) => Promise<boolean>} wound
 *
 * @typedef {{member: Py.npc.CharacterView, actions?: Actions}} Shown
 */

const ARROWS = new Map([
  ["ArrowRight", 1],
  ["ArrowDown", 1],
  ["ArrowLeft", -1],
  ["ArrowUp", -1],
]);

/** @param {KeyboardEvent} event */
function onKeyDown(event) {
  const [from, step] = [/** @type {HTMLElement} */ (event.currentTarget), ARROWS.get(event.key)];
  if (event.key === "Enter" || event.key === " ") from.click();
  else if (step && !event.altKey) {
    const figures = [...(from.closest("[data-member]")?.querySelectorAll(".npc-figure") ?? [])];
    const next = figures.at((figures.indexOf(from) + step) % figures.length);
    if (next instanceof HTMLElement) next.focus();
  } else return;
  event.preventDefault();
}

/**
 * @param {Shown} shown @param {string} name
 * @param {import("preact").ComponentChildren} content @param {{isStop?: boolean}} [options]
 */
export function figure({ member, actions }, name, content, { isStop = false } = {}) {
  const isTyped = member.overwritten.includes(name);
  const look = { key: name, class: `npc-figure ${isTyped ? "typed" : ""}`, "data-figure": name };
  if (!actions) return <span {...look}>{content}</span>;
  const onClick = (/** @type {MouseEvent} */ event) => {
    // The end of a drag that selects figures is not a click on one.
    if (!event.detail || getSelection()?.isCollapsed !== false) actions.explain(member.id, name);
  };
  const title = figureTitle(member, name) + (isTyped ? ` (${t("npc.card.typed")})` : "");
  // Not a real button, within which a browser would not let a selection start.
  return (
    <span
      {...look}
      role="button"
      tabindex={isStop ? 0 : -1}
      title={title}
      onClick={onClick}
      onKeyDown={onKeyDown}
    >
      {content}
    </span>
  );
}

/** @param {import("preact").ComponentChildren} label @param {number | string} value */
export const labelled = (label, value) => (
  <>
    <span>{label}</span> <b>{value}</b>{" "}
  </>
);
