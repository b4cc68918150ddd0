"""The solver sees the deck: it gives a winning line, a proof that there is none, or runs out of budget."""

from collections.abc import Generator, Sequence
from dataclasses import dataclass
from heapq import nlargest
from typing import TypeAlias, TypeVar

from karczma.dice.chance import MAX_SEED_LENGTH
from karczma.scoundrel.cards import Move, shuffled_deck
from karczma.scoundrel.game import Game
from karczma.scoundrel.model import (
    AVOID,
    DungeonState,
    Model,
    RoomOutcome,
    gear_of,
    moves_of,
    pile,
    promise,
    with_weapon_on,
)
from karczma.scoundrel.settings import Settings
from karczma.work import within

Found = TypeVar("Found")
# Yields its progress, 0 to 1, every millisecond or so, and can be dropped at any of them.
Search: TypeAlias = Generator[float, None, Found]

# Budgets count the positions expanded, so that an answer never depends on the machine.
BUDGET = 60_000
DEAL_BUDGET = 3_000
SCORE_BUDGET = 6_000
MAX_DEALS = 50
FIRST_WIDTH, WIDENING = 4, 5


@dataclass(frozen=True)
class Verdict:
    """`winnable` is None when the budget ended first, and False only after a complete search."""

    winnable: bool | None
    moves: tuple[Move, ...] = ()


@dataclass(frozen=True)
class BestScore:
    """The best win that was found, if any. `proven` says that no better one exists."""

    score: int | None
    moves: tuple[Move, ...]
    proven: bool


class Solver:
    """A beam search over rooms, widened until it wins or is wide enough to hold every position.

    What it proves lost stays known, which makes the earlier positions of the same game cheap.
    """

    def __init__(self, settings: Settings) -> None:
        self.expanded = 0
        self._model = Model(settings)
        # The most health with which each state is known to be lost.
        self._lost: dict[DungeonState, int] = {}

    def solve(self, game: Game, budget: int = BUDGET) -> Search[Verdict]:
        if game.outcome != "playing":
            return Verdict(game.outcome == "won")
        openings, begun, width = self._openings(game), self.expanded, FIRST_WIDTH
        while True:
            outcomes, complete, seen = openings, True, []
            while outcomes:
                if not outcomes[0][0][0]:
                    return Verdict(True, moves_of(game, max(outcomes, key=lambda outcome: outcome[1])[2]))
                if len(outcomes) > width:
                    outcomes, complete = nlargest(width, outcomes, key=promise), False
                seen.append(outcomes)
                reached: dict[DungeonState, RoomOutcome] = {}
                for outcome in outcomes:
                    if self.expanded - begun >= budget:
                        return Verdict(None)
                    self._expand(outcome, reached)
                    yield (self.expanded - begun) / budget
                outcomes = list(reached.values())
            if complete:
                for state, health, _ in (outcome for level in seen for outcome in level):
                    self._lost[state] = max(health, self._lost.get(state, 0))
                return Verdict(False)
            width *= WIDENING

    def best_score(self, game: Game, budget: int = SCORE_BUDGET) -> Search[BestScore]:
        """As `solve`, but it goes on widening after a win, for one with more health."""
        openings, width, health, line = self._openings(game), FIRST_WIDTH, 0, b""
        proven = False
        while not proven:
            outcomes, complete = openings, True
            while outcomes and outcomes[0][0][0] and self.expanded < budget:
                if len(outcomes) > width:
                    outcomes, complete = nlargest(width, outcomes, key=promise), False
                reached: dict[DungeonState, RoomOutcome] = {}
                for outcome in outcomes:
                    self._expand(outcome, reached)
                    yield min(1, self.expanded / budget)
                outcomes = list(reached.values())
            if outcomes and outcomes[0][0][0]:
                break
            health, line = max([(health, line), *((left, steps) for _, left, steps in outcomes)])
            proven, width = complete or health == game.settings.health, width * WIDENING
        if not line:
            return BestScore(None, (), proven)
        moves = moves_of(game, line)
        # The search knows nothing of the potion bonus.
        return BestScore(game.play_all(moves).score, moves, proven and not game.settings.potion_bonus)

    def _openings(self, game: Game) -> list[RoomOutcome]:
        dungeon, knowledge = pile(game.dungeon), game.knowledge()
        outcomes = [
            ((carried + dungeon, weapon, reach), health, steps)
            for (carried, weapon, reach), health, steps in self._model.first_outcomes(knowledge)
        ]
        if game.can_avoid:
            fled = (dungeon + pile(game.room), *gear_of(knowledge))
            for state, health, steps in self._model.onward(fled, game.hero.health, may_avoid=False):
                outcomes.append((state, health, bytes((AVOID,)) + steps))
        return list(
            {outcome[0]: outcome for outcome in sorted(outcomes, key=lambda outcome: outcome[1])}.values()
        )

    def _expand(self, outcome: RoomOutcome, reached: dict[DungeonState, RoomOutcome]) -> None:
        self.expanded += 1
        for state, health, steps in self._model.onward(outcome[0], outcome[1]):
            rival = reached.get(state)
            if health > (rival[1] if rival else self._lost.get(state, 0)):
                reached[state] = (state, health, outcome[2] + steps)


def solve(game: Game, budget: int = BUDGET) -> Search[Verdict]:
    """
    >>> from karczma.work import finish
    >>> finish(solve(Game.deal(shuffled_deck(Settings(), "karczma")))).winnable
    True
    """
    return Solver(game.settings).solve(game, budget)


def sure_line(game: Game, preferred: Sequence[Move]) -> Search[tuple[Move, ...]]:
    """A line that wins, which begins with the preferred moves if they will do. Empty if none is found."""
    solver = Solver(game.settings)
    verdict = yield from within(solver.solve(with_weapon_on(game).play_all(preferred), DEAL_BUDGET), 0, 0.1)
    if verdict.winnable:
        return (*preferred, *verdict.moves)
    return (yield from within(solver.solve(game), 0.1, 1)).moves


def winnable_seed(settings: Settings, seed: str) -> Search[str | None]:
    """The first of `seed`, `seed-2`, `seed-3`… whose deal the solver wins, or None after `MAX_DEALS`."""
    for tried in range(MAX_DEALS):
        candidate = f"{seed[: MAX_SEED_LENGTH - 3]}-{tried + 1}" if tried else seed
        search = solve(Game.deal(shuffled_deck(settings, candidate), settings), DEAL_BUDGET)
        verdict = yield from within(search, tried / MAX_DEALS, (tried + 1) / MAX_DEALS)
        if verdict.winnable:
            return candidate
    return None
