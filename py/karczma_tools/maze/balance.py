"""Measures the maze's balance by self-play: `python -m karczma_tools.maze.balance`. Too long for CI.

Prints Markdown tables, and exits with 1 if a figure misses its target.
"""

import argparse
import sys
from itertools import permutations
from math import sqrt
from statistics import median, quantiles
from typing import NamedTuple

from karczma.dice.chance import Chance
from karczma.maze.bots import play_out
from karczma.maze.heroes.classes import HEROES
from karczma.maze.rules.state import Seat, new_state

SEAT_LEEWAY = 3


class Record(NamedTuple):
    seats: list[Seat]
    winner: int | None
    rounds: int
    # The kinds of event that each seat caused.
    deeds: list[set[str]]


class Row(NamedTuple):
    name: str
    value: float
    text: str
    target: tuple[float, float] | None = None

    @property
    def missed(self):
        return self.target is not None and not self.target[0] <= self.value <= self.target[1]


def record(seed, heroes, levels):
    seats = [Seat(*seat) for seat in zip(heroes, levels, strict=True)]
    deeds = [set() for _ in seats]
    for played in play_out(new_state(seed, seats)):
        for event in played.events:
            if "seat" in event:
                deeds[event["seat"]].add(event["type"])
    return Record(seats, played.state.position.winner, played.state.position.round, deeds)


def line_ups(seed, players, games):
    """Each game's seed and classes: every ordering of different classes, equally often."""
    orders = Chance(seed, players).shuffled(permutations(HEROES, players))
    return [(f"{seed}/{players}/{number}", orders[number % len(orders)]) for number in range(games)]


def share(name, outcomes, target=None):
    rate = sum(outcomes) / len(outcomes)
    margin = 1.96 * sqrt(rate * (1 - rate) / len(outcomes))
    return Row(name, 100 * rate, f"{rate:.1%} ± {100 * margin:.1f}", target)


def table_rows(records):
    players = len(records[0].seats)
    fair, class_leeway = 100 / players, 5 if players == 2 else 6
    for seat in range(players):
        yield share(
            f"Seat {seat + 1} wins",
            [game.winner == seat for game in records],
            (fair - SEAT_LEEWAY, fair + SEAT_LEEWAY),
        )
    for hero in HEROES:
        wins = [
            game.winner == seat
            for game in records
            for seat in range(players)
            if game.seats[seat].hero == hero
        ]
        yield share(f"{hero.title()} wins", wins, (fair - class_leeway, fair + class_leeway))
    rounds = [game.rounds for game in records]
    tenths = quantiles(rounds, n=10)
    yield Row("Rounds, median", median(rounds), f"{median(rounds):g}", (6, 12) if players == 2 else None)
    spread = f"{min(rounds)} / {tenths[0]:g} / {tenths[-1]:g} / {max(rounds)}"
    yield Row("Rounds, fewest / 10th / 90th percentile / most", min(rounds), spread)
    yield share("Drawn", [game.winner is None for game in records], (0, 0.5))
    for deed in ("shift", "swap", "rotate", "power"):
        used = [deed in game.deeds[game.winner] for game in records if game.winner is not None]
        yield share(f"The winner used: {deed}", used, (25, 100))
    tricks = {"trap", "disarm", "bonus"}
    yield share(
        "A trap or bonus was met",
        [any(tricks & deeds for deeds in game.deeds) for game in records],
        (50, 100),
    )


def ladder_row(seed, stronger, weaker, games, least):
    """Each board and pair of classes is played twice, the bots changing places."""
    wins = [
        record(board, heroes, levels).winner == levels.index(stronger)
        for board, heroes in line_ups(f"{seed}/{stronger}", 2, games // 2)
        for levels in ((stronger, weaker), (weaker, stronger))
    ]
    return share(f"{stronger.title()} beats {weaker} ({len(wins):,} games)", wins, (least, 100))


def show(title, rows):
    print(f"\n| {title} | Measured | Target |\n|---|---|---|")
    misses = 0
    for row in rows:
        target = "" if row.target is None else "{:.3g} to {:.3g}".format(*row.target)
        print(f"| {row.name} | {row.text} | {target}{' MISSED' * row.missed} |", flush=True)
        misses += row.missed
    return misses


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", default="balance")
    for part, games in {"two": 3600, "three": 3000, "four": 3000, "easy": 600, "hard": 300}.items():
        parser.add_argument(f"--{part}", type=int, default=games, metavar="GAMES", help="0 leaves it out")
    options = parser.parse_args()
    misses = 0
    for players, games in enumerate((options.two, options.three, options.four), 2):
        if games:
            records = [record(*game, ["normal"] * players) for game in line_ups(options.seed, players, games)]
            misses += show(f"{players} normal bots, {games:,} games", table_rows(records))
    rungs = (("normal", "easy", options.easy, 75), ("hard", "normal", options.hard, 65))
    if options.easy or options.hard:
        misses += show("The bots", (ladder_row(options.seed, *rung) for rung in rungs if rung[2]))
    return int(misses > 0)


if __name__ == "__main__":
    sys.exit(main())
