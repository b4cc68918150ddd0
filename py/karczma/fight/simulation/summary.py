"""The simulation's result for other programs."""

from karczma.fight.simulation.running import simulate
from karczma.fight.state import Fight
from karczma.untrusted import Json
from karczma.work import finish


def summary(fight: Fight, games: int) -> dict[str, Json]:
    """All but `mean_rounds` are counts of games."""
    tally, present = finish(simulate(fight, games)), list(fight.present())
    return {
        "wins": tally.wins[: max(one.side for one in present) + 1],
        "draws": games - sum(tally.wins),
        "games": games,
        "mean_rounds": round(tally.mean_rounds, 2),
        "fighters": [
            {
                "name": one.fighter.name,
                "side": one.side,
                "fell": tally.fell[one.id],
                "died": tally.died[one.id],
            }
            for one in present
        ],
    }
