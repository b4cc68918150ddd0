"""Plays a fight many times from where it stands, by `fight.tactics`, and counts the outcomes."""

from collections.abc import Generator
from typing import NamedTuple

import numpy as np

from karczma.dice.chance import Chance
from karczma.errors import Refusal
from karczma.fight.rounds import with_time_for_a_round
from karczma.fight.simulation.draws import Draws
from karczma.fight.simulation.games import Games
from karczma.fight.simulation.guises import Guises
from karczma.fight.simulation.plans import Planner
from karczma.fight.simulation.rounds import Rounds
from karczma.fight.state import MAX_FIGHTERS, MAX_SIDES, Fight
from karczma.fight.tactics import MAX_ROUNDS, check_can_be_fought

# Games are played in batches of about this many fighters in all, which bounds the memory.
BATCH_CELLS = 450_000
BATCH_GAMES = 20_000


class Tally(NamedTuple):
    games: int
    # By side. The other games left nobody standing, or ran past MAX_ROUNDS.
    wins: list[int]
    # By id: the games that they ended down, and dead.
    fell: list[int]
    died: list[int]
    # How many games ended in each round.
    rounds: dict[int, int]

    @property
    def mean_rounds(self) -> float:
        return sum(number * count for number, count in self.rounds.items()) / self.games

    def round_reached_by(self, share: float) -> int:
        """The first round by whose end this share of the games is over."""
        seen = 0
        return next(
            number for number, count in self.rounds.items() if (seen := seen + count) >= share * self.games
        )


def simulate(fight: Fight, count: int) -> Generator[float, None, Tally]:
    """Yields its progress after each blow. The fight's seed and moves decide the dice."""
    if sum(1 for _ in fight.present()) > MAX_FIGHTERS:
        raise Refusal("fight.too_many", limit=MAX_FIGHTERS)
    if len(fight.standing_sides()) < 2:
        raise Refusal("fight.two_sides")
    check_can_be_fought(fight)
    has_begun, fight = fight.round > 0, as_played(fight)
    planner, guises, size = Planner(fight), Guises(), len(fight.participants)
    draws = Draws(Chance(fight.seed, fight.moves, "simulation"))
    wins = np.zeros(MAX_SIDES, dtype=np.int64)
    ends = np.zeros(max(fight.round, MAX_ROUNDS) + 1, dtype=np.int64)
    fell, died = np.zeros(size, dtype=np.int64), np.zeros(size, dtype=np.int64)
    batch = max(1, min(BATCH_GAMES, BATCH_CELLS // size))
    for done in range(0, count, batch):
        games = Games(fight, min(batch, count - done), draws, guises)
        for share in play_out(games, planner, has_begun):
            yield (done + share * games.count) / count
        wins += (games.left_on_side[~games.running] > 0).sum(axis=0, dtype=np.int64)
        wounds = games.grid(games.wounds)[:, :size]
        fell += (wounds >= games.life[:size]).sum(axis=0, dtype=np.int64)
        died += (wounds >= games.fatal[:size]).sum(axis=0, dtype=np.int64)
        last = np.where(games.running, len(ends) - 1, games.rounds.clip(max=len(ends) - 1))
        ends += np.bincount(last.astype(np.intp), minlength=len(ends))
    rounds = {number: total for number, total in enumerate(ends.tolist()) if total}
    return Tally(count, wins.tolist(), fell.tolist(), died.tolist(), rounds)


def as_played(fight: Fight) -> Fight:
    """In its first round at least. A manoeuvre that takes dice of its own is given up."""
    everyone = [
        one._replace(manoeuvre="") if (own := one.declared()) and (own.test or own.form != "stance") else one
        for one in fight.participants
    ]
    fight = fight._replace(participants=tuple(everyone), ended=False)
    return fight if fight.round else with_time_for_a_round(fight._replace(round=1))


def play_out(games: Games, planner: Planner, has_begun: bool) -> Generator[float, None, None]:
    at_first, rounds = games.left_on_side[0].copy(), Rounds(games, planner)
    sides, progress = np.flatnonzero(at_first), 0.0
    while games.running.any() and games.round <= max(MAX_ROUNDS, games.fight.round):
        for _ in rounds.play(from_start=not has_begun or games.round > games.fight.round):
            yield progress
        # A game is as far along as its second strongest side is worn down.
        left = np.sort(games.left_on_side[:, sides] / at_first[sides], axis=1)[:, -2].clip(max=1)
        progress = max(progress, (1 - float(left.mean(dtype=np.float64))) ** 2)
        progress = min(1.0, max(progress, (games.round - games.fight.round) / MAX_ROUNDS))
        yield progress
