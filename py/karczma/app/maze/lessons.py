"""The first game teaches itself: one short lesson at a time, each at the moment when it can be tried."""

from karczma.app.context import Context
from karczma.app.games.lessons import Lessons
from karczma.app.maze.board_views import BoardView, TurnTool, board_view
from karczma.app.maze.records import PREFERENCES, Preferences
from karczma.maze.moves import BoardAction, Move, Walk
from karczma.maze.rules.position import Position


def _may_use(board: BoardView, tool: TurnTool) -> bool:
    return board["options"] is not None and board["options"]["disabledReason"][tool] is None


def _in_reach(board: BoardView) -> set[int]:
    return {route["cell"] for route in board["options"]["routes"]} if board["options"] else set()


LESSONS: Lessons[Preferences, BoardView] = Lessons(
    PREFERENCES,
    lambda board: board["options"] is not None,
    {
        "threat": lambda board: bool(board["outlook"] and board["outlook"]["threats"]),
        "walk": lambda board: bool(_in_reach(board)),
        "omens": lambda board: not _in_reach(board).isdisjoint(board["suspects"]),
        "shift": lambda board: _may_use(board, "shift"),
        "end": lambda board: not _may_use(board, "shift") and not _in_reach(board),
        "corridors": lambda board: _may_use(board, "shift"),
        "power": lambda board: _may_use(board, "power"),
        "energy": lambda board: _may_use(board, "swap") or _may_use(board, "rotate"),
    },
)


def lesson_due(context: Context, view: Position) -> str | None:
    return LESSONS.due(context.store, board_view(view, warnings=PREFERENCES.get(context.store).warnings))


def is_learned(lesson: str, move: Move) -> bool:
    """The two that no game goes without stay until they are tried. The others are said once."""
    if lesson == "walk":
        return isinstance(move, Walk)
    return lesson != "shift" or isinstance(move, BoardAction)
