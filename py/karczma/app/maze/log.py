"""The move log. A line is a few numbers, which the page puts into words for the board as it is turned."""

from typing import NamedTuple

from karczma.maze.board.grid import CELLS
from karczma.maze.moves import Move, Rotate, Swap
from karczma.maze.rules.events import Event
from karczma.maze.rules.position import Position
from karczma.maze.settings import MAX_PLAYERS
from karczma.untrusted import Untrusted

# Stored logs hold these words: append only.
HAPPENINGS = (
    *("shift", "swap", "rotate", "rotate-back", "walk", "end"),
    *("smash", "blink", "sprint", "vault", "shockwave", "twist", "twist-back"),
    *("spikes", "pit", "portal", "potion", "boots", "crystal", "disarm", "reveal"),
    *("hurt", "push", "knockout", "stuck", "head-start"),
    *("anchor", "release", "crumble", "chest", "round", "board", "draw", "wasted"),
    *("drain", "appear"),
)
LOGGED_MOVES = 60
_MAX_LINES_A_MOVE = 100


class Line(NamedTuple):
    """`first` and `second` are cells, or counts. A line about the maze itself has no seat."""

    what: str
    seat: int | None = None
    first: int = 0
    second: int = 0


def read_line(data: Untrusted) -> Line:
    what, seat, first, second = data.items(4, at_least=4)
    # Only a head start may be a loss.
    low = -CELLS if what.raw == "head-start" else 0
    return Line(
        what.choice(HAPPENINGS),
        None if seat.missing else seat.integer(0, MAX_PLAYERS - 1),
        first.integer(low, CELLS - 1),
        second.integer(low, CELLS - 1),
    )


def read_log(data: Untrusted) -> tuple[tuple[Line, ...], ...]:
    return tuple(tuple(map(read_line, move.items(_MAX_LINES_A_MOVE))) for move in data.items(LOGGED_MOVES))


def tell(move: Move, events: list[Event], after: Position) -> tuple[Line, ...]:
    lines: list[Line] = []
    for event in events:
        for line in _lines(event, move, after):
            if line.what == "walk" and lines and lines[-1].what == "walk":
                lines.pop()
            lines.append(line)
    return tuple(lines)


def naming_line(lines: tuple[Line, ...]) -> Line:
    """The one line that says which move it was. A walk is named by its end, whatever it met on the way."""
    return [line for line in lines if line.what == "walk"][-1] if lines[0].what == "walk" else lines[0]


def _lines(event: Event, move: Move, after: Position) -> tuple[Line, ...]:
    if event["type"] == "turn":
        return turn_opening(after)
    line = _line_of_move(event, move) or _line_of_outcome(event)
    return (line,) if line else ()


def _line_of_move(event: Event, move: Move) -> Line | None:
    if event["type"] == "shift" and event["entering"] and event["leaving"]:
        return Line("shift", event["seat"], event["entering"]["cell"], event["leaving"]["cell"])
    if event["type"] == "swap" and isinstance(move, Swap):
        return Line("swap", event["seat"], move.one, move.other)
    if event["type"] == "rotate" and isinstance(move, Rotate):
        return Line("rotate" if move.clockwise else "rotate-back", event["seat"], move.corner, move.opposite)
    if event["type"] == "move" and event["how"] in ("step", "push", "knockout", "portal"):
        return Line("walk" if event["how"] == "step" else event["how"], event["seat"], event["to"])
    if event["type"] == "power":
        what = event["power"] if event["clockwise"] else f"{event['power']}-back"
        return Line(what, event["seat"], event["target"] or 0)
    return None


def _line_of_outcome(event: Event) -> Line | None:
    match event["type"]:
        case "trap" if event["kind"] != "portal":
            return Line(event["kind"], event["seat"], event["cell"])
        case "bonus":
            return Line(event["kind"] if event["gained"] else "wasted", event["seat"], event["cell"])
        case "disarm" | "anchor" | "chest":
            return Line(event["type"], event["seat"], event["cell"])
        case "reveal" | "appear":
            return Line(event["type"], None, event["cell"])
        case "drain" if event["lost"]:
            return Line("drain", event["seat"], event["lost"])
        case "release" | "draw":
            return Line(event["type"])
        case "hurt":
            return Line("hurt", event["seat"], event["health"])
        case "reshape" if event["cause"] == "crumble":
            return Line("crumble")
        case "board":
            return Line("board", None, event["board"] + 1)
    return None


def game_opening(start: Position) -> tuple[Line, ...]:
    """A loaded game may start in any turn, or in the middle of one."""
    begun = start.acted or start.walked or start.finder is not None or start.over
    rest = () if begun else (line for line in turn_opening(start) if line.what != "round")
    return (Line("round", None, start.board_round), *rest)


def turn_opening(position: Position) -> tuple[Line, ...]:
    lines = []
    if position.turns_played % len(position.players) == 0:
        lines.append(Line("round", None, position.board_round))
    if any(position.head_start):
        lines.append(Line("head-start", position.seat, position.head_start.steps, position.head_start.energy))
    if position.halted:
        lines.append(Line("stuck", position.seat))
    return tuple(lines)
