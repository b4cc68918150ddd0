"""What the hall says of the running game."""

from karczma.app.context import Context, Report
from karczma.app.maze.records import SESSIONS


def summary(context: Context) -> Report | None:
    sitting = SESSIONS.current(context)
    if sitting is None or sitting.state.position.over:
        return None
    position = sitting.state.position
    return Report("maze.hall", {"round": position.round, "count": len(position.players)})
