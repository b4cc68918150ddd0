"""A whole board as one integer, and the board actions as a few shifts and masks of it.

The integer is a stack of planes of one bit per cell: the four sides, the chest, and each kind of trick.
"""

from functools import cache
from typing import NamedTuple

from karczma.maze.grid import CELLS, COLUMNS, ROWS, SIDES, line_cells, within
from karczma.maze.moves import SHIFTS, Rotate, Shift
from karczma.maze.tiles import Boots, Chest, Crystal, Potion, Tile, Trap

# A spare row above each plane catches whatever a shift by one row spills.
PLANE_BITS = CELLS + COLUMNS
PLANE_COUNT = 9
_, _, _, _, CHEST, BOOTS, CRYSTALS, POTIONS, TRAPS = range(0, PLANE_COUNT * PLANE_BITS, PLANE_BITS)
_PLANE_OF = ((Chest, CHEST), (Boots, BOOTS), (Crystal, CRYSTALS), (Potion, POTIONS), (Trap, TRAPS))

ALL_CELLS = (1 << CELLS) - 1
FIRST_COLUMN = sum(1 << row * COLUMNS for row in range(ROWS))
LAST_COLUMN = FIRST_COLUMN << COLUMNS - 1
# Multiplying cells by this marks them on every plane.
EVERY_PLANE = sum(1 << plane * PLANE_BITS for plane in range(PLANE_COUNT))
# A tile's sides, spread over the four side planes at cell 0.
SIDE_BITS = tuple(
    sum(1 << plane * PLANE_BITS for plane, side in enumerate(SIDES) if sides & side) for sides in range(16)
)
SIDES_OF = {bits: sides for sides, bits in enumerate(SIDE_BITS)}
ALL_SIDES = SIDE_BITS[-1]
# The planes that a distance depends on: the sides and the chest.
LAYOUT = (1 << BOOTS) - 1


def encode(tiles: list[Tile]) -> int:
    board = 0
    for cell, tile in enumerate(tiles):
        board |= (SIDE_BITS[tile.sides] | _contents(type(tile))) << cell
    return board


@cache
def _contents(kind: type[Tile]) -> int:
    return sum(1 << plane for family, plane in _PLANE_OF if issubclass(kind, family))


def chest_cell(board: int) -> int:
    return (board >> CHEST & ALL_CELLS).bit_length() - 1


def cells_of(mask: int) -> list[int]:
    cells = []
    while mask:
        cells.append(mask.bit_length() - 1)
        mask ^= 1 << cells[-1]
    return cells


@cache
def around(cell: int, reach: int) -> int:
    return sum(1 << other for other in within(cell, reach))


@cache
def between(one: int, other: int) -> int:
    """The rectangle that the two cells span, with a margin of one."""
    top, bottom = sorted((one // COLUMNS, other // COLUMNS))
    left, right = sorted((one % COLUMNS, other % COLUMNS))
    row = (1 << min(COLUMNS, right + 2)) - (1 << max(0, left - 1))
    return sum(row << line * COLUMNS for line in range(max(0, top - 1), min(ROWS, bottom + 2)))


def swapped(board: int, one: int, other: int) -> int:
    difference = (board >> one ^ board >> other) & EVERY_PLANE
    return board ^ difference << one ^ difference << other


class Slide(NamedTuple):
    """A shift or a rotation: the cells that it touches, then masks of what stays and what goes each way."""

    cells: int
    move: Shift | Rotate
    stay: int
    east: int
    south: int
    west: int
    north: int


def slid(board: int, slides: list[Slide]) -> list[int]:
    """The board after each slide. A tile that enters is taken to be walled all round."""
    return [
        board & stay
        | (board & east) << 1
        | (board & south) << COLUMNS
        | (board & west) >> 1
        | (board & north) >> COLUMNS
        for _, _, stay, east, south, west, north in slides
    ]


def with_chest_returned(before: int, after: int, shift: Shift) -> int:
    """A chest that was pushed off comes back at the other end."""
    cells = line_cells(shift.line, shift.direction)
    return after | (before >> cells[-1] & EVERY_PLANE) << cells[0]


def _slide(move: Shift | Rotate, cells: int, *ways: int) -> Slide:
    return Slide(cells, move, (ALL_CELLS ^ cells) * EVERY_PLANE, *(way * EVERY_PLANE for way in ways))


@cache
def shifts() -> list[Slide]:
    slides = []
    for move in SHIFTS:
        cells = line_cells(move.line, move.direction)
        line = sum(1 << cell for cell in cells)
        movers = line ^ 1 << cells[-1]
        ways = (movers * (cells[1] - cells[0] == step) for step in (1, COLUMNS, -1, -COLUMNS))
        slides.append(_slide(move, line, *ways))
    return slides


@cache
def rotations(height: int, width: int) -> list[Slide]:
    slides = []
    row, column = (1 << width - 1) - 1, FIRST_COLUMN & (1 << (height - 1) * COLUMNS) - 1
    across, down = width - 1, (height - 1) * COLUMNS
    for top in range(ROWS - height + 1):
        for corner in range(top * COLUMNS, top * COLUMNS + COLUMNS - width + 1):
            clockwise = (row, column << across, row << down + 1, column << COLUMNS)
            anticlockwise = (row << down, column, row << 1, column << across + COLUMNS)
            for ways in (clockwise, anticlockwise):
                move = Rotate(corner, corner + across + down, ways is clockwise)
                slides.append(_slide(move, sum(ways) << corner, *(way << corner for way in ways)))
    return slides
