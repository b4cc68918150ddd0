"""Wins that a person passed over in a game. Each is kept, and comes back as a puzzle."""

from functools import partial
from typing import Annotated, NamedTuple

from karczma.app.context import Context
from karczma.app.maze.puzzles.records import PUZZLE
from karczma.app.maze.rules import MazeRules
from karczma.app.maze.session import MazeSession
from karczma.app.store import Kind, Store, fingerprint
from karczma.maze.board.grid import SHAPES
from karczma.maze.board.tiles import Plain
from karczma.maze.puzzles.duel import Duel
from karczma.maze.rules.state import GameState
from karczma.shapes import Coded, Limit, read, write

MISSED_PREFIX = "missed-"
MOST_MISSED = 20


class MissedWin(NamedTuple):
    # As its player saw it at the start of the turn.
    state: Annotated[GameState, Coded(MazeRules().read_start, MazeRules().write_start)]
    when: Annotated[str, Limit(19)]


MISSED: Kind[MissedWin] = Kind(
    "maze.missed",
    partial(read, MissedWin),
    partial(write, MissedWin),
    on_clash="keep",
    label="maze.stored.missed",
)


def keep_missed_win(context: Context, session: MazeSession) -> None:
    """Call it as a person ends a turn. One that a trap cut short was bad luck, and no miss."""
    from karczma.maze.bots.threats import can_win  # The hall has no need of the search.

    state = session.start
    for step in reversed(session.steps):
        kinds = {event["type"] for event in step.events}
        if "trap" in kinds:
            return
        if "turn" in kinds:
            state = step.state
            break
    view = state.view()
    if view.over or not can_win(view):
        return
    missed = MissedWin(state._replace(position=view), context.now)
    name = fingerprint(str(MazeRules().write_start(missed.state)))
    context.store.put_away(MISSED, missed, f"{state.seed:012x}-{name}")
    for oldest in latest_first(context.store)[MOST_MISSED:]:
        context.store.delete(MISSED, oldest)
        context.store.delete(PUZZLE, MISSED_PREFIX + oldest)


def missed_ids(store: Store, seed: int) -> list[str]:
    return [item_id for item_id in store.ids(MISSED) if item_id.startswith(f"{seed:012x}")]


def latest_first(store: Store) -> list[str]:
    kept = store.all(MISSED)
    return sorted(kept, key=lambda item_id: kept[item_id].when, reverse=True)


def missed_puzzle(store: Store, puzzle_id: str) -> Duel | None:
    missed = store.get(MISSED, puzzle_id.removeprefix(MISSED_PREFIX))
    if missed is None:
        return None
    start = missed.state.position.copy()
    start.chests_to_win, start.incoming = 1, (Plain(0, SHAPES[0]),)
    for player in start.players:
        player.bot, player.chests = None, 0
    return Duel(puzzle_id, "missed", start)
