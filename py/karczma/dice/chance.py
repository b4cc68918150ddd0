"""All chance in Karczma: the Mersenne Twister, seeded by text.

Python keeps only `Random.random()` stable between versions, so every draw is built on it.
"""

from collections.abc import Iterable, Sequence
from random import Random
from typing import TypeVar

Item = TypeVar("Item")

MAX_SEED_LENGTH = 100


class Chance:
    """One stream of draws. Labels after the seed name independent streams of the same seed.

    >>> Chance("karczma").die(100) == Chance("karczma").die(100)
    True
    """

    __slots__ = ("fraction",)

    def __init__(self, seed: str | int, *labels: str | int) -> None:
        text = "\0".join(map(str, (seed, *labels)))
        self.fraction = Random(text.encode("utf-8", "surrogatepass")).random

    def below(self, bound: int) -> int:
        return int(self.fraction() * bound)

    def die(self, sides: int) -> int:
        return int(self.fraction() * sides) + 1

    def premium(self, sides: int = 10) -> int:
        """On the highest face, roll again and add, without limit. Needs two sides or more."""
        total = 0
        while (face := self.die(sides)) == sides:
            total += face
        return total + face

    def pick(self, options: Sequence[Item]) -> Item:
        return options[self.below(len(options))]

    def shuffled(self, items: Iterable[Item]) -> list[Item]:
        order = list(items)
        for last in range(len(order) - 1, 0, -1):
            other = self.below(last + 1)
            order[last], order[other] = order[other], order[last]
        return order
