"""Dice by the thousand: SplitMix64 of a counter, in whole numbers, so that every platform rolls the same."""

from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from karczma.dice.chance import Chance
from karczma.dice.expression import Die
from karczma.dice.formula import Node, Number, Pool, Sum

Numbers: TypeAlias = NDArray[np.int64]
Flags: TypeAlias = NDArray[np.bool_]

_BLOCK = 1 << 15


class Draws:
    def __init__(self, chance: Chance) -> None:
        self._counter = chance.below(2**53)
        self._bits = np.zeros(0, dtype=np.int64)

    def die(self, name: str, sides: int | Numbers, count: int) -> Numbers:
        """`name` is the roll's in the plain rules, by which a test gives both the same dice."""
        if count > len(self._bits):
            self._bits = self._block(max(count, _BLOCK))
        bits, self._bits = self._bits[:count], self._bits[count:]
        return (bits * sides >> 32) + 1

    def total(self, name: str, node: Node, count: int) -> Numbers:
        """Of a formula's dice."""
        if isinstance(node, Number):
            return np.full(count, node.value, dtype=np.int64)
        if isinstance(node, Pool):
            results = np.sort([self._result(name, node.die, count) for _ in range(node.number)], axis=0)
            kept: Numbers = results[node.drop_low : node.number - node.drop_high].sum(axis=0, dtype=np.int64)
            return kept
        if isinstance(node, Sum):
            start = np.full(count, node.constant, dtype=np.int64)
            return sum((sign * self.total(name, term, count) for sign, term in node.terms), start)
        product = self.total(name, node.first, count)
        for sign, factor in node.steps:
            value = self.total(name, factor, count)
            product = product * value if sign == "*" else product // np.maximum(1, value)
        return product

    def chance(self, name: str) -> Chance:
        """For the plain rules, where a rare case is left to them."""
        return _OneByOne(self, name)

    def _result(self, name: str, die: Die, count: int) -> Numbers:
        results = self.die(name, die.sides, count)
        if die.premium and len(again := np.flatnonzero(results == die.sides)):
            results[again] += self._result(f"again{name}", die, len(again))
        return results

    def _block(self, size: int) -> Numbers:
        """Twice as many numbers of 32 bits."""
        mixed = np.arange(size, dtype=np.uint64) + np.uint64(self._counter)
        self._counter += size
        mixed *= np.uint64(0x9E3779B97F4A7C15)
        for shift, factor in ((30, 0xBF58476D1CE4E5B9), (27, 0x94D049BB133111EB)):
            mixed = (mixed ^ mixed >> np.uint64(shift)) * np.uint64(factor)
        mixed ^= mixed >> np.uint64(31)
        return np.concatenate((mixed >> np.uint64(32), mixed & np.uint64(0xFFFFFFFF))).astype(np.int64)


class _OneByOne(Chance):
    def __init__(self, draws: Draws, name: str) -> None:
        self._draws, self._name = draws, name

    def die(self, sides: int) -> int:
        return int(self._draws.die(self._name, sides, 1)[0])


def places(flags: Flags) -> Numbers:
    """numpy's own indices have 32 bits in the browser."""
    return flags.nonzero()[0].astype(np.int64, copy=False)


def distinct(numbers: Numbers) -> list[int]:
    """In order, and for a few values sooner than `np.unique`."""
    return sorted(set(numbers.tolist()))


def grouped(items: Numbers, keys: Numbers) -> list[tuple[int, Numbers]]:
    """Each key, with the items that have it."""
    return [(key, items[keys == key]) for key in distinct(keys)]
