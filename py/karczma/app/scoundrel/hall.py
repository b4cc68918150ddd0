"""What the hall says of a running game."""

from karczma.app.context import Context, Report
from karczma.app.scoundrel.records import SESSIONS


def summary(context: Context) -> Report | None:
    sitting = SESSIONS.current(context)
    if sitting is None or sitting.state.outcome != "playing":
        return None
    game, level = sitting.state, sitting.notes.difficulty
    return Report(
        "scoundrel.hall",
        {"difficulty": level, "room": game.room_number, "health": game.hero.health},
        "#/scoundrel",
    )
