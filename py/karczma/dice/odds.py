"""Exact odds of sums of dice, by convolution.

The only arithmetic is adding and scaling whole arrays of positive float64s. So a tail is as
precise as the middle, and every platform gets the same bits.
"""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import lru_cache
from math import fsum
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from karczma.dice.expression import Die, Expression, Group

Chances: TypeAlias = NDArray[np.float64]

TAIL = 1e-12
# Along the way only what is far below the tail's cut is dropped, so that the losses cannot add up to it.
NEGLIGIBLE = 1e-24
# Looking for what to drop costs as much as adding a small die.
DICE_BETWEEN_TRIMS = 8


class Distribution(NamedTuple):
    """The chance of each whole number from `first` on. A cut tail counts towards the value at its end."""

    first: int
    chances: Chances
    # What can be rolled at all, cut or not. None is without end.
    lowest: int | None
    highest: int | None
    mean: float

    @property
    def last(self) -> int:
        return self.first + len(self.chances) - 1

    def at_least(self, value: int) -> float:
        return 1.0 if value <= self.first else min(1.0, _total(self.chances[value - self.first :]))

    def at_most(self, value: int) -> float:
        return 1.0 if value >= self.last else min(1.0, _total(self.chances[: max(0, value + 1 - self.first)]))

    def at_least_each(self, values: range) -> list[float]:
        """In one pass, for values from `first` on."""
        tails = np.cumsum(self.chances[::-1], dtype=np.float64)[::-1]
        within = tails[values.start - self.first : values.stop - self.first : values.step]
        return [*np.minimum(within, 1.0).tolist(), *[0.0] * (len(values) - len(within))]

    def quantile(self, share: float) -> int:
        """The least value that at least this share of rolls does not exceed."""
        running = np.cumsum(self.chances, dtype=np.float64)
        # An exact tie, such as half of a k10, must not depend on rounding.
        return min(self.last, self.first + int(np.searchsorted(running, share - TAIL)))


def distribution(expression: Expression) -> Distribution:
    """
    >>> round(distribution(Expression((Group(Die(10), 3),), 5)).at_least(25), 6)
    0.283
    """
    mixture = Mixture()
    mixture.add(expression, 1.0)
    return mixture.distribution()


class Mixture:
    """One of several expressions is picked, and rolled. Their shares must add up to 1."""

    def __init__(self) -> None:
        self._shares: list[tuple[Expression, float]] = []
        self._first = 0
        self._chances = np.zeros(0, dtype=np.float64)
        self._latest = _convolved(())

    def add(self, expression: Expression, share: float) -> None:
        if not self._shares or self._shares[-1][0].groups != expression.groups:
            self._latest = _convolved(_in_order(expression))
        self._shares.append((expression, share))
        first, chances = self._latest
        offset = self._make_room(first + expression.constant, len(chances))
        self._chances[offset : offset + len(chances)] += chances * share

    def distribution(self) -> Distribution:
        lowest = _bound(min, [one.lowest for one, _ in self._shares])
        highest = _bound(max, [one.highest for one, _ in self._shares])
        mean = fsum(float(one.mean) * share for one, share in self._shares)
        return Distribution(*cut_tails(self._first, self._chances), lowest, highest, mean)

    def _make_room(self, first: int, length: int) -> int:
        """Returns where `first` lies. The array grows by its own size to spare, so it seldom has to."""
        size = len(self._chances)
        if not size:
            self._first = first
        lacking = self._first - first, first + length - self._first - size
        before, after = (lack + size if lack > 0 else 0 for lack in lacking)
        if before or after:
            grown = np.zeros(before + size + after, dtype=np.float64)
            grown[before : before + size] = self._chances
            self._first, self._chances = self._first - before, grown
        return first - self._first


def _bound(pick: Callable[[list[int]], int], bounds: list[int | None]) -> int | None:
    known = [bound for bound in bounds if bound is not None]
    return pick(known) if len(known) == len(bounds) else None


def _total(values: Chances) -> float:
    # `sum` adds in an order that depends on the processor.
    return float(np.cumsum(values, dtype=np.float64)[-1]) if len(values) else 0.0


def cut_tails(first: int, chances: Chances) -> tuple[int, Chances]:
    head, chances = _cut_head(chances)
    return first + head, _cut_head(chances[::-1])[1][::-1]


def _cut_head(chances: Chances) -> tuple[int, Chances]:
    running = np.cumsum(chances, dtype=np.float64)
    head = int(np.searchsorted(running, TAIL))
    return head, np.concatenate((running[head : head + 1], chances[head + 1 :]), dtype=np.float64)


def _in_order(expression: Expression) -> tuple[Group, ...]:
    """The largest group first, since that is what a character's attributes have in common."""
    numbers: Counter[Die] = Counter()
    for die, number in expression.groups:
        numbers[die] += number
    groups = (Group(die, number) for die, number in numbers.items())
    return tuple(sorted(groups, key=lambda group: (-group.number // 10, -group.die.sides, group)))


def _convolved(groups: tuple[Group, ...]) -> tuple[int, Chances]:
    if not groups:
        return 0, np.ones(1, dtype=np.float64)
    first, chances = _one_group(groups[0])
    for group in groups[1:]:
        first, chances = add_group(first, chances, group)
    return first, chances


@lru_cache(maxsize=8)
def _one_group(group: Group) -> tuple[int, Chances]:
    return add_group(*_convolved(()), group)


def add_group(first: int, chances: Chances, group: Group) -> tuple[int, Chances]:
    die, number = group
    if die.sign < 0:
        # Taking away is adding, seen in a mirror.
        first, chances = add_group(*_mirror(first, chances), Group(die._replace(sign=1), number))
        return _mirror(first, chances)
    # A premium die's tail is long, and would be carried along.
    at_once = 1 if die.premium else DICE_BETWEEN_TRIMS
    for done in range(0, number, at_once):
        first, chances = trimmed(*add_dice(first, chances, [Group(die, min(at_once, number - done))]))
    return first, chances


def add_dice(first: int, chances: Chances, groups: Sequence[Group], factor: int = 1) -> tuple[int, Chances]:
    """A few dice, none of them taken away, each counting `factor` times over. The result is yet to be trimmed."""
    outcomes = 1.0
    for die, number in groups:
        for _ in range(number):
            chances = _window_sums(chances, die.sides - die.premium, factor)
            if die.premium:
                chances = _repeat_highest(chances, die.sides, factor)
            first, outcomes = first + factor, outcomes * die.sides
    return first, chances / outcomes


def trimmed(first: int, chances: Chances) -> tuple[int, Chances]:
    """Without its negligible ends. Bytes are searched from the right faster than an array is."""
    kept = (chances > NEGLIGIBLE).tobytes()
    head = kept.find(1)
    return first + head, chances[head : kept.rfind(1) + 1]


def _mirror(first: int, chances: Chances) -> tuple[int, Chances]:
    return -(first + len(chances) - 1), chances[::-1]


def _window_sums(chances: Chances, width: int, step: int) -> Chances:
    """Convolves with `width` ones that lie `step` apart. Each addition doubles the window, or widens it by one."""
    margin = (width - 1) * step
    padded = np.zeros(len(chances) + 2 * margin, dtype=np.float64)
    padded[margin : margin + len(chances)] = chances
    sums, covered = padded, step
    for bit in f"{width:b}"[1:]:
        sums = sums[:-covered] + sums[covered:]
        covered *= 2
        if bit == "1":
            sums = sums[:-step] + padded[covered:]
            covered += step
    return sums


def _repeat_highest(chances: Chances, sides: int, step: int) -> Chances:
    """Convolves with the highest faces that may come first: 1 + q + q² + … is (1 + q)(1 + q²)(1 + q⁴)…"""
    shift, chance = sides * step, 1 / sides
    while chance > NEGLIGIBLE:
        longer = np.zeros(len(chances) + shift, dtype=np.float64)
        np.multiply(chances, chance, out=longer[shift:], dtype=np.float64)
        longer[: len(chances)] += chances
        chances, shift, chance = longer, 2 * shift, chance * chance
    return chances
