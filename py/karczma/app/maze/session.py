"""A running game: what is kept beside its start and its moves, and what follows from them."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Annotated, NamedTuple, cast

from karczma.app.games.sessions import Session, Step
from karczma.app.maze.board_views import BoardEvent, Told
from karczma.app.maze.constants import MAX_NAME_LENGTH
from karczma.app.maze.log import LOGGED_MOVES, Line, game_opening, read_log
from karczma.maze.game import Game
from karczma.maze.moves import Move, NextBoard, parse_move
from karczma.maze.rules.events import Event
from karczma.maze.rules.position import Position
from karczma.maze.rules.state import GameState, Played
from karczma.maze.settings import MAX_PLAYERS
from karczma.shapes import Between, Checked, Limit, read
from karczma.untrusted import Json, Untrusted

MATCH_ID_BYTES = 6
MAX_MOVE_NUMBER = 2**16 - 1

Seats = Annotated[
    tuple[Annotated[int, Between(0, MAX_PLAYERS - 1)], ...],
    Limit(MAX_PLAYERS),
    Checked(lambda seats: tuple(sorted(set(seats)))),
]


class LinkPlay(NamedTuple):
    """A game between devices. Moves are numbered from its true start, which a late link may leave out."""

    match_id: Annotated[int, Between(0, 256**MATCH_ID_BYTES - 1)]
    # The seats played on other devices.
    remote: Seats
    # Moves before this device's copy begins.
    skipped: Annotated[int, Between(0, MAX_MOVE_NUMBER)] = 0
    # How many moves the last link held, sent or received. None before the first.
    shared: Annotated[int | None, Between(0)] = None


@dataclass(frozen=True)
class SessionMeta:
    # One for each of the four seats; an empty one stands for the page's own "Player 1".
    names: tuple[str, ...]
    started: str = ""
    # Only the first format, which kept no moves, left lines of the log from before the start.
    log: tuple[tuple[Line, ...], ...] = ()
    # It came from a file or a link with this many moves, so it may have been finished here before.
    loaded_moves: int | None = None
    # Played on from a review: it gets no result.
    practice: bool = False
    link: LinkPlay | None = None


MazeSession = Session[GameState, BoardEvent, SessionMeta]


def read_name(data: Untrusted) -> str:
    return data.default("").line(MAX_NAME_LENGTH)


def seat_names(names: list[str]) -> tuple[str, ...]:
    return (*names, *[""] * MAX_PLAYERS)[:MAX_PLAYERS]


def seat_bits(seats: Iterable[int]) -> int:
    return sum(1 << seat for seat in seats)


def seats_in(bits: int) -> tuple[int, ...]:
    return tuple(seat for seat in range(bits.bit_length()) if bits >> seat & 1)


def other_people(position: Position, seats: tuple[int, ...]) -> tuple[int, ...]:
    return tuple(seat for seat, player in enumerate(position.players) if not player.bot and seat not in seats)


def has_two_sides(position: Position, seats: tuple[int, ...]) -> bool:
    """Whether these seats, and some others, are people's."""
    others = other_people(position, seats)
    return bool(seats and others) and other_people(position, others) == seats


def read_meta(data: Untrusted) -> SessionMeta:
    return SessionMeta(
        seat_names([read_name(name) for name in data["names"].items(MAX_PLAYERS)]),
        data["started"].default("").text(19),
        read_log(data["log"]),
        data["loaded_moves"].default(0).integer(0, MAX_MOVE_NUMBER) if data["loaded"].flag() else None,
        data["practice"].default(False).flag(),
        read(LinkPlay | None, data["link"]),
    )


def write_meta(meta: SessionMeta) -> Json:
    optional: dict[str, Json] = {
        "started": meta.started,
        "loaded_moves": meta.loaded_moves,
        "practice": meta.practice,
        "link": meta.link and meta.link._asdict(),
    }
    always: dict[str, Json] = {"names": meta.names, "log": meta.log, "loaded": meta.loaded_moves is not None}
    return always | {name: value for name, value in optional.items() if value}


def told(step: Step[GameState, BoardEvent]) -> Told:
    return cast(Told, step.events[0])


def game_of(session: MazeSession) -> Game:
    steps = session.steps
    played = (
        Played(step.state, cast(list[Event], list(step.events[1:])), told(step)["final"]) for step in steps
    )
    return Game(session.start, tuple(parse_move(str(step.move)) for step in steps), tuple(played))


def log_of(session: MazeSession) -> list[Line]:
    opening = session.meta.log or (game_opening(session.start.position),)
    recent = (told(step)["lines"] for step in session.steps[-4 * LOGGED_MOVES :])
    moves = [lines for lines in (*opening, *recent) if lines]
    seats = len(session.start.position.players)
    return [line for lines in moves[-LOGGED_MOVES:] for line in lines if (line.seat or 0) < seats]


def hunt_goes_on(position: Position) -> list[Move]:
    """The move that nobody has to make: in a hunt, the next chest appears as soon as one is taken."""
    return (
        [NextBoard()] if position.settings.hunt and position.finder is not None and not position.over else []
    )


def is_remote_turn(session: MazeSession) -> bool:
    link, position = session.meta.link, session.state.position
    return link is not None and position.seat in link.remote and position.finder is None and not position.over


def has_turn_to_send(session: MazeSession) -> bool:
    link = session.meta.link
    if link is None or not (is_remote_turn(session) or session.state.position.over):
        return False
    return link.shared != link.skipped + len(session.steps)


def at_stake(session: MazeSession) -> bool:
    """Whether anything would be lost with it. A fresh deal is not worth a question."""
    if session.state.position.over:
        return has_turn_to_send(session)
    meta = session.meta
    return bool(session.revision or session.steps or meta.link or meta.loaded_moves is not None)
