"""Exact odds of what is not a plain sum of dice. Importing this needs numpy."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import lru_cache, reduce
from itertools import pairwise
from math import fsum
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from karczma.characters import cells
from karczma.characters.figures.growth import THRESHOLDS, growth_factor
from karczma.characters.figures.plan import Plan, Terms
from karczma.dice.expression import Die, Expression, Group
from karczma.dice.odds import TAIL, Chances, Distribution, add_dice, distribution, trimmed

Values: TypeAlias = NDArray[np.int64]

odds_of = lru_cache(maxsize=200)(distribution)


def expression_of(plan: Plan, terms: Terms, repeats: Sequence[int]) -> Expression:
    constant, dice = 0, Counter[cells.Die]()
    for term in terms:
        if term.throw is None:
            constant += term.constant * repeats[term.span]
        elif repeats[term.span]:
            dice[plan.throws[term.throw].die] += repeats[term.span]
    groups = (
        Group(Die(cells.SIDES[die], die == cells.PREMIUM), number) for die, number in sorted(dice.items())
    )
    return Expression(tuple(groups), constant)


def mapped(odds: Distribution, change: Callable[[int], int]) -> Distribution:
    """Of a function of the roll. It must be defined wherever the roll has a chance."""
    places = np.flatnonzero(odds.chances)
    values = np.array([change(odds.first + place) for place in places.tolist()], dtype=np.int64)
    return _collected(values, odds.chances[places], odds.highest is not None or values.min() == values.max())


def combined(
    first: Distribution, second: Distribution, join: Callable[[Values, Values], Values]
) -> Distribution:
    """Of a function of two independent rolls."""
    values = join(_values(first)[:, None], _values(second)[None, :])
    chances = first.chances[:, None] * second.chances[None, :]
    return _collected(values.ravel(), chances.ravel(), None not in (first.highest, second.highest))


def added(parts: Sequence[Distribution]) -> Distribution:
    return reduce(lambda so_far, part: combined(so_far, part, np.add), parts)


def grown(odds: Distribution, steps: Sequence[tuple[Expression, int]]) -> Distribution:
    """After runs of levels whose gains are multiplied as the figure grows."""
    if not steps:
        return odds
    first, chances = odds.first, odds.chances
    for gain, levels in steps:
        for _ in range(levels):
            first, chances = trimmed(*_after_a_level(first, chances, gain))
    is_bounded = None not in (odds.highest, *(gain.highest for gain, _ in steps))
    return _collected(np.arange(first, first + len(chances), dtype=np.int64), chances, is_bounded)


def _after_a_level(first: int, chances: Chances, gain: Expression) -> tuple[int, Chances]:
    """The values between two thresholds share a factor, and so are moved on together."""
    cuts = [limit + 1 - first for limit in THRESHOLDS if first <= limit < first + len(chances) - 1]
    parts = []
    for start, stop in pairwise((0, *cuts, len(chances))):
        factor = growth_factor(first + start)
        parts.append(
            add_dice(first + start + gain.constant * factor, chances[start:stop], gain.groups, factor)
        )
    if len(parts) == 1:
        return parts[0]
    lowest = min(start for start, _ in parts)
    summed = np.zeros(max(start + len(moved) for start, moved in parts) - lowest, dtype=np.float64)
    for start, moved in parts:
        summed[start - lowest : start - lowest + len(moved)] += moved
    return lowest, summed


def blended(parts: Sequence[tuple[Distribution, float]]) -> Distribution:
    """One of them is picked, by its share, and rolled."""
    if len(parts) == 1:
        return parts[0][0]
    whole = fsum(share for _, share in parts)
    values = np.concatenate([_values(odds) for odds, _ in parts], dtype=np.int64)
    chances = np.concatenate([odds.chances * (share / whole) for odds, share in parts], dtype=np.float64)
    return _collected(values, chances, all(odds.highest is not None for odds, _ in parts))


def _values(odds: Distribution) -> Values:
    return np.arange(odds.first, odds.last + 1, dtype=np.int64)


def _collected(values: Values, chances: Chances, is_bounded: bool) -> Distribution:
    likely = chances > TAIL**2
    values, chances = values[likely], chances[likely]
    first, last = int(values.min()), int(values.max())
    summed = np.zeros(last - first + 1, dtype=np.float64)
    np.add.at(summed, (values - first).astype(np.intp), chances)
    mean = fsum((summed * np.arange(first, last + 1, dtype=np.float64)).tolist())
    return Distribution(first, summed, first, last if is_bounded else None, mean)
