// 3rd party: npm @iconify-json/game-icons. The build ships those named in a script as a whole "gi:…" string.

/** Every illustration's outline is drawn in a square of this side. */
export const ICON_SIZE = 512;

/** Plain signs for controls, stroked in a square of 24. */
const SIGNS = {
  close: "M6 6l12 12M18 6L6 18",
  check: "M5 13l4.5 4.5L19 7",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  left: "M15 5l-7 7 7 7",
  right: "M9 5l7 7-7 7",
  up: "M5 15l7-7 7 7",
  down: "M5 9l7 7 7-7",
  undo: "M9 4L4 9l5 5M4 9h10a5.5 5.5 0 0 1 0 11h-3",
  menu: "M4 7h16M4 12h16M4 17h16",
  more: "M5 11.5v1M12 11.5v1M19 11.5v1",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  download: "M12 4v11M7 11l5 5 5-5M5 20h14",
  upload: "M12 16V5M7 9l5-5 5 5M5 20h14",
  link: "M10 14l4-4M11 7l1.5-1.5a4.2 4.2 0 0 1 6 6L17 13M13 17l-1.5 1.5a4.2 4.2 0 0 1-6-6L7 11",
  print: "M7 9V4h10v5M7 17H4V9h16v8h-3M7 14h10v6H7z",
  search: "M15.5 15.5L20 20M4 10.5a6.5 6.5 0 1 0 13 0a6.5 6.5 0 1 0-13 0",
  help: "M8.5 9a3.5 3.5 0 1 1 5.2 3c-1.2.7-1.7 1.4-1.7 2.7M12 18.6v.4",
};

/**
 * A decorative picture, one em square, in the text's colour.
 * @param {string} name an illustration or a plain sign
 * @param {string} [className]
 */
export function icon(name, className = "") {
  const sign = /** @type {Record<string, string>} */ (SIGNS)[name];
  const side = sign ? 24 : ICON_SIZE;
  return (
    <svg class={`icon ${sign ? "sign" : ""} ${className}`} viewBox={`0 0 ${side} ${side}`} aria-hidden="true">
      <path d={sign ?? OUTLINES[name]} />
    </svg>
  );
}
