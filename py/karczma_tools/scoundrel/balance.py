"""Measures the expedition's balance: `python -m karczma_tools.scoundrel.balance --help`."""

import argparse
from collections import Counter, defaultdict
from collections.abc import Iterable
from statistics import fmean
from typing import NamedTuple

from karczma.scoundrel.expedition.catalogue import BOONS, HEROES, RANKS, TWISTS
from karczma.scoundrel.expedition.floors import FLOORS, Route
from karczma.scoundrel.expedition.journey import Charter
from karczma.scoundrel.settings import NORMAL
from karczma_tools.scoundrel.bot import plan, play_expedition
from karczma_tools.scoundrel.evaluation import deals, share


class Run(NamedTuple):
    charter: Charter
    route: Route
    won: bool
    depth: int
    moves: int
    boons: tuple[str, ...]


def run_of(charter: Charter) -> Run:
    end = play_expedition(charter)
    moves, boons = sum(len(game.history) for game in end.floors), tuple(boon.name for boon in end.boons)
    return Run(charter, end.route, end.outcome == "won", len(end.floors), moves, boons)


def _wins(runs: Iterable[Run]) -> str:
    results = [run.won for run in runs]
    return share(sum(results), len(results))


def print_heroes(runs: list[Run], ranks: list[int]) -> None:
    print(f"| Rank | All | {' | '.join(HEROES)} |\n|---|---{'|---' * len(HEROES)}|")
    for rank in ranks:
        own = [run for run in runs if run.charter.rank == rank]
        rates = (fmean(run.won for run in own if run.charter.hero == hero) for hero in HEROES)
        print(f"| {rank} | {_wins(own)} | {' | '.join(f'{rate:.1%}' for rate in rates)} |")
    print(f"\nMoves in a won expedition: {fmean(run.moves for run in runs if run.won):.0f}")


def print_boons(runs: list[Run]) -> None:
    """A boon's gain is how far its takers' wins exceed those of all who stood on the same stair."""
    stairs = [(run, (*run.charter[1:], stair), boon) for run in runs for stair, boon in enumerate(run.boons)]
    results, gains = defaultdict(list), defaultdict(list)
    for run, place, _ in stairs:
        results[place].append(run.won)
    usual = {place: fmean(won) for place, won in results.items()}
    for run, place, boon in stairs:
        gains[boon, run.charter.hero].append(100 * (run.won - usual[place]))
    means = {key: fmean(found) for key, found in gains.items()}
    offered, best = Counter[str](), Counter[str]()
    for run, (hero, _, stair), _ in stairs:
        names = [boon.name for boon in run.route.offers[stair]]
        offered.update(names)
        best[max(names, key=lambda name: means[name, hero])] += 1
    print(
        f"\n| Boon | Gain, in points | {' | '.join(HEROES)} | Best of its offer |\n|---|---{'|---' * len(HEROES)}|---|"
    )
    for name in BOONS:
        pooled = [gain for hero in HEROES for gain in gains[name, hero]]
        margin = 1.96 * (fmean(gain**2 for gain in pooled) / len(pooled)) ** 0.5
        by_hero = " | ".join(f"{means[name, hero]:+.1f}" for hero in HEROES)
        print(
            f"| {name} | {fmean(pooled):+.1f} ± {margin:.1f} | {by_hero} | {best[name] / offered[name]:.0%} |"
        )


def print_deaths(runs: list[Run]) -> None:
    entered, died = Counter[str](), Counter[str]()
    for run in runs:
        for depth, twist in enumerate(run.route.twists[: run.depth], 1):
            names = [f"floor {depth}", twist.name, *[run.route.boss.__name__] * (depth == len(FLOORS))]
            entered.update(names)
            died.update(names if depth == run.depth and not run.won else ())
    print("\n| Floor, boss or twist | Died there |\n|---|---|")
    for name in sorted(entered, key=lambda name: (name in TWISTS, name)):
        print(f"| {name} | {died[name] / entered[name]:.1%} |")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=1000, help="for each hero at each rank")
    parser.add_argument("--ranks", type=int, nargs="+", default=[*range(1, len(RANKS) + 1)])
    parser.add_argument("--series", default="tuning", help="the start of each seed")
    options = parser.parse_args()
    runs = [
        run_of(Charter(f"{options.series}-{rank}-{number}", hero, rank))
        for rank in options.ranks
        for number in range(options.runs)
        for hero in HEROES
    ]
    print_heroes(runs, options.ranks)
    print_boons(runs)
    print_deaths(runs)
    won = 0
    for game in deals(NORMAL, options.runs, options.series):
        while game.outcome == "playing":
            game = game.play_all(plan(game))
        won += game.outcome == "won"
    print(f"\nThe same bot wins {share(won, options.runs)} of classic Normal games.")


if __name__ == "__main__":
    main()
