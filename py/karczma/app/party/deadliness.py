"""How deadly a prepared encounter is for the party as it now is. Importing this needs numpy."""

from typing import TypedDict

from karczma.app.context import Context, Job, operation
from karczma.app.fight.persons import entrant
from karczma.app.party.encounters import load_encounter, sides_of
from karczma.app.party.records import Id
from karczma.errors import Refusal
from karczma.fight.play import draw_up
from karczma.fight.simulation import fitting
from karczma.fight.simulation.running import simulate

GAMES = 500


class Deadliness(TypedDict):
    verdict: fitting.Verdict
    # Of the fights: the share that the party wins, and how many of its people die in one.
    wins: float
    deaths: float


class _Judged(dict[str, tuple[object, Deadliness]]):
    """By encounter: the field as it was last judged, and the judgement."""


@operation
def judge(context: Context, encounter: Id) -> Job[Deadliness | None]:
    """None for one that cannot be fought. Who is surprised is rolled at the start, and is not counted."""
    judged = context.remembered(_Judged)
    try:
        heroes, allies, foes = sides_of(context, encounter)
        ours, theirs = ([entrant(context, one) for one in side] for side in ((*heroes, *allies), foes))
        field = ours, theirs, load_encounter(context, encounter).metres
        if encounter not in judged or judged[encounter][0] != field:
            tally = yield from simulate(draw_up(encounter, field[:2], field[2]), GAMES)
            wins, deaths = tally.wins[0] / GAMES, sum(tally.died[: len(heroes)]) / GAMES
            judged[encounter] = field, {"verdict": fitting.verdict(wins), "wins": wins, "deaths": deaths}
    except Refusal:
        return None
    return judged[encounter][1]
