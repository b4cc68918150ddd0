"""Dice as people write them, as a tree: pools that keep some dice, sums, products, a test and a label."""

import operator
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from fractions import Fraction
from math import inf, isinf
from typing import Literal, NamedTuple, TypeAlias

from karczma.dice.chance import Chance
from karczma.dice.expression import Die, Expression, Group

Node: TypeAlias = "Number | Pool | Sum | Product"
Operator: TypeAlias = Literal["*", "/"]
Comparison: TypeAlias = Literal["<=", "<", ">=", ">", "="]
# The least and the most. Whole numbers, or infinite.
Bounds: TypeAlias = tuple[float, float]

COMPARISONS: dict[Comparison, Callable[[int, int], bool]] = {
    "<=": operator.le,
    "<": operator.lt,
    ">=": operator.ge,
    ">": operator.gt,
    "=": operator.eq,
}


@dataclass(frozen=True)
class Number:
    value: int

    def __str__(self) -> str:
        return str(self.value)

    def pools(self, sign: int = 1) -> Iterator[tuple["Pool", int]]:
        yield from ()

    def total(self, results: Iterator[int]) -> int:
        return self.value

    def bounds(self, repeats: float = inf) -> Bounds:
        return self.value, self.value

    def mean(self) -> Fraction | None:
        return Fraction(self.value)


@dataclass(frozen=True)
class Pool:
    """Like dice, added up, less the lowest and the highest few."""

    die: Die
    number: int = 1
    drop_low: int = 0
    drop_high: int = 0

    def __str__(self) -> str:
        dice = f"{self.number if self.number > 1 else ''}{self.die}"
        if self.drop_low and self.drop_high:
            return f"{dice}dl{self.drop_low}dh{self.drop_high}"
        return dice if self.keeps_all else f"{dice}k{'h' if self.drop_low else 'l'}{self.kept}"

    @property
    def kept(self) -> int:
        return self.number - self.drop_low - self.drop_high

    @property
    def keeps_all(self) -> bool:
        return self.kept == self.number

    def pools(self, sign: int = 1) -> Iterator[tuple["Pool", int]]:
        """Each pool in the order written, with -1 if it is taken away."""
        yield self, sign

    def take(self, results: Iterator[int]) -> list[tuple[int, bool]]:
        """Its share of a roll's results, each with whether it is dropped."""
        own = [next(results) for _ in range(self.number)]
        ranked = sorted(range(self.number), key=own.__getitem__)
        dropped = {*ranked[: self.drop_low], *ranked[self.number - self.drop_high :]}
        return [(result, place in dropped) for place, result in enumerate(own)]

    def total(self, results: Iterator[int]) -> int:
        own = sorted([next(results) for _ in range(self.number)])
        return sum(own[self.drop_low : self.number - self.drop_high])

    def bounds(self, repeats: float = inf) -> Bounds:
        """A premium die is taken to be rolled at most `repeats` times."""
        return self.kept, self.kept * self.die.sides * (repeats if self.die.premium else 1)

    def mean(self) -> Fraction | None:
        """None where only the full odds can tell."""
        return self.die.mean * self.number if self.keeps_all else None


@dataclass(frozen=True)
class Sum:
    # Each with its sign, 1 or -1.
    terms: tuple[tuple[int, Node], ...]
    constant: int = 0

    def __str__(self) -> str:
        terms = (f"({term})" if isinstance(term, Sum) else str(term) for _, term in self.terms)
        signed = (
            f"{'+' if sign > 0 else '-'}{term}" for (sign, _), term in zip(self.terms, terms, strict=True)
        )
        return ("".join(signed) + (f"{self.constant:+}" if self.constant else "")).removeprefix("+")

    def pools(self, sign: int = 1) -> Iterator[tuple[Pool, int]]:
        for own, term in self.terms:
            yield from term.pools(sign * own)

    def total(self, results: Iterator[int]) -> int:
        return self.constant + sum([sign * term.total(results) for sign, term in self.terms])

    def bounds(self, repeats: float = inf) -> Bounds:
        ends = [sorted(sign * end for end in term.bounds(repeats)) for sign, term in self.terms]
        return self.constant + sum(low for low, _ in ends), self.constant + sum(high for _, high in ends)

    def mean(self) -> Fraction | None:
        total = Fraction(self.constant)
        for sign, term in self.terms:
            if (mean := term.mean()) is None:
                return None
            total += sign * mean
        return total

    def split(self) -> tuple[Expression, list[tuple[int, Node]]]:
        """The plain dice with the constant, and the other terms."""
        groups, others = [], []
        for sign, term in self.terms:
            if isinstance(term, Pool) and term.keeps_all:
                groups.append(Group(term.die._replace(sign=sign), term.number))
            else:
                others.append((sign, term))
        return Expression(tuple(groups), self.constant), others


@dataclass(frozen=True)
class Product:
    """Worked from the left. Each division rounds down, and no divisor can be 0."""

    first: Node
    steps: tuple[tuple[Operator, Node], ...]

    def __str__(self) -> str:
        steps = (("", self.first), *self.steps)
        return "".join(f"{sign}({node})" if needs_brackets(node) else f"{sign}{node}" for sign, node in steps)

    def pools(self, sign: int = 1) -> Iterator[tuple[Pool, int]]:
        for node in (self.first, *(node for _, node in self.steps)):
            yield from node.pools(sign)

    def total(self, results: Iterator[int]) -> int:
        total = self.first.total(results)
        for sign, node in self.steps:
            total = total * node.total(results) if sign == "*" else total // node.total(results)
        return total

    def bounds(self, repeats: float = inf) -> Bounds:
        bounds = self.first.bounds(repeats)
        for sign, node in self.steps:
            bounds = combined_bounds(bounds, sign, node.bounds(repeats))
        return bounds

    def mean(self) -> Fraction | None:
        product = self.first.mean()
        for sign, node in self.steps:
            mean = node.mean()
            product = None if product is None or mean is None or sign == "/" else product * mean
        return product


def needs_brackets(factor: Node) -> bool:
    return isinstance(factor, Sum | Product) or (isinstance(factor, Number) and factor.value < 0)


def combined_bounds(left: Bounds, sign: Operator, right: Bounds) -> Bounds:
    """The two sides are rolled apart, so the extremes lie at the corners."""
    if sign == "*":
        corners = [one * other if one and other else 0 for one in left for other in right]
    else:
        corners = [one * other if isinf(one) else one // other for one in left for other in right]
    return min(corners), max(corners)


def as_sum(node: Node) -> Sum:
    return node if isinstance(node, Sum) else Sum(((1, node),))


class Check(NamedTuple):
    """The `<=45` of `k100<=45`, or the `>=k20` of `k20+3>=k20`."""

    comparison: Comparison
    value: int
    # The other side's roll. It is taken from the total, and what is left is compared with a value of 0.
    against: "Node | None" = None

    def __str__(self) -> str:
        return f"{self.comparison}{self.against or self.value}"

    def passes(self, total: int) -> bool:
        return COMPARISONS[self.comparison](total, self.value)

    @property
    def passing(self) -> tuple[int | None, int | None]:
        """The least and the most that pass. None is without end."""
        strict = self.comparison in ("<", ">")
        low = None if "<" in self.comparison else self.value + strict
        return low, None if ">" in self.comparison else self.value - strict


class Formula(NamedTuple):
    root: Node
    check: Check | None = None
    label: str = ""

    def __str__(self) -> str:
        return f"{self.unlabelled} # {self.label}" if self.label else self.unlabelled

    @property
    def unlabelled(self) -> str:
        return f"{self.root}{self.check or ''}"

    @property
    def lowest(self) -> int | None:
        """None if there is no end to it."""
        return _finite(self.root.bounds()[0])

    @property
    def highest(self) -> int | None:
        return _finite(self.root.bounds()[1])

    @property
    def mean(self) -> Fraction | None:
        return self.root.mean()

    @property
    def compared(self) -> Node:
        """What a test looks at: the total, less the other side's roll if it has one."""
        against = self.check and self.check.against
        return Sum(((1, self.root), (-1, against))) if against else self.root

    def dice(self) -> list[Die]:
        return [pool.die for pool, _ in self.compared.pools() for _ in range(pool.number)]

    def roll(self, chance: Chance) -> "Roll":
        return Roll(self, tuple([die.roll(chance) for die in self.dice()]))


class Roll(NamedTuple):
    formula: Formula
    # One for each die, in the order written.
    results: tuple[int, ...]

    def by_die(self) -> Iterator[tuple[Die, int]]:
        return zip(self.formula.dice(), self.results, strict=True)

    @property
    def total(self) -> int:
        return self.formula.root.total(iter(self.results))

    @property
    def passed(self) -> bool | None:
        """None unless it is a test."""
        check = self.formula.check
        return check.passes(self.formula.compared.total(iter(self.results))) if check else None


def _finite(bound: float) -> int | None:
    return None if isinf(bound) else int(bound)
