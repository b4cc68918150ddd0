// The shapes of what `karczma/app/maze` sends.

/**
 * @typedef {[id: number, sides: number, kind: string]} Tile
 * @typedef {[what: string, seat: number | null, first: number, second: number]} Line
 * @typedef {{cell: number, path: number[], move: string}} Route
 * @typedef {{own: number[][], chest: number[][]}} Threads pairs of cells with an open way between them
 * @typedef {{name: string, hero: string, bot: string | null}} Entrant
 * @typedef {{key: string, values: import("../shell/i18n.js").Values}} Reason
 * @typedef {"shift" | "swap" | "rotate" | "power"} Tool
 * @typedef {Record<string, any> & {type: string}} GameEvent see `karczma/maze/turn.py`
 *
 * @typedef {Entrant & {cell: number,  health: number, energy: number, cooldown: number,
 *   stuck: boolean, chests: number}} Player
 *
 * @typedef {object} Rules
 * @property {Record<string, number>} figures
 * @property {Record<string, {power: string, figures: Record<string, number>}>} heroes
 *
 * @typedef {object} Options
 * @property {Record<Tool, Reason | null>} barred why a tool is of no use now
 * @property {Route[]} routes
 * @property {string[]} shifts the legal ones
 * @property {number[]} free
 * @property {number[]} aims where the power can go; none for one that needs no aim
 *
 * @typedef {object} Game
 * @property {string} id
 * @property {number} board
 * @property {number} round
 * @property {number} seat
 * @property {number} steps
 * @property {number} chestsToWin
 * @property {number} chest
 * @property {boolean} anchored
 * @property {boolean} crumbling
 * @property {boolean} locked
 * @property {number | null} finder
 * @property {boolean} over
 * @property {Tile[]} tiles
 * @property {Threads} threads
 * @property {Player[]} players
 * @property {Rules} rules
 * @property {Options | null} options only while a person is on turn
 * @property {boolean} botToMove
 * @property {boolean} canUndo
 * @property {boolean} atStake
 * @property {string | null} lesson
 * @property {Line[]} log
 *
 * @typedef {object} Preview
 * @property {string} move
 * @property {Line[]} lines
 * @property {GameEvent[]} events
 * @property {Tile[]} tiles
 * @property {Threads} threads
 * @property {number[]} figures each seat's cell
 * @property {number} chest
 * @property {number} steps
 * @property {Route[]} routes
 * @property {number[]} cells those that a board action moves, in order
 * @property {Line[]} [plan] a hint's whole turn
 *
 * @typedef {object} Choices
 * @property {Entrant[]} entrants
 * @property {number} chests
 * @property {boolean} brisk
 * @property {boolean} shelved
 * @property {Rules} rules
 * @property {{name: number, seed: number}} limits
 *
 * @typedef {{stamp: string, game: Game | null, choices: Choices}} View
 * @typedef {{entrants: Entrant[], chests: number, seed?: string}} Setup
 * @typedef {import("../game/session.js").GameSession<View, GameEvent>} Session
 */

export {};
