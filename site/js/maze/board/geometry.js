// Where things lie on the screen. An upright phone shows the board given a quarter turn to the left.
import { COLUMN_NAMES, COLUMNS, ROWS } from "generated/maze";

/** The scene is laid out in px at this size, and scaled to the screen. */
export const TILE = 100;
export const RIM = 60;
const SMALLEST_TILE = 12;

/** In the order of a tile's bits. */
const COMPASS = ["north", "east", "south", "west"];
export const SCREEN_WAYS = ["up", "right", "down", "left"];

/** @typedef {[column: number, row: number]} Spot a cell's place, or one just off the board */

/** @param {number} cell @returns {Spot} */
export function spotOf(cell) {
  return [cell % COLUMNS, Math.floor(cell / COLUMNS)];
}

/** @param {number} cell */
export function cellName(cell) {
  const [column, row] = spotOf(cell);
  return `${COLUMN_NAMES[column]}${row + 1}`;
}

/**
 * The shift that carries tiles from one spot towards another in the same row or column.
 * @param {Spot} from @param {Spot} to
 */
export function shiftBetween([column, row], [toColumn, toRow]) {
  const alongRow = row === toRow;
  const side = alongRow ? (toColumn > column ? 1 : 3) : toRow > row ? 2 : 0;
  const line = alongRow ? String(row + 1) : COLUMN_NAMES[column];
  const cells = Array.from({ length: alongRow ? COLUMNS : ROWS }, (_, index) =>
    alongRow ? row * COLUMNS + index : index * COLUMNS + column,
  );
  return { move: `shift ${line} ${COMPASS[side]}`, line, side, cells };
}

/** @typedef {ReturnType<typeof shiftBetween>} Shift */

export class Layout {
  /** @param {boolean} turned */
  constructor(turned) {
    this.turned = turned;
    /** @type {number} */
    this.across = turned ? ROWS : COLUMNS;
    this.down = turned ? COLUMNS : ROWS;
    this.width = this.across * TILE + 2 * RIM;
    this.height = this.down * TILE + 2 * RIM;
  }

  /** The spot that is drawn so many tiles across and down. @param {number} x @param {number} y @returns {Spot} */
  spotAt(x, y) {
    return this.turned ? [COLUMNS - 1 - y, x] : [x, y];
  }

  /** The middle of a cell, in the scene's px. @param {number} cell */
  centre(cell) {
    const [column, row] = spotOf(cell);
    const [x, y] = this.turned ? [row, COLUMNS - 1 - column] : [column, row];
    return [RIM + (x + 0.5) * TILE, RIM + (y + 0.5) * TILE];
  }

  /** One tile off the board, past the end of a line. @param {number} end @param {number} otherEnd */
  beyond(end, otherEnd) {
    const other = this.centre(otherEnd);
    return this.centre(end).map((part, axis) => part + Math.sign(part - other[axis]) * TILE);
  }

  /** A tile's openings as they are drawn. @param {number} sides */
  sides(sides) {
    return this.turned ? ((sides >> 1) | (sides << 3)) & 15 : sides;
  }

  /** @param {number} side an index into `COMPASS` */
  way(side) {
    return SCREEN_WAYS[(side + (this.turned ? 3 : 0)) % 4];
  }
}

/** @param {number} tile its side, in device pixels */
export function rimPixels(tile) {
  return Math.floor(RIM * (tile / TILE));
}

/**
 * Takes as much of a space as it can, turned if that makes the tiles larger.
 * @param {number} width @param {number} height both in CSS px
 * @returns {{turned: boolean, tile: number}} the side is in whole device pixels, so that a tile at rest is copied, not resampled
 */
export function fitInto(width, height) {
  const [flat, upright] = [new Layout(false), new Layout(true)].map((way) =>
    Math.min(width / way.width, height / way.height),
  );
  // In a near tie it follows the screen, so that it lies the same way in a game and in its review.
  const turned = upright > flat * (innerHeight > innerWidth ? 0.88 : 1.05);
  return {
    turned,
    tile: Math.max(SMALLEST_TILE, Math.floor((turned ? upright : flat) * TILE * devicePixelRatio)),
  };
}
