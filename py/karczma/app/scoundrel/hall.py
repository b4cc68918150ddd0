"""What the hall says of a running game or expedition: the one that was played last."""

from karczma.app.context import Context, Report
from karczma.app.scoundrel.expedition.records import EXPEDITIONS
from karczma.app.scoundrel.records import SESSIONS


def summary(context: Context) -> Report | None:
    running: dict[str, Report] = {}
    if (session := SESSIONS.current(context)) and (game := session.state).outcome == "playing":
        running[session.meta.played] = Report(
            "scoundrel.hall",
            {"difficulty": session.meta.difficulty, "room": game.room_number, "health": game.hero.health},
            "#/scoundrel",
        )
    if (expedition := EXPEDITIONS.current(context)) and (run := expedition.state).outcome == "playing":
        running[expedition.meta.played] = Report(
            "expedition.hall",
            {"hero": run.charter.hero, "depth": len(run.floors), "health": run.game.hero.health},
            "#/scoundrel/expedition",
        )
    return running[max(running)] if running else None
