"""A finished game, judged twice: by the coach on what the player knew, by the solver with hindsight."""

from dataclasses import dataclass

from karczma.scoundrel.cards import Move
from karczma.scoundrel.coach.advice import Option, advise
from karczma.scoundrel.game import Game
from karczma.scoundrel.solver import Search, Solver
from karczma.work import within

# A smaller loss is within the coach's own error.
LEAST_MISTAKE = 0.03
MOST_MISTAKES = 3
# Positions for the solver to expand in a whole game, at most at one turn, and at least at each.
BUDGET, TURN_BUDGET, LEAST_TURN_BUDGET = 16_000, 8_000, 100
# The share of a review's work that rating the turns takes.
COACH_SHARE = 0.7


@dataclass(frozen=True)
class Turn:
    """One move of the game; `number` counts the moves before it."""

    number: int
    position: Game
    played: Option
    # The best first.
    options: tuple[Option, ...]

    @property
    def best(self) -> Option:
        return self.options[0]

    @property
    def cost(self) -> float:
        return self.best.chance - self.played.chance

    @property
    def is_mistake(self) -> bool:
        return self.cost >= LEAST_MISTAKE


@dataclass(frozen=True)
class Hindsight:
    """The last turn at which a win was found, if any. `proven` says that the rest were searched in full."""

    turn: Turn | None
    line: tuple[Move, ...]
    proven: bool


@dataclass(frozen=True)
class Review:
    turns: tuple[Turn, ...]
    # Only for a lost game.
    hindsight: Hindsight | None

    @property
    def mistakes(self) -> list[Turn]:
        """The costliest first."""
        mistakes = (turn for turn in self.turns if turn.is_mistake)
        return sorted(mistakes, key=lambda turn: -turn.cost)[:MOST_MISTAKES]


def rate_turns(game: Game) -> Search[tuple[Turn, ...]]:
    turns, count = [], len(game.history)
    for number, (position, move) in enumerate(zip(game.positions(), game.history, strict=False)):
        start, end = number / count, (number + 1) / count
        options = yield from within(advise(position.knowledge(), closer_look=move), start, start)
        turns.append(
            Turn(number, position, next(each for each in options if each.move == move), tuple(options))
        )
        yield end
    return tuple(turns)


def review(game: Game, rated: tuple[Turn, ...] | None = None) -> Search[Review]:
    """`rated` saves the work of `rate_turns`, if that has been done."""
    turns = rated or (yield from within(rate_turns(game), 0, COACH_SHARE))
    if game.outcome != "lost":
        return Review(turns, None)
    return Review(turns, (yield from within(_look_back(game, turns), COACH_SHARE, 1)))


def _look_back(game: Game, turns: tuple[Turn, ...]) -> Search[Hindsight]:
    solver, proven = Solver(game.settings), True
    for turn in reversed(turns):
        budget = max(LEAST_TURN_BUDGET, min(TURN_BUDGET, BUDGET - solver.expanded))
        start, end = (min(1, spent / BUDGET) for spent in (solver.expanded, solver.expanded + budget))
        verdict = yield from within(solver.solve(turn.position, budget), start, end)
        if verdict.winnable:
            return Hindsight(turn, verdict.moves, proven)
        # A lost position leads only to lost ones, so the earliest verdict speaks for all after it.
        proven = verdict.winnable is False
    return Hindsight(None, (), proven)
