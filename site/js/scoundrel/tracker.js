// The cards not yet faced, suit by suit.
import { openDialog } from "../shell/dialog.js";
import { h } from "../shell/dom.js";
import { t } from "../shell/i18n.js";
import { icon } from "../shell/icons.js";
import { fillOnChange } from "../shell/redraw.js";
import { cardFace, cardLabel, findCard, SUIT_SIGNS } from "./art.js";

/** @typedef {import("./types.js").Position} Position */

export class TrackerGrid {
  #rows = Object.entries(SUIT_SIGNS).map(([suit, sign]) => ({
    suit,
    row: h("div", { class: `suit-${suit}`, role: "img" }, icon(sign)),
  }));
  element = h(
    "div",
    { class: "sc-tracker-grid" },
    this.#rows.map(({ row }) => row),
  );

  /** Cells are restyled, not rebuilt: laying out fifty anew would be most of a move's cost. @param {Position} position */
  show({ cards, buried }) {
    for (const { suit, row } of this.#rows) {
      const ofSuit = cards.filter((card) => card.suit === suit);
      const values = ofSuit.map((card) => card.value);
      fillOnChange(row, values, () => [row.firstChild, values.map((value) => h("span", {}, value))]);
      ofSuit.forEach(({ id, where }, index) => {
        row.children[index + 1].className = buried.includes(id) ? "buried" : where;
      });
      const left = ofSuit.filter((card) => card.where !== "faced").map((card) => card.value);
      row.setAttribute(
        "aria-label",
        `${t(`scoundrel.suit.${suit}`)}: ${left.join(", ") || t("scoundrel.tracker.none")}`,
      );
    }
    return this.element;
  }
}

/** A small card, for lists. @param {Position} position @param {string} id */
export function miniCard(position, id) {
  const card = findCard(position, id);
  return h("div", { class: "sc-mini", role: "img", "aria-label": cardLabel(card) }, cardFace(card));
}

/** @param {Position} position @param {string} heading @param {string[]} ids */
function spread(position, heading, ids) {
  if (!ids.length) return null;
  const items = ids.map((id) => h("li", {}, miniCard(position, id)));
  return h("section", {}, h("h3", {}, heading), h("ol", { class: "sc-spread" }, items));
}

/** All that a player with a perfect memory would know. @param {Position} position */
export function openTracker(position) {
  openDialog({
    title: t("scoundrel.tracker"),
    look: "sc-tracker-dialog",
    body: [
      new TrackerGrid().show(position),
      h("p", { class: "hint" }, t("scoundrel.tracker.legend")),
      spread(position, t("scoundrel.tracker.buried"), position.buried),
      spread(position, t("scoundrel.tracker.discards"), [...position.discard].reverse()),
    ],
  });
}
