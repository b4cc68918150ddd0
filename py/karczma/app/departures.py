"""Who has been taken off a list, so that a merge with another device's copy does not bring them back.

Each id is kept with the number of times that it has left or come back. An odd number means that it is out, and
of two copies the higher number is the later news.
"""

from collections.abc import Iterable
from typing import Annotated, TypeAlias

from karczma.shapes import Between, Limit

# Only the latest are remembered. A merge may leave more, until the next change.
MAX_DEPARTURES = 1000

_Count: TypeAlias = tuple[Annotated[str, Limit(100)], Annotated[int, Between(1)]]
Departures: TypeAlias = Annotated[tuple[_Count, ...], Limit(10 * MAX_DEPARTURES)]


def noted(departures: Departures, before: Iterable[str], after: Iterable[str]) -> Departures:
    """
    >>> noted((("a", 1),), ["b", "c"], ["a", "c", "d"])
    (('a', 2), ('b', 1))
    """
    counts, listed = dict(departures), set(after)
    for one in sorted(listed.symmetric_difference(before)):
        if (one in listed) == (counts.get(one, 0) % 2 == 1):
            counts[one] = counts.pop(one, 0) + 1
    return tuple(counts.items())[-MAX_DEPARTURES:]


def combined(*copies: Departures) -> Departures:
    """The same in any order."""
    counts: dict[str, int] = {}
    for copy in sorted(copies, key=lambda pairs: (-len(pairs), [one for one, _ in pairs])):
        counts |= {one: max(count, counts.get(one, 0)) for one, count in copy}
    return tuple(counts.items())


def remaining(departures: Departures, *lists: Iterable[str]) -> tuple[str, ...]:
    """Everyone on any of the lists, once, but for those who are out."""
    out = {one for one, count in departures if count % 2}
    return tuple(dict.fromkeys(one for listed in lists for one in listed if one not in out))
