// The shapes that `karczma.app.scoundrel.coach` hands to the page.

/**
 * @typedef {import("../types.js").Move} Move
 * @typedef {Move & {percent: number, exact: boolean}} Rated
 * @typedef {{options: Rated[], needsWeapon: boolean, approximate: boolean}} Hint the best option is first
 *
 * @typedef {object} Turn
 * @property {number} room
 * @property {string[]} cards
 * @property {number} health
 * @property {import("../types.js").Weapon | null} weapon
 * @property {Rated} played
 * @property {Rated} best
 * @property {number} cost in percentage points
 * @property {boolean} mistake
 *
 * @typedef {{turn: number | null, proven: boolean, line: string[], instead: Move | null}} Hindsight
 *
 * @typedef {object} Review
 * @property {"won" | "lost"} outcome
 * @property {boolean} approximate
 * @property {Turn[]} turns
 * @property {number[]} mistakes places in `turns`, the costliest first
 * @property {Hindsight | null} hindsight
 *
 * @typedef {{table: import("../types.js").Position, last: Move | null}} Frame
 * @typedef {{turn: number, moves: string[], notes?: Record<string, string>}} Line other moves, from a turn of the game
 */

export {};
