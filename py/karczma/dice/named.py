"""Formulas that name figures: `ZR/2+INT/10`, `(1+POZ/2)k10`, `min(UM,100)`, `10*2^(WI/50)`.

They are dice as `notation` reads them, so every division rounds down. Names are read in any case.
"""

import re
from collections.abc import Mapping
from functools import lru_cache

from karczma.dice.expression import Die
from karczma.dice.formula import Formula, Node, Number, Pool
from karczma.dice.notation import MAX_BRACKETS, MAX_SIDES, MAX_TOTAL, Reader
from karczma.errors import Refusal

MAX_LENGTH = 200
# A die or two for each of a hundred levels must fit.
MAX_COUNTED_DICE = 500

_EXTREMES = {"min": min, "max": max}
_EXTREME = re.compile(r"(min|max) ?\(", re.I)
_SIDES = re.compile(r"[kd](?P<sides>[0-9]+)(?P<premium>!)?", re.I)
_COMMA, _CLOSING, _POWER = re.compile("[,;]"), re.compile(r"\)"), re.compile(r"\^")


def bind(text: str, figures: Mapping[str, int]) -> Formula:
    """The dice that are left once every name has its number.

    >>> str(bind("(1+POZ/2)k10 + POZ*5", {"POZ": 5}))
    '3k10+25'
    """
    # A page of cards works out the same few formulas for people who differ only in figures that those do not name.
    lowered = text.lower()
    return _bind(
        text, tuple([(name, value if name.lower() in lowered else 0) for name, value in figures.items()])
    )


@lru_cache(maxsize=1024)
def _bind(text: str, figures: tuple[tuple[str, int], ...]) -> Formula:
    if len(text) > MAX_LENGTH:
        raise Refusal("dice.too_long", limit=MAX_LENGTH)
    if text.count("(") > MAX_BRACKETS:
        raise Refusal("dice.too_deep", limit=MAX_BRACKETS)
    reader = _NamingReader(" ".join(text.replace("−", "-").split()), dict(figures))
    if not reader.text:
        raise Refusal("dice.amount")
    root = reader.sum()
    if reader.rest:
        raise reader.unknown()
    return Formula(root)


def evaluate(text: str, figures: Mapping[str, int]) -> int:
    """
    >>> evaluate("ZR/2 + min(POZ, 3)", {"ZR": 75, "POZ": 5})
    40
    """
    return _number(bind(text, figures).root)


def _number(node: Node) -> int:
    if not isinstance(node, Number):
        raise Refusal("formula.dice")
    return node.value


@lru_cache(maxsize=16)
def _names(names: tuple[str, ...]) -> re.Pattern[str]:
    longest_first = sorted(names, key=len, reverse=True)
    return re.compile("|".join(map(re.escape, longest_first)) or "(?!)", re.I)


class _NamingReader(Reader):
    def __init__(self, text: str, figures: Mapping[str, int]) -> None:
        super().__init__(text, MAX_TOTAL)
        self._figures = figures
        self._name = _names(tuple(figures))

    def unknown(self) -> Refusal:
        if self.rest[:1] in ("", ")"):
            return Refusal("dice.brackets")
        return Refusal("formula.unknown", found=self.rest[:20], names=", ".join(self._figures))

    def _product(self, mark: re.Match[str] | None) -> Node:
        node = super()._product(mark)
        return node if any(node.pools()) else Number(node.total(iter(())))

    def _factor(self, mark: re.Match[str] | None) -> Node:
        node = self._plain_factor(mark)
        if power := self._take(_POWER):
            base, exponent = _number(node), max(0, _number(self._plain_factor(power)))
            if abs(base) ** min(exponent, MAX_TOTAL.bit_length()) > MAX_TOTAL:
                raise Refusal("dice.too_large", limit=MAX_TOTAL)
            node = Number(base**exponent)
        dice = self._take(_SIDES) if isinstance(node, Number) else None
        if not dice:
            return node
        count, sides = _number(node), int(dice["sides"])
        if not 2 <= sides <= MAX_SIDES:
            raise Refusal("dice.sides", limit=MAX_SIDES)
        if count > MAX_COUNTED_DICE:
            raise Refusal("dice.too_many", limit=MAX_COUNTED_DICE)
        return Pool(Die(sides, bool(dice["premium"])), count) if count > 0 else Number(0)

    def _plain_factor(self, mark: re.Match[str] | None) -> Node:
        if extreme := self._take(_EXTREME):
            values = [_number(self.sum())]
            while self._take(_COMMA):
                values.append(_number(self.sum()))
            if not self._take(_CLOSING):
                raise self.unknown()
            return Number(_EXTREMES[extreme[1].lower()](values))
        if name := self._take(self._name):
            known = next(one for one in self._figures if re.fullmatch(re.escape(one), name[0], re.I))
            return Number(self._figures[known])
        if self.rest[:1].isalpha() and not re.match("[kd] ?[0-9%]", self.rest, re.I):
            raise self.unknown()
        return super()._factor(mark)
