"""The 11 × 7 grid. A cell is `row * 11 + column`; its name runs from a1 (top left) to k7."""

from functools import cache

COLUMNS = 11
ROWS = 7
CELLS = COLUMNS * ROWS
CENTRE = CELLS // 2
# Clockwise from a1.
CORNERS = (0, COLUMNS - 1, CELLS - 1, CELLS - COLUMNS)
COLUMN_NAMES = "abcdefghijk"

# A side is one bit, so a tile's openings are a sum of sides.
NORTH, EAST, SOUTH, WEST = SIDES = (1, 2, 4, 8)
CROSSROADS = 15
SHAPES = tuple(sides for sides in range(16) if sides.bit_count() >= 2)
SIDE_NAMES = {NORTH: "north", EAST: "east", SOUTH: "south", WEST: "west"}
OPPOSITE = {NORTH: SOUTH, EAST: WEST, SOUTH: NORTH, WEST: EAST}


def cell_name(cell: int) -> str:
    row, column = divmod(cell, COLUMNS)
    return f"{COLUMN_NAMES[column]}{row + 1}"


CELL_BY_NAME = {cell_name(cell): cell for cell in range(CELLS)}


def distance(one: int, other: int) -> int:
    return abs(one // COLUMNS - other // COLUMNS) + abs(one % COLUMNS - other % COLUMNS)


@cache
def neighbours(cell: int) -> dict[int, int]:
    """Each adjoining cell, with the side of `cell` that faces it."""
    row, column = divmod(cell, COLUMNS)
    ways = (
        (row > 0, cell - COLUMNS, NORTH),
        (column < COLUMNS - 1, cell + 1, EAST),
        (row < ROWS - 1, cell + COLUMNS, SOUTH),
        (column > 0, cell - 1, WEST),
    )
    return {other: side for exists, other, side in ways if exists}


@cache
def within(cell: int, reach: int) -> tuple[int, ...]:
    return tuple(other for other in range(CELLS) if distance(cell, other) <= reach)


@cache
def homeward(start: int) -> tuple[int, ...]:
    """All cells, nearest to a starting corner first. Ties fall alike for every corner."""
    return tuple(
        sorted(
            range(CELLS), key=lambda cell: (distance(cell, start), abs(cell // COLUMNS - start // COLUMNS))
        )
    )


@cache
def across(chest: int, start: int) -> tuple[int, ...]:
    """The cells as far from the chest as `start` is, the furthest from `start` first."""
    ring = (cell for cell in range(CELLS) if distance(cell, chest) == distance(start, chest))
    return tuple(sorted(ring, key=lambda cell: -distance(cell, start)))


def turned(sides: int, clockwise: bool) -> int:
    return (sides << 1 | sides >> 3 if clockwise else sides >> 1 | sides << 3) & CROSSROADS


def line_cells(line: int, direction: int) -> tuple[int, ...]:
    """A row (east, west) or a column (north, south), in the order in which its tiles travel."""
    if direction in (EAST, WEST):
        cells = tuple(range(line * COLUMNS, (line + 1) * COLUMNS))
    else:
        cells = tuple(range(line, CELLS, COLUMNS))
    return cells if direction in (EAST, SOUTH) else cells[::-1]


def border_cells(corner: int, opposite: int) -> tuple[int, ...]:
    """The border of a rectangle, clockwise from its top left. Empty if it is thinner than 2 × 2."""
    top, bottom = sorted((corner // COLUMNS, opposite // COLUMNS))
    left, right = sorted((corner % COLUMNS, opposite % COLUMNS))
    if top == bottom or left == right:
        return ()
    top, bottom = top * COLUMNS, bottom * COLUMNS
    return (
        *range(top + left, top + right),
        *range(top + right, bottom + right, COLUMNS),
        *range(bottom + right, bottom + left, -1),
        *range(bottom + left, top + left, -COLUMNS),
    )
