// The maze's pictures among the page's text: heroes, tiles, and the signs of tools and powers.
import { useLayoutEffect, useRef } from "preact/hooks";
import { paintHero } from "./heroes.js";
import { at } from "./paint.js";
import { paintTile } from "./stonework.js";
import { TRINKETS } from "./trinkets.js";

/** @type {Record<string, string>} */
export const SIGNS = {
  shift: "gi:push",
  swap: "gi:card-exchange",
  rotate: "gi:clockwise-rotation",
  smash: "gi:hammer-drop",
  blink: "gi:teleport",
  sprint: "gi:sprint",
  vault: "gi:jump-across",
  shockwave: "gi:sonic-boom",
  twist: "gi:fairy-wand",
  health: "gi:hearts",
  energy: "gi:diamonds",
  steps: "gi:footprint",
  chests: "gi:locked-chest",
  walls: "gi:brick-wall",
  threat: "gi:hazard-sign",
  ladder: "gi:ladder",
  puzzles: "gi:jigsaw-piece",
  review: "gi:magnifying-glass",
  byLink: "gi:envelope",
};

/**
 * `draw` paints a square of 100 with the origin in the middle, and runs again when `subject` changes.
 * @param {{size: number, subject: string, draw: (pen: import("./paint.js").Pen) => void}} props `size` is the most CSS px that it is shown at
 */
function Picture({ size, subject, draw }) {
  const canvas = useRef(/** @type {HTMLCanvasElement | null} */ (null));
  const side = Math.ceil(size * Math.max(2, devicePixelRatio));
  useLayoutEffect(() => {
    const pen = canvas.current?.getContext("2d");
    if (!pen) return;
    pen.resetTransform();
    pen.clearRect(0, 0, side, side);
    pen.setTransform(side / 100, 0, 0, side / 100, side / 2, side / 2);
    draw(pen);
  }, [side, subject]);
  return <canvas ref={canvas} class="mz-picture" width={side} height={side} aria-hidden="true" />;
}

/** @param {string} hero @param {number} seat @param {number} size */
export function portrait(hero, seat, size) {
  return (
    <Picture
      size={size}
      subject={hero + seat}
      draw={(pen) => at(pen, { y: 46, scale: 0.98 }, () => paintHero(pen, hero, seat))}
    />
  );
}

/** @param {string} kind what lies on it @param {number} size @param {number} [sides] its openings as they are drawn: see `Layout.sides` */
export function tilePicture(kind, size, sides = 15) {
  return (
    <Picture
      size={size}
      subject={kind + sides}
      draw={(pen) => {
        at(pen, { x: -50, y: -50 }, () => paintTile(pen, sides));
        if (kind in TRINKETS)
          at(pen, { y: 3, scale: sides === 15 ? 1.25 : 1 }, () => TRINKETS[kind](pen, 1, 0));
      }}
    />
  );
}

/** The open chest with its finder, or with nobody the chest still shut. @param {{hero: string, seat: number} | null} finder */
export function triumphPicture(finder) {
  return (
    <Picture
      size={260}
      subject={JSON.stringify(finder)}
      draw={(pen) => {
        at(pen, { x: finder ? 17 : 0, y: 10, scale: 0.62 }, () => TRINKETS.chest(pen, 0.4, finder ? 0.8 : 0));
        if (finder)
          at(pen, { x: -23, y: 29, scale: 0.6 }, () =>
            paintHero(pen, finder.hero, finder.seat, { flourish: 0.8 }),
          );
      }}
    />
  );
}
