"""The professions' skills (KG 108-159), read when first needed. Formulas are as `dice.named` reads them."""

import re
from collections.abc import Mapping, Sequence
from functools import cache
from typing import NamedTuple, TypeAlias

from karczma.characters.effects import Operation
from karczma.characters.figures.plan import Build
from karczma.characters.rulebook import LATEST

# Each formula under the name of what it gives. A skill's only roll has no name.
Formulas: TypeAlias = tuple[tuple[str, str], ...]


class Change(NamedTuple):
    """An effect, with its amount still to be worked out."""

    target: str
    operation: Operation
    formula: str


class Skill(NamedTuple):
    """As one profession has it. `POZ` in its formulas is the level in that profession."""

    name: str
    profession: str
    from_level: int
    page: int
    # Its place, from 1, among the few that a card leads with; or 0.
    lead: int
    # The chances of its user, in the book's order.
    rolls: Formulas
    # What circumstances add to them, such as each hour since the tracks were left.
    modifiers: Formulas
    # What the other side rolls, in its own figures, and what the user's take off that.
    foe_rolls: tuple[str, ...]
    foe_penalty: str
    # Its range, time and the like.
    amounts: Formulas
    changes: tuple[Change, ...]
    # Whom it is put to use on: `self`, one `other`, its `companions`, or the whole `party`.
    # Blank if it changes nothing, or only a blow.
    on: str


class Known(NamedTuple):
    skill: Skill
    level: int


@cache
def skills_by_profession() -> Mapping[str, Sequence[Skill]]:
    found: dict[str, list[Skill]] = {}
    for row in LATEST.table("skills"):
        found.setdefault(row["profession"], []).append(_skill(row))
    return found


@cache
def skills_by_name() -> Mapping[str, Sequence[Skill]]:
    found: dict[str, list[Skill]] = {}
    for skills in skills_by_profession().values():
        for skill in skills:
            found.setdefault(skill.name, []).append(skill)
    return found


def known_skills(build: Build) -> dict[str, Known]:
    """Those that its bundled professions have by their levels. Of two that give one, the higher counts."""
    known: dict[str, Known] = {}
    for career in build.careers:
        listed = skills_by_profession().get(career.profession.name, ()) if career.profession.origin else ()
        for skill in listed:
            rival = known.get(skill.name)
            if skill.from_level <= career.level and (not rival or rival.level < career.level):
                known[skill.name] = Known(skill, career.level)
    return known


def has_skill(build: Build, name: str) -> bool:
    levels = {one.profession.name: one.level for one in build.careers if one.profession.origin}
    return any(skill.from_level <= levels.get(skill.profession, -1) for skill in skills_by_name()[name])


def _skill(row: Mapping[str, str]) -> Skill:
    return Skill(
        row["name"],
        row["profession"],
        int(row["from_level"]),
        int(row["page"]),
        int(row["lead"] or 0),
        _formulas(row["rolls"]),
        _formulas(row["modifiers"]),
        _cells(row["foe_rolls"]),
        row["foe_penalty"],
        _formulas(row["amounts"]),
        tuple(Change._make(re.split("([-+*/=])", cell, maxsplit=1)) for cell in _cells(row["changes"])),
        row["on"],
    )


def _cells(text: str) -> tuple[str, ...]:
    return tuple(text.split(";")) if text else ()


def _formulas(text: str) -> Formulas:
    return tuple((name, formula) for name, _, formula in (cell.rpartition(":") for cell in _cells(text)))
