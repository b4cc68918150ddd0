"""A cell of a data file: a constant plus at most one die."""

import re
from typing import Literal, NamedTuple, TypeAlias

from karczma.errors import Refusal

Die: TypeAlias = Literal["k5", "k10", "k50", "k100", "+"]

# `+` is the premium k10: on a 10, roll again and add.
PREMIUM: Die = "+"
SIDES: dict[Die, int] = {"k5": 5, "k10": 10, "k50": 50, "k100": 100, PREMIUM: 10}
MAX_CONSTANT = 9999

_PLAIN_DICE = {str(sides): die for die, sides in SIDES.items() if die != PREMIUM}
_CELL = re.compile(r"\+ ?(?P<signed>[0-9]+)|(?P<constant>[0-9]*) ?(?P<premium>\+?)|1?[kd](?P<sides>[0-9]+)")


class Cell(NamedTuple):
    constant: int = 0
    die: Die | None = None

    def __str__(self) -> str:
        return f"{self.constant or ''}{self.die or ''}" or "0"


def parse_cell(text: str) -> Cell:
    """Read blank, `7`, `+7`, `k5`, `k10`, `k50`, `k100`, `+` or `2+`.

    >>> parse_cell("2 +"), str(parse_cell("D10"))
    (Cell(constant=2, die='+'), 'k10')
    """
    match = _CELL.fullmatch(" ".join(text.lower().split()))
    if match is None or (match["sides"] and match["sides"] not in _PLAIN_DICE):
        raise Refusal("npc.cell", found=text[:40])
    if match["sides"]:
        return Cell(0, _PLAIN_DICE[match["sides"]])
    digits = (match["signed"] or match["constant"]).lstrip("0")
    if len(digits) > len(str(MAX_CONSTANT)):
        raise Refusal("npc.cell_too_large", found=text[:40], limit=MAX_CONSTANT)
    return Cell(int(digits or 0), PREMIUM if match["premium"] else None)
