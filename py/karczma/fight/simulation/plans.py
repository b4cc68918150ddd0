"""The order of a round. A fighter's own turns need no dice, so the plain rules plan them, once for all the games
in which that fighter begins the round alike.
"""

from collections import Counter
from collections.abc import Hashable, Iterator
from typing import Literal, NamedTuple, TypeAlias

import numpy as np

from karczma.fight import order, tactics
from karczma.fight.moves import ACTION_DELAYS
from karczma.fight.simulation.draws import Numbers, places
from karczma.fight.simulation.games import Games
from karczma.fight.simulation.guises import Change
from karczma.fight.simulation.moving import GAPS, nearness
from karczma.fight.state import Fight, Participant

# The effects that a fighter's turns follow from.
TIMING = ("speed", "delay", "attacks", "idle", "disarmed")
# A plan followed in under this share of a fighter's games borrows the moments of a more usual one.
RARE = 1 / 10

Kind: TypeAlias = Literal["blow", "spell", "run", "draw"]


class Act(NamedTuple):
    moment: int
    kind: Kind
    attack: int
    # How many acts of its plan come before it, and whether they have yet to strike in this round.
    nth: int
    is_first: bool


class Plan(NamedTuple):
    number: int
    acts: list[Act]
    # The fighter before each act and after the last, and the number of the state in which they end the round.
    stages: list[Participant]
    end: int


class Step(NamedTuple):
    who: int
    act: Act
    rank: tuple[int, ...]
    # Each plan that has it, with the games that follow that plan.
    followers: list[tuple[Plan, Numbers]]


class Planner:
    """A state is all of a fighter that their next round's turns follow from."""

    def __init__(self, fight: Fight) -> None:
        self._fight = fight
        self.all: list[Plan] = []
        self._states: list[Participant] = []
        self._numbers: dict[Hashable, int] = {}
        self._timings: dict[Hashable, int] = {}
        self._plans: dict[Hashable, Plan] = {}

    def state(self, one: Participant) -> int:
        key = one.id, one.left, one.pace, one.held, one.used, one.struck, one.limbs, one.ready, one.casting
        if key not in self._numbers:
            self._numbers[key] = len(self._states)
            self._states.append(one)
        return self._numbers[key]

    def plans(self, games: Games, states: Numbers, cells: Numbers) -> Iterator[tuple[Plan, Numbers]]:
        """For this round, each with its cells: the most usual first."""
        timings, near = games.figure(cells, "timing", self._timing), nearness(games, cells)
        keys = ((states[cells] * len(self._timings) + timings) * len(GAPS) + near) * 2 + games.standing[cells]
        by_key = np.argsort(keys.astype(np.min_scalar_type(keys.max())), kind="stable")
        starts = [0, *(places(np.diff(keys[by_key]) != 0) + 1).tolist()]
        spans = sorted(
            zip(starts, [*starts[1:], len(cells)], strict=True), key=lambda span: span[0] - span[1]
        )
        is_first = games.round == self._fight.round
        for start, end in spans:
            at = by_key[start]
            state, gap, is_down = int(states[cells[at]]), GAPS[near[at]], not games.standing[cells[at]]
            key = state, int(timings[at]), gap, is_down, is_first
            if key not in self._plans:
                guise = games.guises.all[games.guise[cells[at]]]
                effects = tuple(effect for effect in guise.effects if effect.target in TIMING)
                one = self._states[state]._replace(
                    wounds=is_down * guise.fighter.life, effects=effects, gap=gap
                )
                one = one._replace(casting=guise.casting and one.casting)
                begun = one if is_first else order.in_next_round(order.paced(one))
                self._plans[key] = self._plan(begun, self._fight.moment if is_first else None)
            yield self._plans[key], cells[by_key[start:end]]

    def changed(self, plan: Plan, stage: int, now: int, key: Hashable, change: Change) -> Plan:
        """For the rest of the round, after something that the plan did not foresee."""
        key = "changed", plan.number, stage, now, key
        if key not in self._plans:
            self._plans[key] = self._plan(change(plan.stages[stage]), now)
        return self._plans[key]

    def _plan(self, begun: Participant, now: int | None) -> Plan:
        """Whoever is held or down is planned for as if they were not, in case that changes in mid-round."""
        one = begun._replace(
            wounds=0, effects=tuple(effect for effect in begun.effects if effect.target != "idle")
        )
        acts: list[Act] = []
        stages = [one]
        while turn := order.next_turn(one, now):
            now = turn.moment
            draws = turn.attack is not None and tactics.takes_side_arm(self._fight, one, turn.attack)
            acts.append(Act(now, "draw" if draws else turn.kind, turn.attack or 0, len(acts), not one.struck))
            one = _with_side_arm(one) if draws else order.after_turn(one, turn)
            stages.append(one)
        self.all.append(Plan(len(self.all), acts, stages, self.state(one)))
        return self.all[-1]

    def _timing(self, guise: Participant) -> int:
        key = frozenset(effect for effect in guise.effects if effect.target in TIMING), guise.casting is None
        return self._timings.setdefault(key, len(self._timings))


def _with_side_arm(one: Participant) -> Participant:
    drawn = 0 if one.fighter.attacks[0].natural else order.SEGMENT * ACTION_DELAYS["draw"]
    return order.holding(one._replace(left=min(one.left, one.speed) - drawn), 0)


def steps(plans: list[tuple[Plan, Numbers]]) -> list[Step]:
    """`plans` come with their games, the most usual first."""
    totals: Counter[int] = Counter()
    for plan, games in plans:
        totals[plan.stages[0].id] += len(games)
    found: dict[Hashable, Step] = {}
    usual: dict[Hashable, Step] = {}
    for plan, games in plans:
        one = plan.stages[0]
        for act in plan.acts:
            like = one.id, act[1:]
            if (step := usual.get(like) if len(games) < RARE * totals[one.id] else None) is None:
                step = found.setdefault(
                    (one.id, act), Step(one.id, act, (*order.rank(one, act.moment), act.nth), [])
                )
                usual.setdefault(like, step)
            step.followers.append((plan, games))
    return list(found.values())
