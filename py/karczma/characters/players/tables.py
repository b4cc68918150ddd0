"""The rulebook's tables for creating a character, read when first needed."""

from collections.abc import Mapping, Sequence
from functools import cache
from typing import NamedTuple, TypeAlias

from karczma.characters.rulebook import LATEST

TableRow: TypeAlias = Mapping[str, str]

# Lawful, neutral or chaotic; then good, neutral or evil.
ALIGNMENTS = tuple(order + morals for morals in "DNZ" for order in "PNC")
# A natural roll from here up takes no modifier, and no modified one reaches it.
UNMODIFIED_TRADE_ROLL = 97


class Calling(NamedTuple):
    """What creation asks of one profession."""

    key_attributes: tuple[str, ...]
    alignments: frozenset[str]
    required_estate: str
    extra_trades: int


class God(NamedTuple):
    alignment: str
    domain: str
    accepts: frozenset[str]


@cache
def table(name: str) -> Sequence[TableRow]:
    return LATEST.table(name)


def row_for(rows: Sequence[TableRow], roll: int) -> TableRow:
    return next(row for row in rows if int(row["from"]) <= roll <= int(row["to"]))


def _alignments(row: TableRow) -> frozenset[str]:
    return frozenset(alignment for alignment in ALIGNMENTS if row[alignment] == "1")


@cache
def callings() -> Mapping[str, Calling]:
    return {
        row["profession"]: Calling(
            tuple(filter(None, (row["key_attribute"], row["key_attribute_2"]))),
            _alignments(row),
            row["required_estate"],
            int(row["extra_trades"]),
        )
        for row in table("professions-extra")
    }


@cache
def gods() -> Mapping[str, God]:
    return {row["name"]: God(row["alignment"], row["domain"], _alignments(row)) for row in table("gods")}


@cache
def social_classes() -> Mapping[str, TableRow]:
    return {row["code"]: row for row in table("social-class")}


def adult_age(race_name: str) -> int:
    return next(int(row["age"]) for row in table("adult-ages") if row["race"] == race_name)


def trade_row(estate: str, roll: int, modifier: int) -> TableRow:
    if roll < UNMODIFIED_TRADE_ROLL:
        roll = max(1, min(UNMODIFIED_TRADE_ROLL - 1, roll + modifier))
    return row_for([row for row in table("trades") if row["estate"] == estate], roll)


def size_for(limits: Sequence[int], roll: int) -> int:
    """KG 32: a height or a mass, from the least, the usual range's ends and a k100.

    >>> [size_for((150, 170, 180, 200), roll) for roll in (1, 20, 47, 80, 81, 100)]
    [151, 170, 177, 170, 181, 200]
    """
    least, low, high, _ = limits
    return least + roll if roll <= 20 else low + roll % 10 if roll <= 80 else high + roll - 80


def trade_count(wisdom: int, roll: int) -> int:
    """KG 42.

    >>> trade_count(110, 43), trade_count(60, 60), trade_count(50, 99)
    (4, 0, 0)
    """
    return max(0, -((roll - wisdom) // 20))
