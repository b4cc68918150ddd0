"""The tables' `effect` column, such as `x:=(20+k10);height:=(min-x);SZ:-(x/2)`, applied from left to right."""

import re
from collections.abc import Mapping
from fractions import Fraction

from karczma.characters import bundled
from karczma.characters.cells import SIDES
from karczma.characters.effects import Effect
from karczma.characters.figures.stats import RESISTANCE_FIGURES
from karczma.characters.players.creation.progress import Progress
from karczma.characters.players.creation.rows import Row
from karczma.characters.players.numbers import Dice
from karczma.characters.templates import ATTRIBUTES, STANDARD_DICE

# What a master fencer's k100 counts, in every group of melee weapons.
MASTERY = "BG_melee"

_CLAUSE = re.compile(r"(\w+):(<=|>=|[-+*/=])\(?([^;)]+)")
_DICE = re.compile(r"\d*k\d+!?")
_ADDED = (*RESISTANCE_FIGURES, "delay")
# The tables give no lifespans to work from.
_UNCOUNTED = "lifespan"


def apply_effects(progress: Progress, row: Row, text: str, label: str) -> tuple[Effect, ...]:
    """What has been done; nothing until all its dice are rolled. An effect on no figure is only recorded."""
    clauses = _CLAUSE.findall(text)
    totals = {
        f"{target}{notation}": row.roll(target, Dice.parse(notation), follows_choice=True)
        for target, _, expression in clauses
        for notation in _DICE.findall(expression)
        if target != _UNCOUNTED
    }
    if None in totals.values():
        return ()
    effects: dict[str, Effect] = {}
    scratch = Fraction(0)
    for target, operator, expression in clauses:
        if target == _UNCOUNTED:
            effects[target] = Effect(target, 0, operation="=")
            continue
        dice = {notation: totals[f"{target}{notation}"] or 0 for notation in _DICE.findall(expression)}
        amount = _evaluate(expression, {**dice, **_named_values(progress, target), "x": int(scratch)})
        if target == "x":
            scratch = amount
        elif target in (*ATTRIBUTES, *_ADDED, "height", "mass"):
            change = _change_figure(progress, target, operator, amount, label)
            effects[target] = Effect(target, change + (effects[target].amount if target in effects else 0))
        else:
            if target.startswith("aw_"):
                progress.modify(target, _combined(100, operator, amount) - 100, label)
            effects[target] = Effect(target, int(amount), operation=operator)
    return tuple(effect for effect in effects.values() if effect.amount or effect.operation == "=")


def _named_values(progress: Progress, target: str) -> dict[str, int]:
    race, person = progress.race, progress.character.person
    values = {
        "mass": person.mass,
        "min": bundled.size_range(race.origin, person.sex, "height")[0],
        "max": 100,
    }
    if target in ATTRIBUTES:
        index = ATTRIBUTES.index(target)
        constant, own_die = race.attributes[index]
        values["max"] = constant + sum(SIDES[die] for die in (own_die, STANDARD_DICE[index]) if die)
    return values


def _evaluate(expression: str, values: Mapping[str, int]) -> Fraction:
    total = Fraction(0)
    for sign, term, divisor in re.findall(r"([-+]?)([^-+/]+)(?:/(\d+))?", expression):
        value = Fraction(values.get(term, term))
        total += (value // int(divisor) if divisor else value) * (-1 if sign == "-" else 1)
    return total


def _combined(value: int, operator: str, amount: Fraction) -> int:
    if operator in ("<=", ">="):
        return min(int(amount), value) if operator == "<=" else max(int(amount), value)
    if operator == "/":
        return value // amount
    return int({"+": value + amount, "-": value - amount, "*": value * amount, "=": amount}[operator])


def _change_figure(progress: Progress, target: str, operator: str, amount: Fraction, label: str) -> int:
    if target in ("height", "mass"):
        person = progress.character.person
        before = person.height if target == "height" else person.mass
        after = _combined(before, operator, amount)
        person = person._replace(height=after) if target == "height" else person._replace(mass=after)
        progress.character = progress.character._replace(person=person)
        return after - before
    value = progress.attribute(target) if target in ATTRIBUTES else 0
    change = _combined(value, operator, amount) - value
    # A gift that sets an attribute never lowers it.
    return progress.modify(target, max(0, change) if operator == "=" else change, label)
