"""Measures the coach and the solver: `python -m karczma_tools.scoundrel.evaluation --help`.

The deals are named by seeds of the game's own shuffle. Training shuffles with numpy, and never saw them.
"""

import argparse
from collections import Counter
from collections.abc import Callable, Iterator
from statistics import fmean, median

from karczma.dice.chance import Chance
from karczma.scoundrel.cards import Move, shuffled_deck
from karczma.scoundrel.coach.accuracy import accuracy
from karczma.scoundrel.coach.advice import Option, advise, autoplay
from karczma.scoundrel.coach.reasons import compare, rival_of
from karczma.scoundrel.coach.review import rate_turns
from karczma.scoundrel.game import Game
from karczma.scoundrel.model import Model, moves_of, promise
from karczma.scoundrel.notation import parse_settings
from karczma.scoundrel.settings import DIFFICULTIES, Settings
from karczma.scoundrel.solver import Solver
from karczma.work import finish

CARELESS_SHARE = 0.2


def deals(settings: Settings, count: int, series: str) -> Iterator[Game]:
    return (Game.deal(shuffled_deck(settings, f"{series}-{number}"), settings) for number in range(count))


def random_move(game: Game, chance: Chance) -> Move:
    return chance.pick(game.legal_moves())


def greedy_move(game: Game, chance: Chance) -> Move:
    """Takes the way through this room that leaves it best off, and avoids the room if that costs health."""
    outcome = max(Model(game.settings).first_outcomes(game.knowledge()), key=promise, default=None)
    if game.can_avoid and (outcome is None or outcome[1] < game.hero.health):
        return "avoid"
    return moves_of(game, outcome[2][:1])[0] if outcome else random_move(game, chance)


def played_by(game: Game, player: Callable[[Game, Chance], Move], chance: Chance) -> Game:
    while game.outcome == "playing":
        game = game.play(player(game, chance))
    return game


def wins(game: Game, player: Callable[[Game, Chance], Move], chance: Chance) -> bool:
    return played_by(game, player, chance).outcome == "won"


def coach_game(game: Game, *, look_ahead: bool | None = None) -> Game:
    return game.play_all(best.move for _, best in autoplay(game, look_ahead=look_ahead))


def coach_wins(game: Game, *, look_ahead: bool | None = None) -> bool:
    return coach_game(game, look_ahead=look_ahead).outcome == "won"


def share(count: int, total: int) -> str:
    """With its 95% Wilson interval."""
    spread = 1.96 * (count * (total - count) / total + 0.9604) ** 0.5
    low, high = ((count + 1.9208 + sign * spread) / (total + 3.8416) for sign in (-1, 1))
    return f"{count / total:.2%} ({max(0, low):.2%}–{high:.2%})"


class Calibration:
    """What was promised and what came of it, for each tenth of chance."""

    def __init__(self) -> None:
        self.tenths: list[list[tuple[int, float, bool]]] = [[] for _ in range(10)]

    def tenth(self, chance: float) -> list[tuple[int, float, bool]]:
        return self.tenths[min(9, int(chance * 10))]

    def add(self, deal: int, chance: float, won: bool) -> None:
        self.tenth(chance).append((deal, chance, won))

    def follow_coach(self, deal: int, game: Game, *, look_ahead: bool | None = None) -> bool:
        """Adds each of its moves, and answers whether it won."""
        choices = [best for _, best in autoplay(game, look_ahead=look_ahead)]
        won = game.play_all(best.move for best in choices).outcome == "won"
        for best in choices:
            self.add(deal, best.chance, won)
        return won

    def table(self, title: str) -> str:
        rows = [f"\n| {title} | Positions | Deals | Mean chance | Won |", "|---|---|---|---|---|"]
        for tenth, cases in enumerate(self.tenths):
            if cases:
                games, chances, won = zip(*cases, strict=True)
                rows.append(
                    f"| {tenth * 10}–{tenth * 10 + 10}% | {len(cases)} | {len(set(games))} "
                    f"| {sum(chances) / len(cases):.1%} | {sum(won) / len(cases):.1%} |"
                )
        return "\n".join(rows)


def measure_players(games: list[Game]) -> None:
    """Win rates, and the honesty of the chance of the move that the coach chose."""
    won: Counter[str] = Counter()
    calibration, chance = Calibration(), Chance("players")
    for number, game in enumerate(games):
        victory = calibration.follow_coach(number, game)
        won.update(
            coach=victory, greedy=wins(game, greedy_move, chance), random=wins(game, random_move, chance)
        )
    print("| Player | Wins (95% interval) |\n|---|---|")
    for name, count in won.items():
        print(f"| {name} | {share(count, len(games))} |")
    print(calibration.table("Best move's chance"))


def measure_score(games: list[Game]) -> None:
    scores = [end.score or 0 for end in map(coach_game, games) if end.outcome == "won"]
    print(f"Wins: {share(len(scores), len(games))}. Their mean score: {fmean(scores):.2f}")


def measure_reasons(games: list[Game]) -> None:
    """What a hint's reasons rest on, where there is a runner-up."""
    grounds: Counter[str] = Counter()
    for game in games:
        while game.outcome == "playing":
            options = finish(advise(game.knowledge()))
            if rival := rival_of(options):
                grounds[compare(game.knowledge(), options[0], rival).grounds] += 1
            game = game.play(options[0].move)
    print(", ".join(f"{name} {count / grounds.total():.1%}" for name, count in grounds.most_common()))


def measure_lookahead(games: list[Game]) -> None:
    """What looking a room ahead gains, deal by deal, and the honesty of its chances."""
    results: Counter[tuple[bool, bool]] = Counter()
    calibration = Calibration()
    for number, game in enumerate(games):
        victory = calibration.follow_coach(number, game, look_ahead=True)
        results[victory, coach_wins(game, look_ahead=False)] += 1
    both, gained, lost, total = results[True, True], results[True, False], results[False, True], len(games)
    margin = 1.96 * (gained + lost - (gained - lost) ** 2 / total) ** 0.5 / total
    print(f"Looking ahead: {share(both + gained, total)}. Without: {share(both + lost, total)}.")
    print(
        f"Deals gained {gained}, lost {lost}: {100 * (gained - lost) / total:+.2f} ± {100 * margin:.2f} points"
    )
    print(calibration.table("Best move's chance"))


def measure_accuracy(games: list[Game]) -> None:
    chance = Chance("accuracy")
    figures: dict[str, list[int]] = {"coach": [], "greedy": [], "random": []}
    for game in games:
        ends = (coach_game(game), played_by(game, greedy_move, chance), played_by(game, random_move, chance))
        for found, end in zip(figures.values(), ends, strict=True):
            found.append(accuracy(finish(rate_turns(end))))
    print("| Player | Mean accuracy | Least | Most |\n|---|---|---|---|")
    for name, found in figures.items():
        print(f"| {name} | {fmean(found):.1f} | {min(found)} | {max(found)} |")
    ordered = sum(coach > greedy > blind for coach, greedy, blind in zip(*figures.values(), strict=True))
    print(f"\nDeals that rank the three in this order: {share(ordered, len(games))}")


def measure_options(games: list[Game]) -> None:
    """The honesty of all chances. From each deal one option is taken, and the coach plays on.

    It is the one whose tenth has the fewest cases so far, since middling chances are rare.
    """
    calibration, chance = Calibration(), Chance("options")
    for number, deal in enumerate(games):
        offered = chance.shuffled(_careless_options(deal, chance))
        game, option = min(offered, key=lambda pair: len(calibration.tenth(pair[1].chance)))
        calibration.add(number, option.chance, coach_wins(game.play(option.move)))
    print(calibration.table("Any option's chance"))


def _careless_options(game: Game, chance: Chance) -> Iterator[tuple[Game, Option]]:
    """Every option shown to a player who mostly follows the hints, up to some point of the game."""
    for _ in range(chance.die(len(game.deck))):
        options = finish(advise(game.knowledge()))
        yield from ((game, option) for option in options)
        game = game.play((chance.pick(options) if chance.fraction() < CARELESS_SHARE else options[0]).move)
        if game.outcome != "playing":
            return


def measure_solver(games: list[Game]) -> None:
    verdicts: Counter[bool | None] = Counter()
    efforts = []
    for game in games:
        solver = Solver(game.settings)
        verdict = finish(solver.solve(game))
        if verdict.winnable and game.play_all(verdict.moves).outcome != "won":
            raise AssertionError(f"A line that does not win: {' '.join(map(str, game.deck))}")
        verdicts[verdict.winnable] += 1
        efforts.append(solver.expanded)
    print("| Verdict | Deals (95% interval) |\n|---|---|")
    for name, answer in (("winnable", True), ("unwinnable", False), ("undecided", None)):
        print(f"| {name} | {share(verdicts[answer], len(games))} |")
    print(f"\nMedian positions expanded: {median(efforts):.0f}")


MEASURES = {
    "players": measure_players,
    "score": measure_score,
    "reasons": measure_reasons,
    "lookahead": measure_lookahead,
    "accuracy": measure_accuracy,
    "options": measure_options,
    "solver": measure_solver,
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("measure", choices=MEASURES)
    parser.add_argument("--deals", type=int, default=10_000)
    parser.add_argument(
        "--rules", default="normal", help="a difficulty, or custom settings as a link has them"
    )
    parser.add_argument("--series", default="test", help="the start of each deal's seed")
    options = parser.parse_args()
    settings = DIFFICULTIES.get(options.rules) or parse_settings(options.rules)
    MEASURES[options.measure](list(deals(settings, options.deals, options.series)))


if __name__ == "__main__":
    main()
