"""How deadly is it? Importing this needs numpy."""

from collections.abc import Generator
from typing import Annotated, TypedDict

from karczma.app.context import Context, Job, operation
from karczma.app.fight.game import running
from karczma.app.fight.names import fighter_names
from karczma.app.fight.simulation.foes import FitBy, Foes, party_side
from karczma.fight.play import play
from karczma.fight.simulation import fitting
from karczma.fight.simulation.running import simulate
from karczma.fight.state import Fight, Participant
from karczma.shapes import Between

GAMES = 2000


class FighterRisk(TypedDict):
    id: int
    name: str
    fell: int
    died: int


class Forecast(TypedDict):
    """The figures are counts of games."""

    games: int
    party: int
    verdict: fitting.Verdict
    # Each standing side with its wins.
    wins: list[tuple[int, int]]
    draws: int
    # The rounds by which a half and nine tenths of the games are over.
    rounds: tuple[int, int]
    risks: list[FighterRisk]
    # The names of those whom no foe has a weapon to harm.
    immune: list[str]
    fittable: list[FitBy]


class Proposal(TypedDict):
    by: FitBy
    before: int
    after: int
    wins: int
    games: int
    # It earns the verdict that was asked for.
    reached: bool


@operation
def forecast(
    context: Context, stamp: str, games: Annotated[int, Between(1, 100_000)] = GAMES
) -> Job[Forecast]:
    """The risks are the players', or with no players those of the first side."""
    fight = running(context, stamp).state
    tally = yield from simulate(fight, games)
    side, names, present = party_side(fight), fighter_names(fight), list(fight.present())
    watched = [one for one in present if one.player] or [one for one in present if one.side == side]
    ways: tuple[FitBy, ...] = ("number", "level")
    return {
        "games": games,
        "party": side,
        "verdict": fitting.verdict(tally.wins[side] / games),
        "wins": [(number, tally.wins[number]) for number in sorted(fight.standing_sides())],
        "draws": games - sum(tally.wins),
        "rounds": (tally.round_reached_by(0.5), tally.round_reached_by(0.9)),
        "risks": [
            {"id": one.id, "name": names[one.id], "fell": tally.fell[one.id], "died": tally.died[one.id]}
            for one in watched
        ],
        "immune": sorted({one.fighter.name for one in present if one.standing and _is_proof(fight, one)}),
        "fittable": [by for by in ways if Foes(context, fight, by).members],
    }


def _is_proof(fight: Fight, one: Participant) -> bool:
    attacks = (attack for foe in fight.foes_of(one) for attack in foe.fighter.attacks)
    return not any(
        one.fighter.wards.share_taken(attack.edge, kind) for attack in attacks for kind in attack.damage
    )


@operation
def propose(context: Context, stamp: str, difficulty: fitting.Difficulty, by: FitBy) -> Job[Proposal]:
    """Changes nothing. Its chance is the one that a forecast will give once the change is made."""
    fight = running(context, stamp).state._replace(ended=False)
    foes, side = Foes(context, fight, by), party_side(fight)

    def chance_at(amount: int, games: int = fitting.TRIAL_GAMES) -> Generator[float, None, float]:
        changed = fight
        for move in foes.moves_to(amount):
            changed = play(changed, move).fight
            yield 0.0
        return (yield from fitting.winning_chance(changed, side, games))

    amount = yield from fitting.fit(chance_at, foes.amounts, foes.amount, fitting.AIMS[difficulty])
    chance = yield from fitting.as_later_trial(chance_at(amount, GAMES), 8)
    return {
        "by": by,
        "before": foes.amount,
        "after": amount,
        "wins": round(chance * GAMES),
        "games": GAMES,
        "reached": fitting.verdict(chance) == difficulty,
    }
