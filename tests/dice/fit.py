"""Whether rolls fit their odds."""

from collections import Counter
from math import log, sqrt

# The chance that honest rolls fail a check.
FALSE_ALARM = 1e-6


def fits(rolls, at_most):
    """By the Dvoretzky–Kiefer–Wolfowitz bound on the gap between the rolls' and the true distribution function."""
    counts, seen, gap = Counter(rolls), 0, 0.0
    for value in range(min(counts) - 1, max(counts) + 1):
        seen += counts[value]
        gap = max(gap, abs(seen / len(rolls) - at_most(value)))
    return gap <= sqrt(log(2 / FALSE_ALARM) / (2 * len(rolls)))
