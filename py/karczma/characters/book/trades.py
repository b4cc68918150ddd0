"""Commoners: each trade of KG 42 as a profession, with the trade's bonuses and the gains of KG 380."""

import re
from collections.abc import Mapping
from functools import cache

from karczma.characters.cells import PREMIUM, Cell
from karczma.characters.names import spelling
from karczma.characters.rulebook import LATEST, Rulebook
from karczma.characters.templates import ADVANCEMENT, ATTRIBUTES, TRADE, Profession

GAINS_EACH_LEVEL = ("ŻYW", "SF", "CH", "BG")

_BONUS = re.compile(r"(\w+):\+\(?(\d+)(\+k10!)?")


@cache
def trades(book: Rulebook = LATEST) -> Mapping[str, Profession]:
    """By id. The book leaves local trades to the game master, so a few are our own."""
    effects = dict.fromkeys(book.json("outfits.json")["local_trades"], "")
    effects |= {row["trade"]: row["effect"] for row in book.table("trades") if row["trade"]}
    return {trade.origin: trade for trade in map(_profession, effects, effects.values())}


@cache
def common_trades(book: Rulebook) -> tuple[str, ...]:
    """The ids of all but those that only the upper estate follows."""
    rows = book.table("trades")
    noble = {row["trade"] for row in rows} - {row["trade"] for row in rows if row["estate"] != "upper"}
    return tuple(key for key, trade in trades(book).items() if trade.name not in noble)


@cache
def trade_bonuses(book: Rulebook) -> Mapping[str, Mapping[str, int]]:
    """What a trade adds to BG, by its name and the group."""
    bonuses: dict[str, dict[str, int]] = {}
    for row in book.table("trade-weapons"):
        bonuses.setdefault(row["trade"], {})[row["group"]] = int(row["bonus"])
    return bonuses


def _profession(name: str, effect: str) -> Profession:
    cells = {
        target: Cell(int(amount), PREMIUM if die else None) for target, amount, die in _BONUS.findall(effect)
    }
    return Profession(
        name,
        attributes=tuple(cells.get(attribute, Cell()) for attribute in ATTRIBUTES),
        advancement=tuple(Cell(int(figure in GAINS_EACH_LEVEL)) for figure in ADVANCEMENT),
        origin=TRADE + spelling(name),
        allowance=1,
    )
