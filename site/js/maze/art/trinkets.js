// What lies on a tile: the chest, the bonuses, the traps and their omens. Each is drawn round the middle of its corridor.
import { ALARM, at, GOLD, glow, oval, paint, TAU } from "./paint.js";

/**
 * @typedef {import("./paint.js").Pen} Pen @typedef {import("./paint.js").Shape} Shape
 * @typedef {(pen: Pen, time: number, sprung: number) => void} Painter `sprung` goes from 0, at rest, to 1
 */

const WOOD = "#8a4a1f";

/** @param {Pen} pen @param {number} x @param {number} y @param {number} size */
function twinkle(pen, x, y, size) {
  if (size <= 0) return;
  const star = "M0-10Q1-1 10 0Q1 1 0 10Q-1 1-10 0Q-1-1 0-10Z";
  at(pen, { x, y, scale: size }, () => paint(pen, [["#fffbe6", star, false]]));
}

/** A bonus hovers over its own light. @param {string} light @param {Shape[]} shapes @returns {Painter} */
function hovering(light, shapes) {
  return (pen, time) => {
    glow(pen, light, 0, 2, 42, 0.8);
    paint(pen, [["#00000040", oval(0, 21, 13, 4), false]]);
    at(pen, { y: -2 + 2.5 * Math.sin(time * 2.4) }, () => paint(pen, shapes));
    twinkle(pen, 15, -17, 0.7 * Math.sin(time * 1.9));
  };
}

/** @type {Painter} */
function chest(pen, time, sprung) {
  const ajar = Math.max(sprung, 0.16 + 0.14 * Math.sin(time * 2.2));
  glow(pen, "#ffb62e", 0, 0, 92 + 8 * Math.sin(time * 2.2) + 50 * sprung, 0.75);
  at(pen, { turn: time * 14, alpha: 0.75, scale: 1 + sprung }, () => {
    pen.beginPath();
    for (let ray = 0; ray < 8; ray += 1) {
      pen.moveTo(0, 0);
      pen.arc(0, 0, 72, (ray / 8) * TAU, ((ray + 0.3) / 8) * TAU);
    }
    const rays = pen.createRadialGradient(0, 0, 20, 0, 0, 72);
    rays.addColorStop(0, "#fff6c8");
    rays.addColorStop(1, "#ffd56b00");
    pen.fillStyle = rays;
    pen.fill();
  });
  paint(pen, [["#00000050", oval(0, 25, 32, 6), false]]);
  // The lid swings back on its hinges, showing more and more of its lining.
  at(pen, {}, () => {
    pen.scale(1, 0.1 + ajar);
    paint(pen, [["#6b1a14", "M-26 2-28-22H28L26 2Z"]]);
  });
  at(pen, { y: -3 - 22 * ajar }, () => {
    pen.scale(1, 1 - 0.55 * ajar);
    paint(pen, [
      ["#a55a26", "M-28 2V-6Q-28-22-14-22H14Q28-22 28-6V2Z"],
      ["#ffffff30", "M-22-13Q-20-19-12-19H12Q20-19 22-13Z", false],
      [GOLD, "M-20 2V-20L-13-22V2ZM20 2V-20L13-22V2ZM-28-2H28V3H-28Z"],
    ]);
  });
  paint(pen, [
    ["#ffe680", "M-24 2Q-20-8-12-5Q-6-13 2-8Q10-12 14-5Q21-7 24 2Z", false],
    [WOOD, "M-27 1H27L25 25H-25Z"],
    ["#00000030", "M-26 12H26V14H-26Z", false],
    [GOLD, "M-20 1H-13V25H-19ZM20 1H13V25H19ZM-6-1H6V10L0 15-6 10Z"],
    ["#3a1a08", oval(0, 6, 2, 3), false],
  ]);
  for (const [index, [x, y]] of [
    [-27, -24],
    [29, -12],
    [9, -34],
  ].entries()) {
    twinkle(pen, x, y, 0.9 * Math.sin(time * 2.8 + index * 2.1));
  }
}

/** @type {Record<string, Painter>} */
export const TRINKETS = {
  chest,
  potion: hovering("#ff7d8e", [
    ["#e8f4f6", "M-5-18H5V-9A14.5 14.5 0 1 1-5-9Z"],
    ["#e0283f", "M-12 1Q-5-2 0 1T12 1A12.4 12.4 0 1 1-12 1Z", false],
    ["#ffffffc0", oval(-6, 6, 2, 3.5), false],
    ["#a9703a", "M-6-23H6V-17H-6Z"],
  ]),
  boots: hovering("#8dffa0", [
    ["#ffffff", "M-6-5Q-22-4-25-21Q-19-17-16-17L-17-22Q-10-16-5-14Z"],
    ["#94562a", "M-9-14H6V2Q20 5 20 15H-10Z"],
    ["#2f9a4c", "M-11-19H8V-11H-11Z"],
    ["#3d2413", "M-10 13H20V18H-10Z"],
    [GOLD, "M-3 0H3V5H-3Z", false],
  ]),
  crystal: hovering("#52d4ff", [
    ["#2aa5e8", "M0-24 13-9 10 9 0 19-10 9-13-9Z"],
    ["#b9f1ff", "M0-22 0-4-11.5-9Z", false],
    ["#6fd6ff", "M0-22 11.5-9 0-4ZM-11.5-8 0-4V17L-9 8Z", false],
  ]),
  spikes(pen, _time, sprung) {
    // Sprung, they stand round a figure's feet, which the plate would hide.
    at(pen, { alpha: 1 - sprung }, () => paint(pen, [["#5b5551", "M-23-17H23V23H-23Z"]]));
    pen.translate(0, 9 * sprung);
    for (const [x, y] of [
      [-13, -4],
      [13, -4],
      [0, 7],
      [-13, 18],
      [13, 18],
    ]) {
      at(pen, { x: x * (1 + 0.5 * sprung), y: y + (14 - y) * 0.55 * sprung }, () => {
        paint(pen, [["#191412", oval(0, 0, 6.5, 3), false]]);
        pen.scale(1, 0.8 + 0.6 * sprung);
        paint(pen, [
          ["#e4e9ee", "M-4.5 0 0-19 4.5 0Z"],
          ["#c8281e", "M-1.8-11 0-19 1.8-11Z", false],
        ]);
      });
    }
  },
  pit(pen, _time, sprung) {
    at(pen, { y: 4 + 14 * sprung, scale: 1 + 0.25 * sprung }, () =>
      paint(pen, [
        ["#6a5233", "M-25-4-19-16-6-17 2-21 16-16 25-7 23 8 15 18 1 17-10 20-22 11Z"],
        ["#33220f", oval(0, 2, 20, 15), false],
        ["#050302", oval(0, 6, 17, 11), false],
      ]),
    );
  },
  omen(pen) {
    glow(pen, "#5cf0b4", 0, 0, 36, 0.6);
    paint(pen, [
      ["#f3ecd8", "M-19 8 17 19 19 14-17 3ZM19 8-17 19-19 14 17 3Z"],
      ["#f3ecd8", "M-7 12V6Q-14 3-14-5Q-14-17 0-17Q14-17 14-5Q14 3 7 6V12Z"],
      ["#1d130c", `${oval(-5.5, -4, 3.8, 4.2)}${oval(5.5, -4, 3.8, 4.2)}M0 1 2 5H-2Z`, false],
    ]);
  },
  portal(pen, time, sprung) {
    glow(pen, "#b25cff", 0, 3, 44 + 30 * sprung, 0.9);
    at(pen, { y: 3, turn: -time * 150, scale: 1 + 0.5 * sprung }, () => {
      paint(pen, [["#2c0f57", oval(0, 0, 22)]]);
      for (const turn of [0, 120, 240]) {
        at(pen, { turn }, () => paint(pen, [["#d9a8ff", "M0 0Q14-6 6-20Q25-6 0 4Z", false]]));
      }
      paint(pen, [["#ffffff", oval(0, 0, 3.5), false]]);
    });
  },
};

/** @param {Pen} pen @param {"anchor" | "lock" | "alarm"} sign the chest's badge, or a figure's */
export function paintBadge(pen, sign) {
  if (sign === "alarm")
    return paint(pen, [
      [ALARM, "M0-21 21 15H-21Z"],
      ["#ffffff", `M-2.8-9H2.8L1.8 4H-1.8Z${oval(0, 9.5, 2.5)}`, false],
    ]);
  paint(pen, [["#dfe7ef", oval(0, 0, 15)]]);
  pen.strokeStyle = "#1f2c3d";
  pen.lineWidth = 2.8;
  pen.lineCap = "round";
  if (sign === "anchor") pen.stroke(new Path2D(`M0-5V10M-5-2H5M-9 3Q-7 10 0 10T9 3${oval(0, -8, 2.2)}`));
  else {
    pen.stroke(new Path2D("M-4.5-2V-5a4.5 4.5 0 0 1 9 0V-2"));
    paint(pen, [["#1f2c3d", "M-7.5-2H7.5V9H-7.5Z", false]]);
  }
}
