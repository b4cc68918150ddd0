// The hall's still lifes: what each tool looks like, lying on the table.
import { h, svg } from "../shell/dom.js";
import { icon } from "../shell/icons.js";

function characterSheets() {
  const lines = ["ŻYW", "SF", "ZR", "INT", "CH"].map((label, index) =>
    h("div", { style: { "--length": `${[78, 92, 55, 70, 44][index]}%` } }, label),
  );
  return [
    h("div", { class: "still-sheet parchment under" }),
    h(
      "div",
      { class: "still-sheet parchment" },
      icon("gi:woman-elf-face"),
      h("div", { class: "still-lines" }, lines),
    ),
    icon("gi:quill-ink", "still-quill"),
  ];
}

function fannedCards() {
  const cards = [
    ["gi:health-potion", "7", "potion"],
    ["gi:broadsword", "9", "weapon"],
    ["gi:dragon-head", "14", "monster"],
  ];
  return cards.map(([picture, rank, kind], index) =>
    h(
      "div",
      { class: `still-card parchment ${kind}`, style: { "--place": index - 1 } },
      h("b", {}, rank),
      icon(picture),
    ),
  );
}

/** @param {string} sides those of N, E, S and W that are open @param {number} column */
function tile(sides, column) {
  /** @type {Record<string, string>} */
  const arms = { N: "V0", E: "H40", S: "V40", W: "H0" };
  const corridor = [...sides].map((side) => `M20 20${arms[side]}`).join("");
  return svg(
    "g",
    { transform: `translate(${column * 41})` },
    svg("rect", { width: 40, height: 40, rx: 3 }),
    svg("path", { d: corridor, class: "shade" }),
    svg("path", { d: corridor }),
    svg("circle", { cx: 20, cy: 20, r: 8.5 }),
  );
}

function mazeCorner() {
  const rows = ["ES EW SWE WS", "NE WES NWS NES", "NESW WN NE WEN"].map((row, index) =>
    svg(
      "g",
      { transform: `translate(0 ${index * 41})` },
      svg("g", { class: index === 1 ? "sliding" : null }, row.split(" ").map(tile)),
    ),
  );
  return h(
    "div",
    { class: "still-maze" },
    svg("svg", { viewBox: "0 0 163 122" }, rows),
    icon("gi:open-treasure-chest", "chest"),
    icon("gi:wizard-face", "hero"),
  );
}

function spilledDice() {
  return [
    icon("gi:d10", "still-die first"),
    icon("gi:perspective-dice-six-faces-five", "still-die second"),
    icon("gi:d10", "still-die third"),
  ];
}

export const VIGNETTES = {
  npc: characterSheets,
  scoundrel: fannedCards,
  maze: mazeCorner,
  dice: spilledDice,
};

export function candle() {
  return h(
    "div",
    { class: "candle", "aria-hidden": true },
    h("i", { class: "flame" }),
    h("i", { class: "wax" }),
  );
}
