"""Measures the maze's balance by self-play: `python -m karczma_tools.maze.balance [PART[=GAMES] ...]`.

Prints Markdown tables, and exits with 1 if a figure misses its target. Too long for CI.
"""

import argparse
import sys
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from math import sqrt
from statistics import median, quantiles
from typing import NamedTuple

from karczma.maze.heroes.classes import HEROES
from karczma.maze.rivals import LADDER
from karczma.maze.settings import DEFAULT_SETTINGS, HUNT_SETTINGS
from karczma_tools.maze.self_play import Record, bots_game, line_ups, record_of

Target = tuple[float, float] | None

SEAT_LEEWAY = 3
# A mode and a number of normal bots, or a rival who plays the one below; with the games of each.
TABLES = {"race2": 1500, "race3": 480, "race4": 480, "hunt2": 480, "hunt3": 240, "hunt4": 180}
RUNGS = dict(zip(list(LADDER)[1:], (420, 420, 420, 420, 420, 180, 120, 60), strict=True))


class Row(NamedTuple):
    name: str
    value: float
    text: str
    target: Target = None

    @property
    def missed(self) -> bool:
        return self.target is not None and not self.target[0] <= self.value <= self.target[1]


def share(name: str, outcomes: Sequence[bool], target: Target = None) -> Row:
    rate = sum(outcomes) / max(1, len(outcomes))
    margin = 1.96 * sqrt(rate * (1 - rate) / max(1, len(outcomes)))
    return Row(name, 100 * rate, f"{rate:.1%} ± {100 * margin:.1f} of {len(outcomes):,}", target)


def table_rows(records: Sequence[Record], *, hunt: bool) -> Iterator[Row]:
    players = len(records[0].heroes)
    fair, class_leeway, duel = 100 / players, 5 if players == 2 else 6, players == 2
    places = [(game, seat) for game in records for seat in range(players)]
    for seat in range(players):
        wins = [game.winner == seat for game in records]
        yield share(f"Seat {seat + 1} wins", wins, (fair - SEAT_LEEWAY, fair + SEAT_LEEWAY))
    for hero in HEROES:
        wins = [game.winner == seat for game, seat in places if game.heroes[seat] == hero]
        yield share(f"{hero.title()} wins", wins, (fair - class_leeway, fair + class_leeway))
    rounds = [game.rounds for game in records]
    length = (12, 25) if hunt else (6, 12)
    yield Row("Rounds, median", median(rounds), f"{median(rounds):g}", length if duel else None)
    tenths = quantiles(rounds, n=10)
    spread = f"{min(rounds)} / {tenths[0]:g} / {tenths[-1]:g} / {max(rounds)}"
    yield Row("Rounds, fewest / 10th / 90th percentile / most", min(rounds), spread)
    yield share("Drawn", [game.winner is None for game in records], (0, 0.5))
    for deed in ("shift", "swap", "rotate", "power"):
        used = [deed in game.deeds[game.winner] for game in records if game.winner is not None]
        yield share(f"The winner used: {deed}", used, (25, 100))
    met = [any({"trap", "disarm", "bonus"} & deeds for deeds in game.deeds) for game in records]
    yield share("A trap or bonus was met", met, (50, 100))
    if duel:
        yield from duel_rows(records)


def duel_rows(records: Sequence[Record]) -> Iterator[Row]:
    commonest = dict(Counter(game.opening for game in records).most_common(2))
    yield share("The two commonest openings", [game.opening in commonest for game in records], (0, 50))
    yield share("The chest was pushed straight back", [game.pushed_back for game in records], (0, 25))
    for trap in ("portal", "pit", "spikes"):
        wins = [game.winner == seat for game in records for seat in (0, 1) if trap in game.deeds[seat]]
        yield share(f"Wins after meeting: {trap}", wins, (100 / 3, 100) if trap == "portal" else None)


def rung_row(seed: str, stronger: str, weaker: str, games: int) -> Row:
    """Each board and pair of classes is played twice, the bots changing places."""
    wins = [
        bots_game(board, heroes, levels).state.position.winner == levels.index(stronger)
        for board, heroes in line_ups(f"{seed}/{stronger}", 2, games // 2)
        for levels in ((stronger, weaker), (weaker, stronger))
    ]
    return share(f"{stronger} beats {weaker}", wins, (58, 75))


def show(title: str, rows: Iterable[Row]) -> int:
    print(f"\n| {title} | Measured | Target |\n|---|---|---|")
    misses = 0
    for row in rows:
        target = "" if row.target is None else "{:.3g} to {:.3g}".format(*row.target)
        print(f"| {row.name} | {row.text} | {target}{' MISSED' * row.missed} |", flush=True)
        misses += row.missed
    return misses


def main() -> int:
    known = TABLES | RUNGS
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", default="figures")
    parser.add_argument("parts", nargs="*", default=list(known), help=f"of: {', '.join(known)}")
    options = parser.parse_args()
    asked = (part.partition("=") for part in options.parts)
    games = {name: int(count or known[name]) for name, _, count in asked}
    misses = 0
    for name in (name for name in TABLES if name in games):
        settings, players = HUNT_SETTINGS if name.startswith("hunt") else DEFAULT_SETTINGS, int(name[-1])
        records = [
            record_of(bots_game(seed, heroes, ["normal"] * players, settings))
            for seed, heroes in line_ups(f"{options.seed}/{name}", players, games[name])
        ]
        misses += show(name, table_rows(records, hunt=settings.hunt))
    if rungs := [(upper, lower, games[upper]) for lower, upper in pairwise(LADDER) if upper in games]:
        misses += show("The ladder", (rung_row(options.seed, *rung) for rung in rungs))
    return int(misses > 0)


if __name__ == "__main__":
    sys.exit(main())
