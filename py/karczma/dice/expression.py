"""Dice expressions such as `3k10+5`, `2d6-1` and `k10!`: reading them, and rolling them."""

import re
from collections.abc import Iterator
from fractions import Fraction
from typing import NamedTuple

from karczma.dice.chance import Chance
from karczma.errors import Refusal

MAX_DICE = 100
MAX_SIDES = 999
MAX_CONSTANT = 9999
MAX_LENGTH = 1000

# What word processors and chat programs make of a minus, and what they slip in unseen.
_PASTED = str.maketrans("‐‑‒–—−", "------", "\u00ad\u200b\u200e\u200f\u2060\ufeff")
_TERM = re.compile(
    r"(?P<sign>[+-]?) ?"
    r"(?:(?P<count>[0-9]*) ?[kKdD] ?(?P<sides>[0-9]+|%) ?(?P<premium>!?)|(?P<constant>[0-9]+)) ?"
)


class Die(NamedTuple):
    sides: int
    # On its highest face it is rolled again, and the faces are added.
    premium: bool = False
    # -1 if it is taken away.
    sign: int = 1

    def __str__(self) -> str:
        return f"k{self.sides}{'!' * self.premium}"

    @property
    def mean(self) -> Fraction:
        plain = Fraction(self.sides + 1, 2) * self.sign
        return plain * Fraction(self.sides, self.sides - 1) if self.premium else plain

    def roll(self, chance: Chance) -> int:
        return chance.premium(self.sides) if self.premium else chance.die(self.sides)

    def can_roll(self, result: int) -> bool:
        return result > 0 and (result % self.sides > 0 if self.premium else result <= self.sides)

    def faces(self, result: int) -> list[int]:
        """The faces that made a result: several, if a premium die was rolled again."""
        repeats = result // self.sides if self.premium else 0
        return [self.sides] * repeats + [result - repeats * self.sides]


class Group(NamedTuple):
    die: Die
    number: int = 1


class Expression(NamedTuple):
    groups: tuple[Group, ...] = ()
    constant: int = 0

    def __str__(self) -> str:
        terms = [
            f"{'+' if die.sign > 0 else '-'}{number if number > 1 else ''}{die}"
            for die, number in self.groups
        ]
        return ("".join(terms) + (f"{self.constant:+}" if self.constant else "")).removeprefix("+")

    def dice(self) -> Iterator[Die]:
        return (die for die, number in self.groups for _ in range(number))

    @property
    def lowest(self) -> int | None:
        """None if there is no end to it."""
        return self._extreme(-1)

    @property
    def highest(self) -> int | None:
        return self._extreme(1)

    @property
    def mean(self) -> Fraction:
        return sum((die.mean * number for die, number in self.groups), Fraction(self.constant))

    def roll(self, chance: Chance) -> "Roll":
        return Roll(self, tuple([die.roll(chance) for die in self.dice()]))

    def _extreme(self, direction: int) -> int | None:
        if any(die.premium and die.sign == direction for die, _ in self.groups):
            return None
        return self.constant + sum(
            die.sign * number * (die.sides if die.sign == direction else 1) for die, number in self.groups
        )


class Roll(NamedTuple):
    expression: Expression
    # One for each die, without its sign.
    results: tuple[int, ...]

    def by_die(self) -> Iterator[tuple[Die, int]]:
        return zip(self.expression.dice(), self.results, strict=True)

    @property
    def total(self) -> int:
        return self.expression.constant + sum([die.sign * result for die, result in self.by_die()])


def parse_expression(text: str) -> Expression:
    """Dice and numbers joined by `+` and `-`. `d` is `k`, and `k%` is `k100`.

    >>> expression = parse_expression("2 + 3D10 + 3")
    >>> str(expression), expression.lowest, expression.highest
    ('3k10+5', 8, 35)
    """
    if len(text) > MAX_LENGTH:
        raise Refusal("dice.too_long", limit=MAX_LENGTH)
    text = " ".join(text.translate(_PASTED).split())
    groups, constant, place = [], 0, 0
    while place < len(text):
        term = _TERM.match(text, place)
        if term is None or (place and not term["sign"]):
            raise _unreadable(text[place:])
        sign = -1 if term["sign"] == "-" else 1
        if term["constant"]:
            constant += sign * _checked_constant(int(term["constant"]))
        else:
            groups.append(_group(term, sign))
        place = term.end()
    if not groups:
        raise Refusal("dice.no_dice")
    if sum(group.number for group in groups) > MAX_DICE:
        raise Refusal("dice.too_many", limit=MAX_DICE)
    return Expression(tuple(groups), _checked_constant(constant))


def parse_sides(text: str) -> Expression:
    """One die, by what was typed in the field `k`."""
    digits = text.strip().lstrip("kKdD")
    if not (digits.isascii() and digits.isdigit()):
        raise Refusal("dice.sides", limit=MAX_SIDES)
    return parse_expression(f"k{digits}")


def _group(term: re.Match[str], sign: int) -> Group:
    number = int(term["count"] or 1)
    sides = 100 if term["sides"] == "%" else int(term["sides"])
    if not 1 <= sides <= MAX_SIDES:
        raise Refusal("dice.sides", limit=MAX_SIDES)
    if not number:
        raise Refusal("dice.zero_dice", limit=MAX_DICE)
    if term["premium"] and sides == 1:
        raise Refusal("dice.endless")
    return Group(Die(sides, bool(term["premium"]), sign), number)


def _checked_constant(constant: int) -> int:
    if abs(constant) > MAX_CONSTANT:
        raise Refusal("dice.constant", limit=MAX_CONSTANT)
    return constant


def _unreadable(rest: str) -> Refusal:
    if rest in ("+", "-"):
        return Refusal("dice.unfinished", sign=rest)
    shown = "".join(letter if letter.isprintable() else "?" for letter in rest[:20])
    return Refusal("dice.unreadable", found=shown + "…" * (len(rest) > 20))
