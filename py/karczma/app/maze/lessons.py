"""The first game teaches itself: one short lesson at a time, each at the moment when it can be tried."""

from karczma.app.maze.records import Preferences
from karczma.maze.legality import powers, routes
from karczma.maze.position import Position


def lesson_for(view: Position, chosen: Preferences) -> str | None:
    """A lesson is learned once a move has been made under it."""
    if not chosen.teaching or view.player.bot or view.finder is not None or view.over:
        return None
    fresh = not view.acted and not view.walked
    affordable = view.player.energy >= min(view.figures.swap_cost, view.figures.rotate_cost)
    due = {
        "shift": fresh,
        "walk": bool(routes(view)),
        "end": not fresh and not routes(view),
        "energy": fresh and affordable,
        "power": bool(powers(view)),
        "traps": fresh,
    }
    return next((name for name, applies in due.items() if name not in chosen.learned and applies), None)
