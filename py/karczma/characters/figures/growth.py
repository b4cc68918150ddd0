"""KG 63: the greater ŻYW or SF already is, the more each level adds to it."""

from bisect import bisect_left

# ŻYW and SF, by their places among the attributes.
GROWING = (0, 1)
THRESHOLDS = (200, 600, 1200, 2000)


def growth_factor(value: int) -> int:
    """
    >>> [growth_factor(value) for value in (200, 201, 600, 601, 2001)]
    [1, 2, 2, 3, 5]
    """
    return 1 + bisect_left(THRESHOLDS, value)


def grown(value: int, gain: int, levels: int) -> int:
    if value + gain * levels <= THRESHOLDS[0]:
        return value + gain * levels
    for _ in range(levels):
        value += gain * growth_factor(value)
    return value
