"""Questions about the running game that change nothing: previews, refusals and the hint."""

from typing import Annotated

from karczma.app.context import Context, Job, operation
from karczma.app.maze.previews import PreviewView, approach_view, hint_view, preview_view
from karczma.app.maze.records import SESSIONS
from karczma.maze.board.grid import CELLS
from karczma.maze.bots import plan
from karczma.maze.bots.threats import reason_for
from karczma.maze.moves import MAX_MOVE_LENGTH, EndTurn, parse_move
from karczma.maze.rules.legality import check
from karczma.shapes import Between, Limit
from karczma.work import within


@operation
def preview(context: Context, stamp: str, move: Annotated[str, Limit(MAX_MOVE_LENGTH)]) -> PreviewView:
    return preview_view(SESSIONS.stamped(context, stamp).state.view(), parse_move(move))


@operation
def approach(context: Context, stamp: str, cell: Annotated[int, Between(0, CELLS - 1)]) -> PreviewView:
    return approach_view(SESSIONS.stamped(context, stamp).state.view(), cell)


@operation
def hint(context: Context, stamp: str) -> Job[PreviewView]:
    """The hard bot's next move, with the rest of the turn that it has in mind, and why."""
    state = SESSIONS.stamped(context, stamp).state
    view = state.view()
    check(view, EndTurn())
    moves = yield from within(plan(state, "hard"), 0, 1)
    why, seat, gain = reason_for(view, moves)
    return {**hint_view(view, moves), "reason": {"why": why, "seat": seat, "gain": gain}}
