"""What the maze stores: the running game, the one it replaced, each result, and the players' choices."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from karczma.app.links import bytes_to_link, link_to_bytes
from karczma.app.maze.log import Line, read_line
from karczma.app.sessions import Session, Sessions
from karczma.app.store import Kind, Store
from karczma.maze.game import Game
from karczma.maze.heroes import HEROES
from karczma.maze.packing import pack, unpack
from karczma.maze.settings import LEVELS, MAX_CHESTS, MAX_PLAYERS, MIN_PLAYERS
from karczma.untrusted import Json, Untrusted

MAX_NAME_LENGTH = 20
LOGGED_MOVES = 60
_MAX_LINES_A_MOVE = 100


@dataclass(frozen=True)
class Notes:
    # One for each of the four seats; an empty one stands for the page's own "Player 1".
    names: tuple[str, ...]
    # The lines of each of the latest moves.
    log: tuple[tuple[Line, ...], ...] = ()
    # It came from a file or a link, so it may have been finished here before.
    loaded: bool = False


class Entrant(NamedTuple):
    name: str
    hero: str
    bot: str | None


class Result(NamedTuple):
    entrants: tuple[Entrant, ...]
    winner: int | None
    ended: str


@dataclass(frozen=True)
class Preferences:
    entrants: tuple[Entrant, ...] = (Entrant("", "mage", None), Entrant("", "warrior", "easy"))
    chests: int = 1
    brisk: bool = False
    teaching: bool = True
    learned: tuple[str, ...] = ()


Sitting = Session[Game, Notes]


def read_name(data: Untrusted) -> str:
    return data.line(MAX_NAME_LENGTH)


def seat_names(names: list[str]) -> tuple[str, ...]:
    return (*names, *[""] * MAX_PLAYERS)[:MAX_PLAYERS]


def read_entrants(data: Untrusted) -> tuple[Entrant, ...]:
    return tuple(
        Entrant(
            read_name(seat["name"].default("")),
            seat["hero"].choice(HEROES),
            None if seat["bot"].missing else seat["bot"].choice(LEVELS),
        )
        for seat in data.items(MAX_PLAYERS, at_least=MIN_PLAYERS)
    )


def write_entrants(entrants: tuple[Entrant, ...]) -> Json:
    return [entrant._asdict() for entrant in entrants]


def entrants_of(sitting: Sitting) -> tuple[Entrant, ...]:
    seats = zip(sitting.notes.names, sitting.state.position.players, strict=False)
    return tuple(Entrant(name, player.hero.name, player.bot) for name, player in seats)


def at_stake(sitting: Sitting) -> bool:
    return sitting.revision > 0 and not sitting.state.position.over


def shelve(store: Store, leaving: Sitting | None, coming: Sitting) -> None:
    """Keep the game that gives way. A plain undo would not do: it expires as soon as a bot moves."""
    if leaving and at_stake(leaving) and leaving.state != coming.state:
        store.put(SHELVED, leaving)


def record_result(store: Store, sitting: Sitting, now: str) -> None:
    """A game counts once, however often a save of it is played out."""
    maze = f"{sitting.state.seed:012x}."
    if sitting.notes.loaded and any(other.startswith(maze) for other in store.ids(RESULT)):
        return
    if store.get(RESULT, maze + sitting.game_id) is None:
        result = Result(entrants_of(sitting), sitting.state.position.winner, now)
        store.put(RESULT, result, maze + sitting.game_id)


def _read_notes(data: Untrusted) -> Notes:
    return Notes(
        seat_names([read_name(name) for name in data["names"].items(MAX_PLAYERS)]),
        tuple(
            tuple(map(read_line, move.items(_MAX_LINES_A_MOVE))) for move in data["log"].items(LOGGED_MOVES)
        ),
        data["loaded"].flag(),
    )


def _read_result(data: Untrusted) -> Result:
    entrants = read_entrants(data["entrants"])
    winner = None if data["winner"].missing else data["winner"].integer(0, len(entrants) - 1)
    return Result(entrants, winner, data["ended"].text(19))


def _write_result(result: Result) -> Json:
    return {**result._asdict(), "entrants": write_entrants(result.entrants)}


def _read_preferences(data: Untrusted) -> Preferences:
    return Preferences(
        read_entrants(data["entrants"]),
        data["chests"].integer(1, MAX_CHESTS),
        data["brisk"].flag(),
        data["teaching"].flag(),
        tuple(lesson.text(20) for lesson in data["learned"].items(50)),
    )


def _write_preferences(chosen: Preferences) -> Json:
    return {**vars(chosen), "entrants": write_entrants(chosen.entrants)}


SESSIONS: Sessions[Game, Notes] = Sessions(
    "maze.game",
    encode=lambda game: bytes_to_link(pack(game)),
    decode=lambda text: unpack(link_to_bytes(text)),
    read_notes=_read_notes,
    write_notes=vars,
    on_replace=shelve,
)
SHELVED: Kind[Sitting] = replace(SESSIONS.kind, name="maze.shelved", on_clash="keep", on_replace=None)
RESULT = Kind("maze.result", _read_result, _write_result, on_clash="keep")
PREFERENCES = Kind("maze.preferences", _read_preferences, _write_preferences, on_clash="keep")

KINDS = (SESSIONS.kind, SHELVED, RESULT, PREFERENCES)


def preferences(store: Store) -> Preferences:
    return store.get(PREFERENCES) or Preferences()
