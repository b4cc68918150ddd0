"""What the hall says of the running game."""

from karczma.app.context import Context, Report
from karczma.app.maze.records import SESSIONS
from karczma.app.maze.session import has_turn_to_send, is_remote_turn


def summary(context: Context) -> Report | None:
    session = SESSIONS.current(context)
    if session and has_turn_to_send(session):
        return Report("maze.hall.unsent")
    if session is None or session.state.position.over:
        return None
    position = session.state.position
    key = "maze.hall.waiting" if is_remote_turn(session) else "maze.hall"
    return Report(key, {"round": position.board_round, "count": len(position.players)})
