// Paints a hero's puppet in a pose: from the side, from the front or from behind.
import { at, glow, oval, paint, SEAT_COLOURS } from "./paint.js";
import { PUPPETS, SKIN } from "./puppets.js";

/** @typedef {"side" | "front" | "rear"} Aspect */

/**
 * @param {import("./paint.js").Pen} pen @param {string} hero @param {number} seat
 * @param {object} [pose]
 * @param {number} [pose.stride] how far the legs are apart, from −1 to 1
 * @param {number} [pose.time] in seconds, for breath and wings
 * @param {number} [pose.flourish] how high the weapon is raised, from 0 to 1
 * @param {Aspect} [pose.aspect]
 */
export function paintHero(pen, hero, seat, { stride = 0, time = 0, flourish = 0, aspect = "side" } = {}) {
  const puppet = PUPPETS[hero];
  const { flies } = puppet;
  const breath = Math.sin(time * 2.6 + seat);
  /** @param {import("./paint.js").Shape[]} shapes */
  const part = (shapes) => paint(pen, shapes, SEAT_COLOURS[seat]);
  /** @param {{x: number, y: number, turn?: number}} hip */
  const leg = (hip) =>
    at(pen, hip, () =>
      part([
        [puppet.hose, flies ? "M-3 0H3V15H-3Z" : "M-4.5 0H4.5V14H-4.5Z"],
        [
          flies ? "cloth" : "#43291a",
          aspect === "side" ? "M-4.5 12H4Q10 15 9.5 20H-4.5Z" : "M-4.5 12H4.5L5.5 20H-5.5Z",
        ],
      ]),
    );
  /** @param {number} x @param {number} turn @param {(hand: () => void) => void} hold */
  const arm = (x, turn, hold) =>
    at(pen, { x, y: -38, turn }, () => {
      part([[puppet.sleeve, "M-4 0a4 4 0 0 1 8 0V13H-4Z"]]);
      at(pen, { y: 14, turn: -turn * 0.85 + 16 }, () => hold(() => part([[SKIN, oval(0, 0, 3.8)]])));
    });
  /** @param {number} weaponTurn @param {number} shieldTurn */
  const arms = (weaponTurn, shieldTurn) => {
    arm(11, weaponTurn - 75 * flourish, (hand) => {
      if (puppet.light)
        glow(pen, puppet.light, 0, flies ? -27 : -37, 20 + 22 * flourish, 0.75 + 0.2 * breath);
      part(puppet.weapon);
      hand();
    });
    arm(-11, shieldTurn, (hand) => (puppet.shield ? part(puppet.shield) : hand()));
  };

  function fromTheSide() {
    const sway = flies ? 16 * Math.sin(time * 9) : 14 * Math.abs(stride) + 2 * breath;
    at(pen, { y: -42, turn: sway }, () => part(puppet.back));
    leg({ x: 5, y: -20, turn: -36 * stride + (flies ? 10 : 0) });
    leg({ x: -6, y: -20, turn: 36 * stride + (flies ? 22 : 0) });
    at(pen, { y: 0.7 * breath }, () => {
      part(puppet.body);
      at(pen, { y: 0.5 * breath, turn: 2 * stride }, () => part(puppet.head));
      arms(-52 + 24 * stride, 16 - 38 * stride);
    });
  }

  /** What is carried in front lies under the body when seen from behind, and what trails lies over it. */
  function headOn() {
    const layers = [
      () => at(pen, { y: -42, turn: 4 * stride }, () => part(puppet.spread)),
      () => part(puppet.body),
      () => arms(-40 + 10 * stride, 24 + 10 * stride),
    ];
    const [under, ...over] = aspect === "front" ? layers : layers.reverse();
    under();
    for (const side of [-1, 1]) leg({ x: 6 * side, y: -20 - 7 * Math.max(0, side * stride) });
    for (const layer of over) layer();
    at(pen, { y: breath }, () => part(aspect === "front" ? puppet.face : puppet.nape));
  }

  const bob = -3.5 * (1 - Math.abs(stride)) * Math.sign(Math.abs(stride));
  at(pen, { y: flies ? -7 + 2.5 * breath : bob }, aspect === "side" ? fromTheSide : headOn);
}
