"""What the maze stores: the running game, those put aside, each result, and the players' choices."""

from dataclasses import dataclass, replace
from typing import Annotated, NamedTuple, TypedDict

from karczma.app.games.preferences import GamePreferences, PreferenceRecord
from karczma.app.games.results import Results
from karczma.app.games.sessions import Sessions
from karczma.app.links import MAX_LINK_LENGTH
from karczma.app.maze.board_views import BoardEvent
from karczma.app.maze.migrations import game_from_v1
from karczma.app.maze.rules import MazeRules
from karczma.app.maze.session import (
    MazeSession,
    Seats,
    SessionMeta,
    at_stake,
    read_meta,
    read_name,
    write_meta,
)
from karczma.app.store import Kind, Store, fingerprint
from karczma.maze.heroes.classes import HEROES
from karczma.maze.rules.state import GameState
from karczma.maze.settings import LEVELS, MAX_CHESTS, MAX_PLAYERS, MIN_PLAYERS
from karczma.shapes import Between, Checked, Coded, Limit, OneOf


class Entrant(TypedDict):
    name: Annotated[str, Coded(read_name, str)]
    hero: Annotated[str, OneOf(HEROES)]
    bot: Annotated[str | None, OneOf(LEVELS)]


Entrants = Annotated[tuple[Entrant, ...], Limit(MAX_PLAYERS, at_least=MIN_PLAYERS)]


class Result(NamedTuple):
    entrants: Entrants
    winner: Annotated[int | None, Between(0, MAX_PLAYERS - 1)]
    ended: Annotated[str, Limit(19)]
    # The packed game in Base64, left unread until it is reviewed. Release 1 kept none.
    game: Annotated[str | None, Limit(MAX_LINK_LENGTH)] = None


def _won_by_an_entrant(result: Result) -> Result:
    if (result.winner or 0) >= len(result.entrants):
        raise ValueError
    return result


@dataclass(frozen=True)
class Preferences(GamePreferences):
    entrants: Entrants = (
        Entrant(name="", hero="mage", bot=None),
        Entrant(name="", hero="warrior", bot="goose"),
    )
    # The seats played by link.
    remote: Seats = ()
    chests: Annotated[int, Between(1, MAX_CHESTS)] = 1
    # The bots move without pauses.
    brisk: bool = False
    hunt: bool = False
    # The cards say how near each player is, and the board warns of a rival's win.
    warnings: bool = True


def entrants_of(session: MazeSession) -> tuple[Entrant, ...]:
    seats = zip(session.meta.names, session.state.position.players, strict=False)
    return tuple(Entrant(name=name, hero=player.hero.name, bot=player.bot) for name, player in seats)


def shelf_ids(store: Store) -> list[str]:
    """Oldest first. Release 1 kept one game, under no id."""
    return [""] * (SHELVED.key() in store.texts) + store.ids(SHELVED)


def shelve(store: Store, leaving: MazeSession) -> None:
    """Keep a game that gives way. A plain undo would not do: it expires as soon as a bot moves."""
    ids, text = shelf_ids(store), SHELVED.text(leaving)
    if at_stake(leaving) and all(store.texts[SHELVED.key(item_id)] != text for item_id in ids):
        last = max((int(item_id[:6]) for item_id in ids if item_id[:6].isdecimal()), default=0)
        store.put(SHELVED, leaving, f"{last + 1:06d}-{fingerprint(text)}")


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
RESULTS: Results[Result] = Results(
    "maze.result", Annotated[Result, Checked(_won_by_an_entrant)], "maze.stored.results"
)
PREFERENCES = PreferenceRecord("maze.preferences", Preferences)

KINDS = (SESSIONS.kind, SHELVED, RESULTS.kind, PREFERENCES.kind)
