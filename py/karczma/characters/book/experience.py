"""The PD that each level takes, and the circle of spells that it opens."""

from bisect import bisect_right
from functools import cache

from karczma.characters.figures.plan import MAX_LEVEL
from karczma.characters.rulebook import LATEST, Rulebook

PD_A_LEVEL_PAST_THE_TABLE = 10_000


@cache
def _levels(book: Rulebook) -> list[tuple[int, int]]:
    return [(int(row["min_PD"]), int(row["circle"])) for row in book.table("experience")]


def min_experience(level: int) -> int:
    levels = _levels(LATEST)
    last = min(level, len(levels) - 1)
    return levels[last][0] + (level - last) * PD_A_LEVEL_PAST_THE_TABLE


def level_for(experience: int) -> int:
    """
    >>> level_for(99), level_for(100), level_for(70_000)
    (0, 1, 22)
    """
    return bisect_right(range(1, MAX_LEVEL + 1), experience, key=min_experience)


def highest_circle(caster_level: int, book: Rulebook) -> int:
    levels = _levels(book)
    return levels[min(caster_level, len(levels) - 1)][1]
