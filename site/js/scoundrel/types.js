// The shapes that `karczma.app.scoundrel` hands to the page.

/**
 * @typedef {"C" | "S" | "D" | "H"} Suit
 * @typedef {{id: string, value: number, suit: Suit, kind: string, where: "dungeon" | "room" | "faced"}} Card
 * @typedef {{move: string, how: string, card: string | null, change: number}} Move
 * @typedef {Move & {card: string, fatal: boolean, askFirst: boolean}} Option
 * @typedef {{card: string, options: Option[], obvious: boolean, weaponBar: "worn" | "off" | null}} Place
 * @typedef {{card: string, on: boolean, slain: string[], limit: number | null}} Weapon
 * @typedef {{score: number, monsters: number, bonus: number, healths: number[], moves: Move[]}} Ending
 *
 * @typedef {object} Position
 * @property {Card[]} cards the whole deck, sorted
 * @property {(Place | null)[]} places
 * @property {number} dungeon
 * @property {string[]} buried
 * @property {string[]} discard
 * @property {Weapon | null} weapon
 * @property {number} health
 * @property {number} maxHealth
 * @property {boolean} canHeal
 * @property {boolean} canAvoid
 * @property {string | null} avoidBar
 * @property {number} room
 * @property {number} toFace
 * @property {number} turn
 * @property {number} monstersLeft
 * @property {"playing" | "won" | "lost"} outcome
 * @property {Ending | null} ending
 *
 * @typedef {object} About
 * @property {string} id
 * @property {string} difficulty
 * @property {string} rules
 * @property {string} seed
 * @property {boolean} daily
 * @property {string[]} aids
 * @property {boolean} atStake
 * @property {boolean} canUndo
 * @property {string | null} lesson
 *
 * @typedef {Record<string, number | boolean>} Settings
 * @typedef {{settings: Settings, cards: number, monster: number, weapon: number, potion: number}} Deck
 *
 * @typedef {object} Choices
 * @property {Record<string, Deck>} levels
 * @property {Deck} custom
 * @property {string} difficulty
 * @property {string} name
 * @property {{health: number, lowest: number, highest: number, name: number, seed: number}} limits
 *
 * @typedef {{stamp: string, game: About | null, table: Position | null, choices: Choices}} View
 * @typedef {View & {game: About, table: Position}} GameView
 * @typedef {import("../game/session.js").GameSession<View, Move>} Session
 *
 * @typedef {object} Setup
 * @property {string} [difficulty]
 * @property {Settings} [custom]
 * @property {string} [rules]
 * @property {string} [seed]
 * @property {string} [name]
 * @property {boolean} [daily]
 * @property {boolean} [winnable]
 *
 * @typedef {{rank: number, name: string, score: number, ended: string, seed: string, rules: string, aids: string[], own: boolean}} Row
 * @typedef {{difficulty: string, assisted: boolean, played: number, winRate: number | null, streak: number, bestStreak: number, rows: Row[]}} Ranking
 *
 * @typedef {{best: string, notes: Record<string, string>}} Advice a move to mark, and a short note for any move
 */

export {};
