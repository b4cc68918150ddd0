"""Each move's chance to win, and the best one. The coach is handed `Knowledge`, never the deck."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import permutations
from math import log, tanh

from karczma.scoundrel.cards import Move
from karczma.scoundrel.coach.endgame import MOST_UNSEEN, Endgame, best_finishes
from karczma.scoundrel.game import Game, Knowledge
from karczma.scoundrel.model import AVOID, DungeonState, Model, gear_of, pile, step_of, with_weapon_on
from karczma.scoundrel.settings import DIFFICULTIES, Settings
from karczma.scoundrel.solver import Search

# Endgame positions to expand for one piece of advice, and for any one outcome of the room.
BUDGET, OUTCOME_BUDGET = 400, 150
# Once the cards are known, so many of the best outcomes start a beam of this width for the highest score.
SCORE_RIVALS, SCORE_WIDTH = 12, 15
# So many of the best outcomes are looked at a room further, if their log-odds are this near the first's.
RIVALS, NEAR = 4, 0.6
# The next rooms tried for each, and the weight of that second opinion.
NEXT_ROOMS, AHEAD_WEIGHT = 72, 0.8
# An estimate is never given as a certainty.
LEAST_ESTIMATE, MOST_ESTIMATE = 0.001, 0.999
# The network is a little gloomier than the coach's results. This correction of its log-odds keeps their order.
ODDS_SCALE, ODDS_SHIFT = 0.97, 0.18


@dataclass(frozen=True)
class Option:
    move: Move
    # Of winning after this move, playing on as the coach would.
    chance: float
    # Counted to the end of the game, not estimated.
    exact: bool
    # How the coach would finish the room, this move first, and where that leads. None if the hero cannot survive it.
    steps: bytes = b""
    end: tuple[DungeonState, int] | None = None
    # The health with which a certain win can end, at the least. 0 if that was not worked out.
    score: int = 0


@dataclass
class _Plan:
    """One end of the room, and the steps that lead to it, by the first of them."""

    state: DungeonState
    health: int
    lines: dict[int, bytes]
    odds: float = 0.0
    chance: float = 1.0
    exact: bool = True
    score: int = 0


def advise(knowledge: Knowledge, closer_look: Move | None = None) -> Search[list[Option]]:
    """Every legal move of a running game, the best first. A closer look has a budget of its own."""
    coach = _Coach(knowledge)
    if _gains_by_looking_ahead(knowledge.settings):
        yield from coach.look_ahead()
    coach.play_for_score()
    yield from coach.count(set(coach.moves))
    if closer_look:
        yield from coach.count({step_of(closer_look)})
    return coach.options()


def best_option(knowledge: Knowledge, *, look_ahead: bool | None = None) -> Option:
    """The first of `advise`, found sooner: it stops counting at the first certain win.

    `look_ahead` overrules the coach's own choice, so that the two ways can be compared.
    """
    coach = _Coach(knowledge)
    if look_ahead is None:
        look_ahead = _gains_by_looking_ahead(knowledge.settings)
    for _ in coach.look_ahead() if look_ahead else ():
        pass
    coach.play_for_score()
    for _ in coach.count(set(coach.moves)):
        if any(plan.chance == 1 for plan in coach.plans):
            break
    return coach.options()[0]


def autoplay(game: Game, *, look_ahead: bool | None = None) -> Iterator[tuple[Game, Option]]:
    """The coach plays to the end: each position, and its choice there."""
    game = with_weapon_on(game)
    while game.outcome == "playing":
        best = best_option(game.knowledge(), look_ahead=look_ahead)
        yield game, best
        game = game.play(best.move)


def _gains_by_looking_ahead(settings: Settings) -> bool:
    """On Normal it wins less than one more game in a hundred, for several times the work."""
    return settings == DIFFICULTIES["hard"]


def buried_after(knowledge: Knowledge, state: DungeonState) -> bytes:
    """An end that carries no card is the room avoided."""
    return pile(knowledge.buried if state[0] else knowledge.buried + knowledge.room)


def _estimate(odds: float) -> float:
    return min(MOST_ESTIMATE, max(LEAST_ESTIMATE, 0.5 + 0.5 * tanh((ODDS_SCALE * odds + ODDS_SHIFT) / 2)))


def _log_odds(chance: float) -> float:
    return log(max(chance, 1e-6) / max(1 - chance, 1e-6))


class _Coach:
    def __init__(self, knowledge: Knowledge) -> None:
        self._known = knowledge = replace(knowledge, hero=knowledge.hero._replace(weapon_on=True))
        self._model = Model(knowledge.settings)
        self._endgame = Endgame(self._model)
        # Twin monsters, a club and a spade, are one step.
        self.moves: dict[int, list[Move]] = {AVOID: ["avoid"]} if knowledge.can_avoid else {}
        for card in knowledge.room:
            for move in card.moves(knowledge.hero, knowledge.settings):
                self.moves.setdefault(step_of(move), []).append(move)
        self.plans = self._rated_plans()

    def _rated_plans(self) -> list[_Plan]:
        """Every end of the room that the hero survives, in the order of the network's liking."""
        from karczma.scoundrel.coach.judge import log_odds

        known = self._known
        ends: dict[tuple[DungeonState, int], dict[int, bytes]] = {}
        for state, health, steps in self._model.first_outcomes(known):
            ends.setdefault((state, health), {})[steps[0]] = steps
        if known.can_avoid:
            ends[(b"", *gear_of(known)), known.hero.health] = {AVOID: bytes((AVOID,))}
        plans = [_Plan(*end, lines) for end, lines in ends.items()]
        if known.to_face == len(known.room) or not plans:
            for plan in plans:
                plan.score = plan.health
            return sorted(plans, key=lambda plan: -plan.health)
        for odds, plan in zip(log_odds(known, list(ends)), plans, strict=True):
            plan.odds, plan.chance, plan.exact = odds, _estimate(odds), False
        return sorted(plans, key=lambda plan: -plan.odds)

    def look_ahead(self) -> Iterator[float]:
        """Rate the leading plans again by the rooms that may follow. Their mean stays as it was."""
        from karczma.scoundrel.coach.lookahead import chance_ahead

        known = self._known
        rivals = [plan for plan in self.plans[:RIVALS] if self.plans[0].odds - plan.odds <= NEAR]
        if len(rivals) < 2 or len(known.unseen) <= MOST_UNSEEN:
            return
        gains, unseen = [], pile(known.unseen)
        for plan in rivals:
            buried = buried_after(known, plan.state)
            ahead = chance_ahead(plan.state, plan.health, known.settings.health, unseen, buried, NEXT_ROOMS)
            gains.append(_log_odds(ahead) - plan.odds)
            yield len(gains) / len(rivals)
        for plan, gain in zip(rivals, gains, strict=True):
            plan.odds += AHEAD_WEIGHT * (gain - sum(gains) / len(gains))
            plan.chance = _estimate(plan.odds)
        self.plans.sort(key=lambda plan: -plan.odds)

    def play_for_score(self) -> None:
        """In an endgame, put first the plan that wins with most health, whichever way the unseen cards lie."""
        known, rivals = self._known, self.plans[:SCORE_RIVALS]
        if len(known.unseen) > MOST_UNSEEN or known.to_face == len(known.room):
            return
        finishes, orders = [], sorted(set(permutations(pile(known.unseen))))
        for order in orders:
            starts = []
            for plan in rivals:
                carried, weapon, reach = plan.state
                cards = carried + bytes(order) + buried_after(known, plan.state)
                starts.append(((cards, weapon, reach), plan.health, bool(carried)))
            finishes.append(best_finishes(self._model, starts, SCORE_WIDTH // len(orders)))
            if not set.intersection(*map(set, finishes)):
                return
        for number, plan in enumerate(rivals):
            if score := min(found.get(number, 0) for found in finishes):
                plan.chance, plan.exact, plan.score = 1.0, True, score
        self.plans.sort(key=lambda plan: -plan.score)

    def count(self, steps: set[int]) -> Iterator[float]:
        """In an endgame, replace these steps' estimates by exact chances, the most hopeful first."""
        known, endgame = self._known, self._endgame
        if len(known.unseen) > MOST_UNSEEN:
            return
        limit, unseen = endgame.expanded + BUDGET, pile(known.unseen)
        for plan in self.plans:
            if not plan.exact and plan.lines.keys() & steps:
                budget = min(OUTCOME_BUDGET, limit - endgame.expanded)
                chance = endgame.chance(
                    plan.state, plan.health, unseen, buried_after(known, plan.state), budget
                )
                if chance is not None:
                    plan.chance, plan.exact = chance, True
                yield 1 - (limit - endgame.expanded) / BUDGET
            if plan.chance == 1:
                steps = steps - plan.lines.keys()

    def options(self) -> list[Option]:
        ranked = sorted(self.plans, key=lambda plan: -plan.chance)
        entries = []
        for step, moves in self.moves.items():
            own = [plan for plan in ranked if step in plan.lines]
            # Among steps to the same end, or where all are hopeless, the gentlest goes first.
            rank = (ranked.index(own[0]) if own else len(ranked), -self._health_after(moves[0]))
            entries += [(rank, _option(move, own)) for move in moves]
        return [option for _, option in sorted(entries, key=lambda entry: entry[0])]

    def _health_after(self, move: Move) -> int:
        return self._known.hero.after(move, self._known.settings).health


def _option(move: Move, plans: list[_Plan]) -> Option:
    if not plans:
        return Option(move, 0.0, exact=True)
    best = plans[0]
    exact = best.chance == 1 or all(plan.exact for plan in plans)
    return Option(move, best.chance, exact, best.lines[step_of(move)], (best.state, best.health), best.score)
