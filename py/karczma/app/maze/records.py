"""What the maze stores: the running game, those put aside, each result, and the players' choices."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from karczma.app.games.preferences import GamePreferences, PreferenceRecord
from karczma.app.games.results import Results
from karczma.app.games.sessions import Sessions
from karczma.app.links import MAX_LINK_LENGTH
from karczma.app.maze.board_views import BoardEvent
from karczma.app.maze.migrations import game_from_v1
from karczma.app.maze.rules import MazeRules
from karczma.app.maze.session import (
    MazeSession,
    SessionMeta,
    at_stake,
    read_meta,
    read_name,
    read_seats,
    write_meta,
)
from karczma.app.store import Kind, Store, fingerprint
from karczma.maze.heroes.classes import HEROES
from karczma.maze.rules.state import GameState
from karczma.maze.settings import LEVELS, MAX_CHESTS, MAX_PLAYERS, MIN_PLAYERS
from karczma.untrusted import Json, Untrusted


class Entrant(NamedTuple):
    name: str
    hero: str
    bot: str | None


class Result(NamedTuple):
    entrants: tuple[Entrant, ...]
    winner: int | None
    ended: str
    # The packed game in Base64, left unread until it is reviewed. Release 1 kept none.
    game: str | None = None


@dataclass(frozen=True)
class Preferences(GamePreferences):
    entrants: tuple[Entrant, ...] = (Entrant("", "mage", None), Entrant("", "warrior", "goose"))
    # The seats played by link.
    remote: tuple[int, ...] = ()
    chests: int = 1
    fast_bots: bool = False
    hunt: bool = False
    # The cards say how near each player is, and the board warns of a rival's win.
    warnings: bool = True


def read_entrants(data: Untrusted) -> tuple[Entrant, ...]:
    return tuple(
        Entrant(
            read_name(seat["name"].default("")),
            seat["hero"].choice(HEROES),
            None if seat["bot"].missing else seat["bot"].choice(LEVELS),
        )
        for seat in data.items(MAX_PLAYERS, at_least=MIN_PLAYERS)
    )


def entrants_of(session: MazeSession) -> tuple[Entrant, ...]:
    seats = zip(session.meta.names, session.state.position.players, strict=False)
    return tuple(Entrant(name, player.hero.name, player.bot) for name, player in seats)


def shelf_ids(store: Store) -> list[str]:
    """Oldest first. Release 1 kept one game, under no id."""
    return [""] * (SHELVED.key() in store.texts) + store.ids(SHELVED)


def shelve(store: Store, leaving: MazeSession) -> None:
    """Keep a game that gives way. A plain undo would not do: it expires as soon as a bot moves."""
    ids, text = shelf_ids(store), SHELVED.text(leaving)
    if at_stake(leaving) and all(store.texts[SHELVED.key(item_id)] != text for item_id in ids):
        last = max((int(item_id[:6]) for item_id in ids if item_id[:6].isdecimal()), default=0)
        store.put(SHELVED, leaving, f"{last + 1:06d}-{fingerprint(text)}")


def _write_entrants(entrants: tuple[Entrant, ...]) -> Json:
    return [entrant._asdict() for entrant in entrants]


def _read_result(data: Untrusted) -> Result:
    entrants = read_entrants(data["entrants"])
    winner = None if data["winner"].missing else data["winner"].integer(0, len(entrants) - 1)
    game = None if data["game"].missing else data["game"].text(MAX_LINK_LENGTH)
    return Result(entrants, winner, data["ended"].text(19), game)


def _write_result(result: Result) -> dict[str, Json]:
    fields: dict[str, Json] = {
        "entrants": _write_entrants(result.entrants),
        "winner": result.winner,
        "ended": result.ended,
    }
    return fields | ({"game": result.game} if result.game else {})


def _read_preferences(data: Untrusted) -> Preferences:
    return Preferences(
        read_entrants(data["entrants"]),
        read_seats(data["remote"].default([])),
        data["chests"].integer(1, MAX_CHESTS),
        data["brisk"].flag(),
        data["hunt"].default(False).flag(),
        data["warnings"].default(True).flag(),
    )


def _write_preferences(chosen: Preferences) -> dict[str, Json]:
    entrants = _write_entrants(chosen.entrants)
    return {
        "entrants": entrants,
        "remote": chosen.remote,
        "chests": chosen.chests,
        "brisk": chosen.fast_bots,
        "hunt": chosen.hunt,
        "warnings": chosen.warnings,
    }


SESSIONS: Sessions[GameState, BoardEvent, SessionMeta] = Sessions(
    "maze.game",
    MazeRules(),
    read_meta=read_meta,
    write_meta=write_meta,
    migrations={1: game_from_v1},
    replace_question=lambda ours, _: "maze.replace" if at_stake(ours) else None,
    on_replace=lambda store, ours, _: shelve(store, ours),
    label="maze.stored.game",
)
SHELVED: Kind[MazeSession] = replace(
    SESSIONS.kind, name="maze.shelved", on_clash="both", label="maze.stored.shelved"
)
RESULTS = Results("maze.result", _read_result, _write_result, "maze.stored.results")
PREFERENCES = PreferenceRecord("maze.preferences", Preferences(), _read_preferences, _write_preferences)

KINDS = (SESSIONS.kind, SHELVED, RESULTS.kind, PREFERENCES.kind)
