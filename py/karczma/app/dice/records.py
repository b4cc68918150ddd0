"""The history and the named rolls: one record each, so that two tabs or a backup only ever add to them."""

import re
from typing import NamedTuple, cast

from karczma.app.store import Kind
from karczma.dice.formula import Formula, Roll
from karczma.dice.notation import MAX_DICE, MAX_LENGTH, parse_formula
from karczma.untrusted import Json, Untrusted

LAST_NUMBER = 2**53
# No premium die is rolled again so often: for a k2! the chance is 1 in 2 to this power.
_MOST_FACES = 64
_LOCAL_TIME = re.compile(r"\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d", re.ASCII)


class Entry(NamedTuple):
    # Orders the history: the clock's digits, but past the last roll's even if the clock was put back.
    number: int
    time: str
    roll: Roll


def _read_entry(data: Untrusted) -> Entry:
    formula = parse_formula(data["expression"].text(MAX_LENGTH))
    dice = formula.dice()
    stored = data["results"].items(MAX_DICE)
    if len(stored) != len(dice):
        raise data["results"].invalid()
    results = tuple(one.integer(1, die.sides * _MOST_FACES) for die, one in zip(dice, stored, strict=True))
    roll = Roll(formula, results)
    if not all(die.can_roll(result) for die, result in roll.by_die()):
        raise data["results"].invalid()
    time = data["time"].text(19)
    if not _LOCAL_TIME.fullmatch(time):
        raise data["time"].invalid()
    return Entry(data["number"].integer(1, LAST_NUMBER), time, roll)


def _write_entry(entry: Entry) -> Json:
    formula, results = entry.roll
    return {"number": entry.number, "time": entry.time, "expression": str(formula), "results": results}


def _same_fields(data: Untrusted) -> Json:
    """Each version only allows more expressions. Its number has an older site call those newer, not damaged."""
    return cast(Json, data.raw)


def _read_named(data: Untrusted) -> Formula:
    formula = parse_formula(data["expression"].text(MAX_LENGTH))
    if not formula.label:
        raise data["expression"].invalid()
    return formula


ENTRY = Kind(
    "dice.roll",
    _read_entry,
    _write_entry,
    3,
    {1: _same_fields, 2: _same_fields},
    on_clash="both",
    label="dice.rolls",
)
# A formula, named by its label.
NAMED = Kind(
    "dice.named",
    _read_named,
    lambda formula: {"expression": str(formula)},
    2,
    {1: _same_fields},
    on_clash="both",
    label="dice.named.count",
)
KINDS = (NAMED, ENTRY)
