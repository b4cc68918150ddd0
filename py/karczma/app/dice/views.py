"""Rolls as the page draws them."""

from functools import lru_cache
from typing import Literal, TypedDict

from karczma.app.context import Context
from karczma.app.dice.records import ENTRY, NAMED, Entry
from karczma.dice.formula import Formula, Roll
from karczma.dice.notation import could_be_repeats
from karczma.dice.workings import workings

HISTORY_LENGTH = 50


class Outline(TypedDict):
    """What can be said without numpy."""

    expression: str
    lowest: int | None
    highest: int | None
    mean: float | None
    # How it was read, where it could mean two things, or what the figures are of.
    note: Literal["product", "margin"] | None


class Face(TypedDict):
    sides: int
    face: int
    # How many faces a premium die showed before this one.
    again: int
    minus: bool
    dropped: bool


class HistoryLine(TypedDict):
    number: int
    time: str
    expression: str
    label: str
    total: int
    passed: bool | None
    # Each piece of the arithmetic, with whether it is a dropped die.
    workings: list[tuple[str, bool]]


class NamedRoll(TypedDict):
    id: str
    label: str
    expression: str


class RollsView(TypedDict):
    history: list[HistoryLine]
    # Of the last roll.
    dice: list[Face]
    outline: Outline | None
    named: list[NamedRoll]


def rolls_view(context: Context) -> RollsView:
    entries = [entry for _, entry in newest_first(context)[:HISTORY_LENGTH]]
    last = entries[0].roll if entries else None
    named = context.store.all(NAMED).items()
    return {
        "history": [_line(entry) for entry in entries],
        "dice": _faces(last) if last else [],
        "outline": outline_of(last.formula) if last else None,
        "named": [{"id": key, "label": one.label, "expression": one.unlabelled} for key, one in named],
    }


def outline_of(formula: Formula) -> Outline:
    compared = Formula(formula.compared)
    mean, is_opposed = compared.mean, formula.check and formula.check.against
    return {
        "expression": formula.unlabelled,
        "lowest": compared.lowest,
        "highest": compared.highest,
        "mean": None if mean is None else float(mean),
        "note": "margin" if is_opposed else "product" if could_be_repeats(formula) else None,
    }


def newest_first(context: Context) -> list[tuple[str, Entry]]:
    return sorted(context.store.all(ENTRY).items(), key=lambda item: item[1][:2], reverse=True)


def _faces(roll: Roll) -> list[Face]:
    results = iter(roll.results)
    return [
        {"sides": pool.die.sides, "face": face, "again": again, "minus": sign < 0, "dropped": dropped}
        for pool, sign in roll.formula.compared.pools()
        for result, dropped in pool.take(results)
        for again, face in enumerate(pool.die.faces(result))
    ]


@lru_cache(maxsize=2 * HISTORY_LENGTH)
def _line(entry: Entry) -> HistoryLine:
    roll = entry.roll
    return {
        "number": entry.number,
        "time": entry.time,
        "expression": roll.formula.unlabelled,
        "label": roll.formula.label,
        "total": roll.total,
        "passed": roll.passed,
        "workings": list(workings(roll)),
    }
