"""The first game teaches itself: one short lesson at a time, each at the moment when it can be tried."""

from karczma.app.maze.records import Preferences
from karczma.maze.legality import powers, routes
from karczma.maze.moves import BoardAction, Move, Walk
from karczma.maze.position import Position


def lesson_for(view: Position, chosen: Preferences) -> str | None:
    if not chosen.teaching or view.player.bot or view.finder is not None or view.over:
        return None
    fresh = not view.acted and not view.walked
    affordable = view.player.energy >= min(view.figures.swap_cost, view.figures.rotate_cost)
    due = {
        "walk": bool(routes(view)),
        "shift": fresh,
        "end": not fresh and not routes(view),
        "corridors": fresh,
        "power": bool(powers(view)),
        "energy": fresh and affordable,
    }
    return next((name for name, applies in due.items() if name not in chosen.learned and applies), None)


def is_learned(lesson: str, move: Move) -> bool:
    """The two that no game goes without stay until they are tried. The others are said once."""
    if lesson == "walk":
        return isinstance(move, Walk)
    return lesson != "shift" or isinstance(move, BoardAction)
