"""A distribution as the page's chart draws it. Importing this needs numpy."""

from itertools import count

from karczma.dice.odds import Distribution
from karczma.untrusted import Json

MOST_BARS = 100
# A chart leaves out ends that are this unlikely, unless the marked value lies there.
_UNSEEN = 0.0005


def chart(odds: Distribution, marked: int | None = None) -> dict[str, Json]:
    low, high = odds.quantile(_UNSEEN), odds.quantile(1 - _UNSEEN)
    if odds.highest is not None and odds.last - odds.first < MOST_BARS:
        low, high = odds.first, odds.last
    if marked is not None and odds.first <= marked <= odds.last:
        low, high = min(low, marked), max(high, marked)
    widths = (step * 10**power for power in count() for step in (1, 2, 5))
    width = next(width for width in widths if high - low < width * MOST_BARS)
    spans = [(start, min(start + width - 1, odds.last)) for start in range(low, high + 1, width)]
    return {
        "lowest": odds.lowest,
        "highest": odds.highest,
        "mean": odds.mean,
        "median": odds.quantile(0.5),
        "usual": [odds.quantile(0.05), odds.quantile(0.95)],
        "bars": [[start, end, odds.between(start, end), odds.at_least(start)] for start, end in spans],
        "mark": None if marked is None else _mark(odds, marked),
    }


def _mark(odds: Distribution, value: int) -> Json:
    """Past a cut tail a chance reads 0 or 1, so `possible` and `certain` say whether it truly is."""
    return {
        "value": value,
        "at_least": odds.at_least(value),
        "at_most": odds.below(value + 1),
        # The share of rolls that it equals or beats, in whole percent. Only the highest value has 100.
        "percentile": min(int(100 * odds.below(value + 1) + 1e-9), 100 if value == odds.highest else 99),
        "possible": odds.highest is None or value <= odds.highest,
        "certain": odds.lowest is not None and value <= odds.lowest,
    }
