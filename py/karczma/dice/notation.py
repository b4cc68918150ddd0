"""Reads dice as people write them: `3k10+5`, `4d6kh3`, `(k6+1)/2`, `2+`, `k100<=45 # ZR`."""

import re
import unicodedata
from typing import NamedTuple

from karczma.dice.chance import Chance
from karczma.dice.expression import Die
from karczma.dice.formula import (
    Bounds,
    Check,
    Comparison,
    Formula,
    Node,
    Number,
    Operator,
    Pool,
    Product,
    Sum,
    combined_bounds,
)
from karczma.dice.pasted import dice_and_words
from karczma.dice.workings import workings_text
from karczma.errors import Refusal
from karczma.typed_numbers import whole_number

MAX_DICE = 100
MAX_SIDES = 999
MAX_CONSTANT = 9999
MAX_TOTAL = 9_999_999
MAX_LENGTH = 1000
MAX_LABEL = 60
MAX_BRACKETS = 10
# Against `MAX_TOTAL`, a premium die counts as this many of its highest face.
_PREMIUM_REACH = 10

_DICE = re.compile(r"(?P<count>[0-9]*) ?[kKdD] ?(?P<sides>[0-9]+|%)(?P<premium> ?!)?")
_KEEP = re.compile(
    r"(?: ?(?P<verb>[kdp])(?P<end>[hl])|(?P<short>[kdbw])(?=[0-9]))(?P<count>[0-9]*)", re.I | re.A
)
_LESS = re.compile(r" ?- ?(?P<before>[0-9]*)(?P<end>[hl])(?P<after>[0-9]*)", re.I | re.A)
_SHORT_KEEPS = {"k": "kh", "b": "kh", "w": "kl", "d": "dl"}
_MANUALS_PREMIUM = re.compile(r"(?P<constant>[0-9]*) ?\+ ?(?=$|[)<>=≤≥])")
_NUMBER = re.compile("[0-9]+")
_SIGN = re.compile("[+-]")
_OPERATOR = re.compile("[*xX×·/÷:]")
_OPENING, _CLOSING, _PREMIUM = re.compile(r"\("), re.compile(r"\)"), re.compile("!")
_SPELLINGS: dict[str, Comparison] = {
    **dict.fromkeys(("<=", "=<", "≤"), "<="),
    **dict.fromkeys((">=", "=>", "≥"), ">="),
    "==": "=",
    "=": "=",
    "<": "<",
    ">": ">",
}
_COMPARISON = re.compile("|".join(_SPELLINGS))


class Amount(NamedTuple):
    total: int
    # `2k10: 7 + 3`, `155-40`, or nothing for a plain number.
    workings: str


def parse_formula(text: str) -> Formula:
    """
    >>> formula = parse_formula("2 + 4D6-L + 3 # Siła")
    >>> str(formula), formula.lowest, formula.highest
    ('4k6kh3+5 # Siła', 8, 23)
    """
    formula = _parse(text, MAX_CONSTANT)
    if not formula.dice():
        raise Refusal("dice.no_dice")
    return formula


def parse_sides(text: str) -> Formula:
    """One die, by what was typed in the field `k`."""
    sides = whole_number(text.strip().lstrip("kKdD"), 1, MAX_SIDES)
    if sides is None:
        raise Refusal("dice.sides", limit=MAX_SIDES)
    return parse_formula(f"k{sides}")


def roll_amount(text: str, chance: Chance) -> Amount:
    """A number or an expression, with or without dice. One that comes out below 0 is 0; a negative number is refused.

    >>> roll_amount("155 - 40", Chance("any"))
    Amount(total=115, workings='155-40')
    """
    written = dice_and_words(text[: MAX_LENGTH + 1])[0]
    if (number := whole_number(written, high=MAX_TOTAL)) is not None:
        if number < 0:
            raise Refusal("dice.negative")
        return Amount(number, "")
    formula = _parse(text, MAX_TOTAL)
    if formula.check:
        raise Refusal("dice.amount")
    if written.startswith("-") and (formula.highest or 0) < 0:
        raise Refusal("dice.negative")
    roll = formula.roll(chance)
    spelled = workings_text(roll)
    shown = f"{formula.root}: {spelled}" if spelled else str(formula.root)
    return Amount(max(0, roll.total), shown if roll.results else written.replace(" ", ""))


def could_be_repeats(formula: Formula) -> bool:
    """`6x4k6kh3` is one roll times six here, and six rolls in some chats."""
    root = formula.root
    return isinstance(root, Product) and isinstance(root.first, Number) and root.steps[0][0] == "*"


def tidy_label(text: str) -> str:
    label = "".join(
        letter for letter in " ".join(text.split()) if unicodedata.category(letter) not in ("Cc", "Cs")
    )
    label = " ".join(unicodedata.normalize("NFC", label).split())
    if len(label) > MAX_LABEL:
        raise Refusal("dice.label", limit=MAX_LABEL)
    return label


def _parse(text: str, max_constant: int) -> Formula:
    if len(text) > MAX_LENGTH:
        raise Refusal("dice.too_long", limit=MAX_LENGTH)
    written, label = dice_and_words(text)
    reader = Reader(written, max_constant)
    if not reader.text:
        raise Refusal("dice.no_dice" if max_constant == MAX_CONSTANT else "dice.amount")
    root, check = reader.sum(), reader.check()
    if reader.rest:
        raise Refusal("dice.brackets") if reader.rest[0] == ")" else _unreadable(reader.rest)
    formula = Formula(root, check, tidy_label(label))
    # What is stored is the tidy spelling, and it must read back.
    if len(str(formula)) > MAX_LENGTH:
        raise Refusal("dice.too_long", limit=MAX_LENGTH)
    return formula


class Reader:
    def __init__(self, text: str, max_constant: int) -> None:
        self.text = text
        self._max_constant = max_constant
        self._place = 0
        self._dice = 0
        self._depth = 0

    @property
    def rest(self) -> str:
        return self.text[self._place :].lstrip()

    def sum(self) -> Node:
        if short := self._take(_MANUALS_PREMIUM):
            premium, constant = self._counted(Pool(Die(10, premium=True))), int(short["constant"] or 0)
            return Sum(((1, premium),), self._checked(constant)) if constant else premium
        terms: list[tuple[int, Node]] = []
        constant, mark = 0, self._take(_SIGN)
        while True:
            sign, term = -1 if mark and mark[0] == "-" else 1, self._product(mark)
            if isinstance(term, Number):
                constant += sign * term.value
            else:
                terms.append((sign, term))
            if not (mark := self._take(_SIGN)):
                break
        if not terms:
            return Number(self._checked(constant))
        if len(terms) == 1 and terms[0][0] > 0 and not constant:
            return terms[0][1]
        whole = Sum(tuple(terms), self._checked(constant))
        _check_size(whole.bounds(_PREMIUM_REACH))
        return whole

    def check(self) -> Check | None:
        if not (mark := self._take(_COMPARISON)):
            return None
        if not self.rest:
            raise Refusal("dice.check")
        dice, self._max_constant = self._dice, MAX_TOTAL
        target = self.sum()
        if self._dice == dice:
            return Check(_SPELLINGS[mark[0]], target.total(iter(())))
        if not dice:
            raise Refusal("dice.check")
        return Check(_SPELLINGS[mark[0]], 0, target)

    def _product(self, mark: re.Match[str] | None) -> Node:
        first = self._factor(mark)
        steps: list[tuple[Operator, Node]] = []
        bounds = first.bounds(_PREMIUM_REACH)
        while mark := self._take(_OPERATOR):
            sign: Operator = "/" if mark[0] in "/÷:" else "*"
            factor = self._factor(mark)
            low, high = factor.bounds()
            if sign == "/" and low <= 0 <= high:
                raise Refusal("dice.divisor")
            bounds = _check_size(combined_bounds(bounds, sign, factor.bounds(_PREMIUM_REACH)))
            steps.append((sign, factor))
        return Product(first, tuple(steps)) if steps else first

    def _factor(self, mark: re.Match[str] | None) -> Node:
        """`mark` is the sign before it, to be named with whatever cannot be read."""
        if dice := self._take(_DICE):
            return self._counted(self._pool(dice))
        if number := self._take(_NUMBER):
            return Number(self._checked(int(number[0])))
        if not self._take(_OPENING):
            raise _unreadable(self.text[mark.start() :] if mark else self.rest)
        self._depth += 1
        if self._depth > MAX_BRACKETS:
            raise Refusal("dice.too_deep", limit=MAX_BRACKETS)
        inner = self.sum()
        if not self._take(_CLOSING):
            raise _unreadable(self.rest)
        self._depth -= 1
        return inner

    def _pool(self, dice: re.Match[str]) -> Pool:
        number, sides = int(dice["count"] or 1), 100 if dice["sides"] == "%" else int(dice["sides"])
        if not 1 <= sides <= MAX_SIDES:
            raise Refusal("dice.sides", limit=MAX_SIDES)
        if not number:
            raise Refusal("dice.zero_dice", limit=MAX_DICE)
        if number > MAX_DICE:
            raise Refusal("dice.too_many", limit=MAX_DICE)
        dropped = {"l": 0, "h": 0}
        while drop := self._drop(number - sum(dropped.values())):
            dropped[drop[0]] += drop[1]
        premium = bool(dice["premium"] or self._take(_PREMIUM))
        if premium and sides == 1:
            raise Refusal("dice.endless")
        return Pool(Die(sides, premium), number, dropped["l"], dropped["h"])

    def _drop(self, left: int) -> tuple[str, int] | None:
        """From which end of the dice that are left, and how many."""
        if found := _LESS.match(self.text, self._place):
            how, count = f"d{found['end']}".lower(), int(found["before"] + found["after"] or 1)
            if found["before"] and found["after"]:
                return None
        elif found := _KEEP.match(self.text, self._place):
            short, count = (found["short"] or "").lower(), int(found["count"] or 1)
            how = _SHORT_KEEPS[short] if short else (found["verb"] + found["end"]).lower()
            # `k6k8` is two dice run together, not a wish to keep eight.
            if short in ("k", "d") and count >= left:
                return None
        else:
            return None
        self._place = found.end()
        end, dropped = ("l" if how[1] == "h" else "h", left - count) if how[0] == "k" else (how[1], count)
        if not 0 <= dropped < left:
            raise Refusal("dice.keep", limit=left)
        return end, dropped

    def _take(self, pattern: re.Pattern[str]) -> re.Match[str] | None:
        found = pattern.match(self.text, self._place + self.text.startswith(" ", self._place))
        if found:
            self._place = found.end()
        return found

    def _counted(self, pool: Pool) -> Pool:
        self._dice += pool.number
        if self._dice > MAX_DICE:
            raise Refusal("dice.too_many", limit=MAX_DICE)
        return pool

    def _checked(self, constant: int) -> int:
        if abs(constant) > self._max_constant:
            raise Refusal("dice.constant", limit=self._max_constant)
        return constant


def _check_size(bounds: Bounds) -> Bounds:
    if max(map(abs, bounds)) > MAX_TOTAL:
        raise Refusal("dice.too_large", limit=MAX_TOTAL)
    return bounds


def _unreadable(rest: str) -> Refusal:
    if not rest:
        return Refusal("dice.brackets")
    if rest in ("+", "-"):
        return Refusal("dice.unfinished", sign=rest)
    shown = "".join(letter if letter.isprintable() else "?" for letter in rest[:20])
    return Refusal("dice.unreadable", found=shown + "…" * (len(rest) > 20))
