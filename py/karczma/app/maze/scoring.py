"""Which finished games get a result. Each counts once, however often a save of it is played out."""

from contextlib import suppress
from typing import Literal, TypeAlias

from karczma.app.context import Context
from karczma.app.games.results import game_key
from karczma.app.links import MAX_LINK_LENGTH, bytes_to_link, link_to_bytes
from karczma.app.maze.records import RESULTS, Result, entrants_of
from karczma.app.maze.session import MazeSession, game_of
from karczma.app.store import Store
from karczma.errors import Refusal
from karczma.maze.game import Game
from karczma.maze.saves.packing import pack, unpack

Scoring: TypeAlias = Literal["counted", "repeated", "practice"]
ON_TABLE = "@"


def result_key(seed: int, game_id: str) -> str:
    return game_key(f"{seed:012x}", game_id)


def link_result_key(seed: int, match_id: int) -> str:
    """The same on both devices, so their backups add up to one game."""
    return result_key(seed, f"link{match_id:012x}")


def record_result(context: Context, session: MazeSession) -> None:
    position = session.state.position
    if position.over and scoring_of(context.store, session) == "counted":
        packed = bytes_to_link(pack(game_of(session), MAX_LINK_LENGTH * 3 // 4))
        result = Result(entrants_of(session), position.winner, context.now, packed)
        RESULTS.record(context.store, _key(session), result)


def scoring_of(store: Store, session: MazeSession) -> Scoring:
    meta = session.meta
    if meta.practice:
        return "practice"
    if meta.loaded_moves is None or not session.state.position.over or RESULTS.finished(store, _key(session)):
        return "counted"
    earlier = (
        RESULTS.finished(store, key) for key in RESULTS.ids_of_deal(store, f"{session.start.seed:012x}")
    )
    return "repeated" if any(result and _was_saved_from(result, session) for result in earlier) else "counted"


def review_key(store: Store, session: MazeSession) -> str | None:
    """A game without a result can be reviewed only while it is on the table."""
    if not (session.state.position.over and session.steps):
        return None
    result = RESULTS.finished(store, _key(session))
    return _key(session) if result and result.game else ON_TABLE + session.stamp


def recorded_game(result: Result) -> Game | None:
    with suppress(Refusal):
        return unpack(link_to_bytes(result.game)) if result.game else None
    return None


def _key(session: MazeSession) -> str:
    link, seed = session.meta.link, session.start.seed
    return link_result_key(seed, link.match_id) if link else result_key(seed, session.game_id)


def _was_saved_from(result: Result, session: MazeSession) -> bool:
    """The same players passed through the loaded position. Where no moves were kept, the players must do."""
    if result.entrants != entrants_of(session):
        return False
    finished = recorded_game(result)
    steps = session.steps[: session.meta.loaded_moves]
    loaded = steps[-1].state if steps else session.start
    return finished is None or loaded in map(finished.state_after, range(len(finished.moves) + 1))
