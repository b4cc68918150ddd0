// What all the maze's pictures are made with.

/**
 * @typedef {CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D} Pen
 * @typedef {[colour: string, outline: string, inked?: false]} Shape an SVG path, filled and by default outlined
 */

export const INK = "#1d130c";
export const GOLD = "#ffd56b";
export const ALARM = "#ff3018";
export const TAU = 2 * Math.PI;

/** Each seat's cloth. The number on a figure's base tells them apart too. */
export const SEAT_COLOURS = [
  { cloth: "#d03b30", shade: "#8e211c", light: "#ff9d8c" },
  { cloth: "#2f6fd6", shade: "#1d4389", light: "#9cc6ff" },
  { cloth: "#23853f", shade: "#15552a", light: "#93e6a2" },
  { cloth: "#9448cc", shade: "#5e2a88", light: "#dcb0ff" },
];

/** @type {Map<string, Path2D>} */
const paths = new Map();
/** @type {Map<string, CanvasImageSource>} */
const glows = new Map();

/** @param {number} width @param {number} height @param {boolean} [opaque] */
export function newPen(width, height, opaque = false) {
  const canvas = new OffscreenCanvas(width, height);
  return /** @type {Pen} */ (canvas.getContext("2d", { alpha: !opaque }));
}

/** @param {number} x @param {number} y @param {number} across @param {number} [down] the two radii */
export function oval(x, y, across, down = across) {
  return `M${x - across} ${y}a${across} ${down} 0 1 0 ${2 * across} 0a${across} ${down} 0 1 0 ${-2 * across} 0Z`;
}

/** @param {Pen} pen @param {Shape[]} shapes @param {Record<string, string>} [palette] colours by name */
export function paint(pen, shapes, palette = {}) {
  pen.lineWidth = 2.2;
  pen.lineJoin = "round";
  pen.strokeStyle = INK;
  for (const [colour, outline, inked = true] of shapes) {
    const path = paths.get(outline) ?? new Path2D(outline);
    paths.set(outline, path);
    pen.fillStyle = palette[colour] ?? colour;
    pen.fill(path);
    if (inked) pen.stroke(path);
  }
}

/**
 * Draws with the origin moved, and puts the pen back.
 * @param {Pen} pen @param {{x?: number, y?: number, turn?: number, scale?: number, alpha?: number}} place `turn` in degrees
 * @param {() => void} draw
 */
export function at(pen, { x = 0, y = 0, turn = 0, scale = 1, alpha = 1 }, draw) {
  pen.save();
  pen.translate(x, y);
  if (turn) pen.rotate((turn / 360) * TAU);
  if (scale !== 1) pen.scale(scale, scale);
  pen.globalAlpha *= Math.max(0, alpha);
  draw();
  pen.restore();
}

/** A soft light. @param {Pen} pen @param {string} colour as #rrggbb @param {number} x @param {number} y @param {number} radius @param {number} strength */
export function glow(pen, colour, x, y, radius, strength) {
  let picture = glows.get(colour);
  if (!picture) {
    const brush = newPen(96, 96);
    const light = brush.createRadialGradient(48, 48, 0, 48, 48, 48);
    for (const [index, alpha] of ["ff", "b0", "50", "16", "00"].entries())
      light.addColorStop(index / 4, colour + alpha);
    brush.fillStyle = light;
    brush.fillRect(0, 0, 96, 96);
    picture = brush.canvas;
    glows.set(colour, picture);
  }
  const alpha = pen.globalAlpha;
  pen.globalAlpha = alpha * strength;
  pen.drawImage(picture, x - radius, y - radius, 2 * radius, 2 * radius);
  pen.globalAlpha = alpha;
}

/** Outlined, and centred on the origin. @param {Pen} pen @param {string} text @param {string} font @param {string} colour */
export function letter(pen, text, font, colour) {
  Object.assign(pen, {
    font,
    fillStyle: colour,
    strokeStyle: INK,
    lineJoin: "round",
    textAlign: "center",
    textBaseline: "middle",
  });
  pen.strokeText(text, 0, 1);
  pen.fillText(text, 0, 1);
}

/** The same scatter each time, so that a tile keeps its cracks. @param {number} seed @returns {() => number} from 0 to 1 */
export function scatter(seed) {
  let state = seed * 7919 + 17;
  return () => {
    state = (state * 48271) % 2147483647;
    return (state % 10007) / 10007;
  };
}
