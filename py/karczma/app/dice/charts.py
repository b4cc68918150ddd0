"""A distribution as the page's chart draws it. Importing this needs numpy."""

from itertools import count, pairwise
from math import inf
from typing import NotRequired, TypeAlias, TypedDict

from karczma.dice.formula import Check
from karczma.dice.notation import MAX_TOTAL
from karczma.dice.odds import Distribution
from karczma.errors import Refusal
from karczma.typed_numbers import whole_number

MOST_BARS = 100
# A chart leaves out ends that are this unlikely, unless the marked value lies there.
_UNSEEN = 0.0005

# Its first and last value, their chance, and the chance of the first or more.
Bar: TypeAlias = tuple[int, int, float, float]


class Mark(TypedDict):
    value: int
    at_least: float
    at_most: float
    percentile: int
    possible: bool
    certain: bool


class CheckOdds(TypedDict):
    """The totals that pass a test. None is without end."""

    low: int | None
    high: int | None
    chance: float
    possible: bool
    certain: bool


class Chart(TypedDict):
    lowest: int | None
    highest: int | None
    mean: float
    usual: tuple[int, int]
    bars: list[Bar]
    mark: Mark | None
    check: NotRequired[CheckOdds]


def chart(odds: Distribution, marked: int | None = None) -> Chart:
    low, high = odds.quantile(_UNSEEN), odds.quantile(1 - _UNSEEN)
    if odds.highest is not None and odds.last - odds.first < MOST_BARS:
        low, high = odds.first, odds.last
    if marked is not None and odds.first <= marked <= odds.last:
        low, high = min(low, marked), max(high, marked)
    widths = (step * 10**power for power in count() for step in (1, 2, 5))
    # Bars end on round numbers, as 41–50 does, where that leaves the first one whole.
    layouts = ((max(odds.first, low - (low - 1) % width), width) for width in widths)
    low, width = next((start, width) for start, width in layouts if high - start < width * MOST_BARS)
    starts = range(low, high + 1 + width, width)
    edges = pairwise(zip(starts, odds.at_least_each(starts), strict=True))
    return {
        "lowest": odds.lowest,
        "highest": odds.highest,
        "mean": odds.mean,
        "usual": (odds.quantile(0.05), odds.quantile(0.95)),
        "bars": [(start, min(end - 1, odds.last), tail - rest, tail) for (start, tail), (end, rest) in edges],
        "mark": None if marked is None else _mark(odds, marked),
    }


def chart_for_target(odds: Distribution, typed: str) -> Chart:
    """Marked at the N of "N or more", as it was typed. Left blank, it is the median."""
    target = whole_number(typed, -MAX_TOTAL, MAX_TOTAL) if typed.strip() else odds.quantile(0.5)
    if target is None:
        raise Refusal("dice.target", limit=MAX_TOTAL)
    return chart(odds, target)


def check_odds(odds: Distribution, check: Check) -> CheckOdds:
    low, high = check.passing
    least, most = -inf if odds.lowest is None else odds.lowest, inf if odds.highest is None else odds.highest
    start, end = -inf if low is None else low, inf if high is None else high
    possible = start <= most and least <= end
    if low is None or high is None:
        chance = odds.at_most(int(end)) if low is None else odds.at_least(low)
    elif odds.first <= low <= odds.last:
        chance = float(odds.chances[low - odds.first])
        possible = chance > 0
    else:
        chance = 0.0
    return {
        "low": low,
        "high": high,
        "chance": chance,
        "possible": possible,
        "certain": start <= least and most <= end,
    }


def _mark(odds: Distribution, value: int) -> Mark:
    """Past a cut tail a chance reads 0 or 1, so `possible` and `certain` say whether it truly is."""
    return {
        "value": value,
        "at_least": odds.at_least(value),
        "at_most": odds.at_most(value),
        # The share of rolls that it equals or beats, in whole percent. Only the highest value has 100.
        "percentile": min(int(100 * odds.at_most(value) + 1e-9), 100 if value == odds.highest else 99),
        "possible": odds.highest is None or value <= odds.highest,
        "certain": odds.lowest is not None and value <= odds.lowest,
    }
