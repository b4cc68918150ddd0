// The six heroes, as jointed puppets about 85 px tall, with their feet at the origin. From the side, each faces right.
import { GOLD, INK, oval } from "./paint.js";

/**
 * @typedef {import("./paint.js").Shape} Shape
 * @typedef {object} Puppet
 * @property {Shape[]} back what trails behind, hinged at the neck
 * @property {Shape[]} body
 * @property {Shape[]} head
 * @property {Shape[]} face the head from the front
 * @property {Shape[]} nape and from behind
 * @property {Shape[]} spread `back`, seen from either
 * @property {Shape[]} weapon round the right hand
 * @property {Shape[]} [shield] round the left
 * @property {string} sleeve
 * @property {string} hose
 * @property {string} [light] the colour that the weapon's tip shines with
 * @property {boolean} [flies]
 */

export const SKIN = "#f3c79b";
const STEEL = "#c3ccd6";
const LEATHER = "#6e4524";
const NIGHT = "#2b2d3a";
const BRASS = "#e3ac3c";

/** @type {Shape} */
const EYES = [INK, oval(2, -54, 1.9, 2.7) + oval(11, -54, 1.9, 2.7), false];
/** @type {Shape} */
const FACE = [SKIN, oval(1, -55, 15.5, 14.5)];
/** @type {Shape} */
const CAPE = ["shade", "M-8 0Q-23 12-25 35Q-14 31-4 33L6 0Z"];
/** @type {Shape} */
const FRONT_EYES = [INK, oval(-5.5, -54, 1.9, 2.7) + oval(5.5, -54, 1.9, 2.7), false];
const SKULL = oval(0, -55, 15.5, 14.5);
/** @type {Shape} */
const SPREAD_CAPE = ["shade", "M-11-1H11Q18 14 20 32Q0 38-20 32Q-18 14-11-1Z"];
/** @type {Shape[]} */
const HORNED_HELMET = [
  ["#fbf1d8", "M-13-61Q-30-63-26-83Q-22-71-10-70ZM13-61Q30-63 26-83Q22-71 10-70Z"],
  [STEEL, "M-16-60Q-16-77 0-77Q16-77 16-60Z"],
];
/** @type {Shape[]} */
const POINTED_HAT = [
  ["shade", oval(0, -64, 24, 6)],
  ["cloth", "M-14-66Q-8-80-1-94Q7-81 14-66Q0-61-14-66Z"],
];
/** @type {Shape} */
const HOOD = ["cloth", "M0-79Q19-74 18-55Q18-39 0-39Q-18-39-18-55Q-19-74 0-79Z"];
/** @type {Shape[]} */
const MASK = [
  [NIGHT, oval(0, -56, 16, 15.5)],
  ["cloth", "M-13-67Q0-69 13-67L16-60Q0-62-16-60Z"],
];
/** @type {Shape} */
const FAIRY_HAIR = ["#f7cf52", oval(0, -76, 7.5) + oval(0, -56, 17.5, 17)];
const TUNIC = "M-11-43H11Q15-30 15-17Q0-12-15-17Q-15-30-11-43Z";
/** @param {string} colour @returns {Shape[]} */
const belt = (colour) => [
  [colour, "M-14-28Q0-25 14-28V-23Q0-20-14-23Z", false],
  [GOLD, "M0-27H6V-21H0Z", false],
];

/** @type {Record<string, Puppet>} */
export const PUPPETS = {
  warrior: {
    back: [CAPE],
    body: [["cloth", TUNIC], ...belt(LEATHER)],
    head: [
      FACE,
      EYES,
      ["#c8682a", "M-13-52Q-12-36 4-32Q17-37 16-50Q11-46 6-48Q-3-44-13-52Z"],
      ["#fbf1d8", "M-12-61Q-29-63-25-83Q-21-71-9-70ZM14-61Q31-63 27-83Q23-71 11-70Z"],
      [STEEL, "M-15-60Q-15-77 1-77Q17-77 17-60Z"],
      ["#ffffffa0", "M-9-66Q-8-73-1-74Q-5-70-5-66Z", false],
      ["#8793a1", "M-16-63H18V-58H8.5V-51H4.5V-58H-16Z"],
    ],
    face: [
      [SKIN, SKULL],
      FRONT_EYES,
      ["#c8682a", "M-15-51Q-14-35 0-32Q14-35 15-51Q7-45 0-48Q-7-45-15-51Z"],
      ...HORNED_HELMET,
      ["#8793a1", "M-17-63H17V-58H2V-51H-2V-58H-17Z"],
    ],
    nape: [["#c8682a", SKULL], ...HORNED_HELMET, ["#8793a1", "M-17-63H17V-58H-17Z"]],
    spread: [SPREAD_CAPE],
    weapon: [
      ["#e9eff5", "M-3.5-6V-33L0-40 3.5-33V-6Z"],
      [BRASS, "M-8-8H8V-4H-8Z"],
    ],
    shield: [
      [STEEL, oval(1, -1, 12)],
      ["cloth", oval(1, -1, 8.5), false],
      [BRASS, oval(1, -1, 3.2)],
    ],
    sleeve: STEEL,
    hose: "#55483e",
  },
  mage: {
    back: [],
    body: [
      ["cloth", "M-10-43H10Q15-26 18-8Q0-3-18-8Q-15-26-10-43Z"],
      [GOLD, "M-16.5-13Q0-8 16.5-13L17-9.5Q0-4.5-17-9.5Z", false],
    ],
    head: [
      ["#e4e2e0", "M-14-60Q-21-46-15-38L-2-44Z"],
      FACE,
      EYES,
      ["#fafafa", "M-10-51Q-9-32 5-21Q17-34 16-50Q11-46 6-49Q0-45-10-51Z"],
      ["shade", oval(1, -64, 24, 6)],
      ["cloth", "M-13-66Q-9-78-7-84Q-14-85-20-81Q-13-95 0-92Q8-82 15-66Q1-61-13-66Z"],
      [GOLD, "M2-80 4-75 9-74 4-72 2-67 0-72-5-74 0-75Z", false],
    ],
    face: [
      [SKIN, SKULL],
      FRONT_EYES,
      ["#fafafa", "M-14-51Q-13-33 0-21Q13-33 14-51Q6-45 0-49Q-6-45-14-51Z"],
      ...POINTED_HAT,
      [GOLD, "M0-80 2-75 7-74 2-72 0-67-2-72-7-74-2-75Z", false],
    ],
    nape: [["#e4e2e0", "M-15-62H15Q20-46 12-36Q0-31-12-36Q-20-46-15-62Z"], ...POINTED_HAT],
    spread: [],
    weapon: [
      [LEATHER, "M-2-36H2V24H-2Z"],
      ["#9ff0ff", oval(0, -41, 6.5)],
    ],
    sleeve: "cloth",
    hose: "shade",
    light: "#7fe6ff",
  },
  thief: {
    back: [
      ["#c9a566", "M-8 0Q-18-9-22-4L-20 0Q-33 8-28 21Q-18 29-8 20Z"],
      [GOLD, oval(-20, 13, 3.5), false],
    ],
    body: [[LEATHER, TUNIC], ...belt("#33200f"), ["cloth", "M-14-44H14L13-37 2-30-15-36Z"]],
    head: [
      ["cloth", "M-26-70Q-16-71-8-74Q19-78 19-55Q19-39 1-39Q-17-39-17-57Q-19-65-26-70Z"],
      [SKIN, oval(5, -53, 11.5, 11)],
      [INK, "M-6-59Q5-61 16-59V-52Q10-50 6-53Q0-50-6-52Z", false],
      ["#ffffff", oval(1.5, -55.5, 2.4, 1.7) + oval(11, -55.5, 2.4, 1.7), false],
      ["#8a3d2a", "M2-47Q8-46 11-48.5Q8-43 2-47Z", false],
    ],
    face: [
      HOOD,
      [SKIN, oval(0, -53, 11.5, 11)],
      [INK, "M-11-59Q0-61 11-59V-52Q5-50 0-53Q-5-50-11-52Z", false],
      ["#ffffff", oval(-5, -55.5, 2.4, 1.7) + oval(5, -55.5, 2.4, 1.7), false],
      ["#8a3d2a", "M-4-47.5H4Q0-43-4-47.5Z", false],
    ],
    nape: [HOOD, ["shade", "M-6-68H6L0-42Z", false]],
    spread: [
      ["#c9a566", "M2 0 12-6 13 1Q23 12 15 24Q3 30-7 22Q-11 9 2 0Z"],
      [GOLD, oval(5, 14, 3.5), false],
    ],
    weapon: [
      ["#e9eff5", "M-2-5Q-3-17 5-24Q6-14 3-5Z"],
      [BRASS, "M-5-7H6V-4H-5Z"],
    ],
    sleeve: "#d9c9a4",
    hose: "#3d3227",
  },
  ninja: {
    back: [["cloth", "M-12-20Q-24-29-35-22Q-25-20-14-16Q-26-14-31-5Q-19-7-11-15Z"]],
    body: [
      [NIGHT, TUNIC],
      ["cloth", "M-11-42-5-43 12-29H14.5V-22Q0-19-14.5-22V-29H3Z", false],
    ],
    head: [
      [NIGHT, oval(1, -56, 16, 15.5)],
      [SKIN, "M-5-59H16V-51Q5-48-5-51Z", false],
      [INK, "M-1-57 5-55V-52.5H0ZM14-57 8.5-55V-52.5H13Z", false],
      ["cloth", "M-13-67Q1-69 14-67L16.5-60Q1-62-15.5-60Z"],
      [STEEL, "M2-66H11V-62H2Z", false],
    ],
    face: [
      ...MASK,
      [SKIN, "M-11-59H11V-51Q0-48-11-51Z", false],
      [INK, "M-8-57-2-55V-52.5H-7ZM8-57 2-55V-52.5H7Z", false],
      [STEEL, "M-4.5-66H4.5V-62H-4.5Z", false],
    ],
    nape: [...MASK, ["cloth", "M0-63Q-10-54-8-41L-1-55ZM0-63Q10-54 9-43L1-55Z"]],
    spread: [],
    weapon: [
      ["#f2f6fa", "M-2-6Q-2-28 7-44Q5-24 2.5-6Z"],
      [BRASS, oval(0, -6, 5, 2)],
    ],
    sleeve: NIGHT,
    hose: NIGHT,
  },
  "battle-mage": {
    back: [CAPE],
    body: [
      ["cloth", "M-11-43H11Q15-28 17-11L5-13 1-20-3-13-17-11Q-15-28-11-43Z"],
      [BRASS, "M-11-43H11L12-30Q0-23-12-30Z"],
      ["#ff6a2a", "M1-38 5-33 1-28-3-33Z", false],
    ],
    head: [
      ["cloth", "M7-72Q8-90-8-88Q-23-85-24-64Q-17-73-8-70Z"],
      ["#b97f52", oval(1, -55, 15.5, 14.5)],
      EYES,
      ["#2a1c16", "M-3-47Q6-50 15-47Q13-38 6-35Q-1-39-3-47Z", false],
      [BRASS, "M-15-46Q-20-75 1-75Q17-75 17.5-59L10-61 6.5-56 3-61-5-59V-44Z"],
      ["#fff3c0a0", "M-10-63Q-8-71-1-72Q-5-68-6-63Z", false],
    ],
    face: [
      ["cloth", oval(0, -79, 5, 10)],
      ["#b97f52", SKULL],
      FRONT_EYES,
      ["#2a1c16", "M-9-47Q0-50 9-47Q7-38 0-35Q-7-38-9-47Z", false],
      [BRASS, "M-16-45Q-20-75 0-75Q20-75 16-45L11-47V-60L3-61 0-56-3-61-11-60V-47Z"],
    ],
    nape: [
      [BRASS, "M-16-44Q-20-75 0-75Q20-75 16-44Q0-39-16-44Z"],
      ["cloth", "M0-89Q9-84 6-66Q4-56 0-50Q-4-56-6-66Q-9-84 0-89Z"],
    ],
    spread: [SPREAD_CAPE],
    weapon: [
      [LEATHER, "M-2-28H2V14H-2Z"],
      ["#59606e", "M-11-41H11L13-34 11-27H-11L-13-34Z"],
      ["#ffb347", "M1-40-5-33H-1L-2-28 5-35H1Z", false],
    ],
    sleeve: BRASS,
    hose: "#4a3a30",
    light: "#ff8a30",
  },
  fairy: {
    back: [
      ["#d9fbffd0", "M-3 4Q-14-30-33-24Q-39-5-3 7ZM-3 8Q-31 3-29 21Q-15 28-3 10Z"],
      ["light", "M-9 1Q-17-18-28-18Q-27-7-9 1Z", false],
    ],
    body: [
      ["cloth", "M-7-43H7L8-32Q15-25 17-17L9-20 5-14 0-20-6-14-9-20-17-17Q-15-25-8-32Z"],
      ["light", "M-8-34H8V-30H-8Z", false],
    ],
    head: [
      ["#f7cf52", oval(-8, -74, 7.5) + oval(0, -56, 17.5, 17)],
      [SKIN, "M-10-56Q2-58 7-66Q10-60 16-58Q18-41 3-41Q-8-41-10-49L-19-58Z"],
      EYES,
      ["#ff8f8f90", oval(-2, -48.5, 3, 2) + oval(13, -48.5, 2.2, 2), false],
      ["light", oval(-7, -67, 3.6)],
    ],
    face: [
      FAIRY_HAIR,
      [SKIN, "M-13-56Q-4-58 0-66Q4-58 13-56Q15-41 0-41Q-15-41-13-56Z"],
      FRONT_EYES,
      ["#ff8f8f90", oval(-8, -48.5, 2.6, 2) + oval(8, -48.5, 2.6, 2), false],
    ],
    nape: [FAIRY_HAIR, ["light", oval(0, -69, 5, 2.6)]],
    spread: [
      [
        "#d9fbffd0",
        "M0 6Q-12-26-31-20Q-37-3 0 8ZM0 8Q-29 3-27 21Q-13 28 0 10ZM0 6Q12-26 31-20Q37-3 0 8ZM0 8Q29 3 27 21Q13 28 0 10Z",
      ],
    ],
    weapon: [
      ["#fbf1d8", "M-1.5-22H1.5V3H-1.5Z"],
      [GOLD, "M0-37 3-30 10-29 5-24 6-17 0-21-6-17-5-24-10-29-3-30Z"],
    ],
    sleeve: SKIN,
    hose: SKIN,
    light: "#fff0a0",
    flies: true,
  },
};
