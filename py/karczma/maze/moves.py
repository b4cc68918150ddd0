"""Moves and their text forms. Whether one is legal is for `rules.legality` to say.

>>> parse_move("rotate b2 d4 cw")
Rotate(corner=12, opposite=36, clockwise=True)
>>> str(Shift(2, NORTH))
'shift c north'
"""

from dataclasses import dataclass

from karczma.errors import Refusal
from karczma.maze.board.grid import (
    CELL_BY_NAME,
    COLUMN_NAMES,
    EAST,
    NORTH,
    ROWS,
    SIDE_NAMES,
    SOUTH,
    WEST,
    cell_name,
)

MAX_MOVE_LENGTH = 120


@dataclass(frozen=True, slots=True)
class Shift:
    """Push row `line` east or west, or column `line` north or south."""

    line: int
    direction: int

    def __str__(self) -> str:
        line = self.line + 1 if self.direction in (EAST, WEST) else COLUMN_NAMES[self.line]
        return f"shift {line} {SIDE_NAMES[self.direction]}"


@dataclass(frozen=True, slots=True)
class Swap:
    one: int
    other: int

    def __str__(self) -> str:
        return f"swap {cell_name(self.one)} {cell_name(self.other)}"


@dataclass(frozen=True, slots=True)
class Rotate:
    corner: int
    opposite: int
    clockwise: bool

    def __str__(self) -> str:
        way = "cw" if self.clockwise else "ccw"
        return f"rotate {cell_name(self.corner)} {cell_name(self.opposite)} {way}"


@dataclass(frozen=True, slots=True)
class Walk:
    """The cells entered, in order. A turn's steps may be spent over several walks."""

    path: tuple[int, ...]

    def __str__(self) -> str:
        return " ".join(("walk", *map(cell_name, self.path)))


@dataclass(frozen=True, slots=True)
class UsePower:
    """Sprint has no target, and only Twist may go anticlockwise."""

    target: int | None = None
    clockwise: bool = True

    def __str__(self) -> str:
        if self.target is None:
            return "power"
        return f"power {cell_name(self.target)}{'' if self.clockwise else ' ccw'}"


@dataclass(frozen=True, slots=True)
class EndTurn:
    def __str__(self) -> str:
        return "end"


@dataclass(frozen=True, slots=True)
class NextBoard:
    """Go on after a chest has been taken: to a new board, or in a hunt to the next chest on this one."""

    def __str__(self) -> str:
        return "next"


BoardAction = Shift | Swap | Rotate
Move = BoardAction | Walk | UsePower | EndTurn | NextBoard

_CLOCKWISE = {"cw": True, "ccw": False}
SHIFTS = (
    *(Shift(row, way) for row in range(ROWS) for way in (EAST, WEST)),
    *(Shift(column, way) for column in range(len(COLUMN_NAMES)) for way in (SOUTH, NORTH)),
)
_SHIFT_BY_TEXT = {str(shift): shift for shift in SHIFTS}


def parse_move(text: str) -> Move:
    words = text.lower().split() if len(text) <= MAX_MOVE_LENGTH else []
    try:
        match words:
            case ["shift", _, _]:
                return _SHIFT_BY_TEXT[" ".join(words)]
            case ["swap", one, other]:
                return Swap(CELL_BY_NAME[one], CELL_BY_NAME[other])
            case ["rotate", corner, opposite, way]:
                return Rotate(CELL_BY_NAME[corner], CELL_BY_NAME[opposite], _CLOCKWISE[way])
            case ["walk", *path] if path:
                return Walk(tuple(CELL_BY_NAME[name] for name in path))
            case ["power"]:
                return UsePower()
            case ["power", target]:
                return UsePower(CELL_BY_NAME[target])
            case ["power", target, way]:
                return UsePower(CELL_BY_NAME[target], _CLOCKWISE[way])
            case ["end"]:
                return EndTurn()
            case ["next"]:
                return NextBoard()
    except KeyError:
        pass
    raise Refusal("maze.malformed_move", text=text[:40])
