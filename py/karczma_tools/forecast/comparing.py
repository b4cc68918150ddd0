"""One encounter, played both ways."""

from typing import NamedTuple

from karczma.fight.simulation.running import simulate
from karczma.fight.state import Fight
from karczma.fight.tactics import play_out
from karczma.work import finish


class Shares(NamedTuple):
    """In percent of the games."""

    wins: float
    # By id.
    fell: list[float]


def played_plainly(fight: Fight, games: int) -> Shares:
    wins, fell = 0, [0] * len(fight.participants)
    for game in range(games):
        *_, (ended, _) = play_out(fight._replace(seed=f"plain {game}"), counted_only=True)
        wins += ended.standing_sides() == {0}
        fell = [count + (not one.standing) for count, one in zip(fell, ended.participants, strict=True)]
    return Shares(100 * wins / games, [100 * count / games for count in fell])


def forecast(fight: Fight, games: int) -> Shares:
    tally = finish(simulate(fight, games))
    return Shares(100 * tally.wins[0] / games, [100 * count / games for count in tally.fell])
