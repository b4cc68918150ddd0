"""The exact odds of a character's attributes. Importing this needs numpy."""

from collections import defaultdict
from collections.abc import Generator, Iterator, Sequence
from math import fsum, prod
from typing import NamedTuple, TypeVar

from karczma.characters import bundled
from karczma.characters.book.trades import common_trades
from karczma.characters.figures.distributions import blended, expression_of, grown, odds_of
from karczma.characters.figures.plan import Build
from karczma.characters.generation.orders import ANY, COMMONER, Order
from karczma.characters.templates import ATTRIBUTES
from karczma.dice.expression import Expression
from karczma.dice.odds import Distribution, Mixture
from karczma.errors import Refusal

Option = TypeVar("Option")

MAX_BUILDS = 13_000
# How many distributions are held before they are blended into one.
MAX_PARTS = 16


class OrderOdds(NamedTuple):
    attributes: list[Distribution]
    # How many different builds they are a mixture of.
    builds: int


class _Sum(NamedTuple):
    """An attribute: what is rolled at once, then each run of levels whose gain is multiplied as it grows."""

    start: Expression
    steps: tuple[tuple[Expression, int], ...]


def attribute_odds(build: Build, attribute: int) -> Distribution:
    """Among all of that build, however they came by their levels."""
    start, steps = _attribute_sum(build.rolled_at_once(), attribute)
    return grown(odds_of(start), steps)


def order_odds(order: Order) -> Generator[float, None, OrderOdds]:
    """For one character taken at random from what the order makes. Yields its progress."""
    if _most_builds(order) > MAX_BUILDS:
        raise Refusal("odds.too_open", limit=MAX_BUILDS)
    shares: list[defaultdict[_Sum, float]] = [defaultdict(float) for _ in ATTRIBUTES]
    builds, seen = 0, 0.0
    for build, share in possible_builds(order):
        for attribute, sums in enumerate(shares):
            sums[_attribute_sum(build, attribute)] += share
        builds, seen = builds + 1, seen + share
        yield seen / 2
    attributes: list[Distribution] = []
    for sums in shares:
        plain, plain_share = Mixture(), fsum(share for one, share in sums.items() if not one.steps)
        parts: list[tuple[Distribution, float]] = []
        # Sorted, so that those with the same dice follow each other and are convolved once.
        for done, ((start, steps), share) in enumerate(sorted(sums.items()), 1):
            if steps:
                parts.append((grown(odds_of(start), steps), share))
            else:
                plain.add(start, share / plain_share)
            if len(parts) == MAX_PARTS:
                parts = [(blended(parts), fsum(share for _, share in parts))]
            yield (1 + (len(attributes) + done / len(sums)) / len(shares)) / 2
        attributes.append(blended([*parts, (plain.distribution(), plain_share)] if plain_share else parts))
    return OrderOdds(attributes, builds)


def _attribute_sum(build: Build, attribute: int) -> _Sum:
    plan, repeats = build.plan, build.repeats
    if attribute >= len(plan.steps):
        return _Sum(expression_of(plan, plan.starts[attribute] + plan.gains[attribute], repeats), ())
    once = [1] * len(repeats)
    steps = (
        (expression_of(plan, terms, once), repeats[span]) for span, terms in plan.steps[attribute] if terms
    )
    return _Sum(
        expression_of(plan, plan.starts[attribute], repeats), tuple(step for step in steps if step[1])
    )


def possible_builds(order: Order) -> Iterator[tuple[Build, float]]:
    """Each way to settle what the order leaves open, with its chance. A series counts each level alike."""
    odometer = _Odometer()
    while True:
        build, _ = order.settle_by([request.levels for request in order.requests], odometer)
        yield build, 1 / prod(odometer.sizes)
        if not odometer.advance():
            return


class _Odometer:
    """Makes every run of choices in turn, though what is offered later depends on what was chosen before."""

    def __init__(self) -> None:
        self.sizes: list[int] = []
        self._chosen: list[int] = []

    def __call__(self, name: str, options: Sequence[Option]) -> Option:
        place = len(self.sizes)
        if place == len(self._chosen):
            self._chosen.append(0)
        self.sizes.append(len(options))
        return options[self._chosen[place]]

    def advance(self) -> bool:
        while self._chosen and self._chosen[-1] + 1 == self.sizes[len(self._chosen) - 1]:
            self._chosen.pop()
        if self._chosen:
            self._chosen[-1] += 1
        self.sizes = []
        return bool(self._chosen)


def _most_builds(order: Order) -> int:
    races = len(bundled.race_names()) if order.race == ANY else 1
    sexes = len(bundled.SEXES) if order.sex == ANY and isinstance(order.race, str) else 1
    options: dict[object, int] = {
        ANY: len(bundled.profession_names()),
        COMMONER: len(common_trades(order.rules.book)),
    }
    return races * sexes * prod(len(one.levels) * options.get(one.profession, 1) for one in order.requests)
