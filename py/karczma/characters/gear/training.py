"""What a free proficiency can be spent on (KG 77-78): a rank with a weapon, both hands, or the shield."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache
from string import ascii_lowercase
from typing import Annotated, NamedTuple, TypeAlias

from karczma.characters.effects import Effect
from karczma.characters.gear.catalogue import weapon_groups
from karczma.characters.gear.items import Weapon
from karczma.characters.rulebook import LATEST, rulebook
from karczma.characters.templates import MAX_NAME_LENGTH
from karczma.shapes import Coded
from karczma.untrusted import Json, Untrusted

MAX_TRAININGS = 400
BOTH_HANDS, BOTH_HANDS_TWICE, SHIELD_MASTER = "Oburęczność", "Podwójna oburęczność", "Tarczownik"
# A skill of guards and knights, which halves what Tarczownik costs.
SHIELD_BASICS = "Podstawy tarczownika"


class Training(NamedTuple):
    name: str
    # The group of weapons. Empty for the shield's.
    group: str = ""


def _write(trainings: Sequence[Training]) -> Json:
    """`17a17b`: the places of each one's group and course. A group of the user's own needs the names."""
    groups, names = _groups(), list(courses())
    if any(one.group not in groups for one in trainings):
        return [list(one) for one in trainings]
    return "".join(f"{groups.index(group)}{ascii_lowercase[names.index(name)]}" for name, group in trainings)


def _read(data: Untrusted) -> tuple[Training, ...]:
    groups, names = _groups(), list(courses())
    if not isinstance(data.raw, str):
        pairs = (one.items(2, at_least=2) for one in data.items(MAX_TRAININGS))
        return tuple(Training(name.choice(names), group.text(MAX_NAME_LENGTH)) for name, group in pairs)
    codes = re.findall("([0-9]{1,2})([a-z])", data.text(3 * MAX_TRAININGS))
    try:
        return tuple(
            Training(names[ascii_lowercase.index(name)], groups[int(group)]) for group, name in codes
        )
    except IndexError:
        raise data.invalid() from None


@cache
def _groups() -> tuple[str, ...]:
    """Of an edition that no longer changes."""
    return "", *weapon_groups(rulebook(2))


Trainings: TypeAlias = Annotated[tuple[Training, ...], Coded(_read, _write)]


class Course(NamedTuple):
    name: str
    # The course that must come before it, in the same group.
    after: str
    slots: int
    proficiency: int
    # The grips with which it gives one more attack.
    extra_attack: tuple[str, ...]
    # It is a god's gift, so no NPC is given it unasked.
    by_leave: bool


@cache
def courses() -> Mapping[str, Course]:
    """They are stored by their places, so a new one goes at the end."""
    return {
        row["name"]: Course(
            row["name"],
            row["after"],
            int(row["slots"]),
            int(row["BG"]),
            tuple(row["extra_attack"].split()),
            row["by_leave"] == "1",
        )
        for row in LATEST.table("training")
    }


def taken(trainings: Iterable[Training], group: str) -> list[Course]:
    return [courses()[one.name] for one in trainings if one.group == group]


def proficiency_bonuses(trainings: Iterable[Training]) -> list[Effect]:
    ranks = ((one, courses()[one.name].proficiency) for one in trainings)
    return [Effect(f"BG:{one.group}", bonus, "training", one.name) for one, bonus in ranks if bonus]


def slots_for(training: Training, has_basics: bool) -> int:
    return courses()[training.name].slots - (has_basics and training.name == SHIELD_MASTER)


def open_to(trainings: Sequence[Training], groups: Iterable[str], uses_shield: bool) -> Iterator[Training]:
    """The next step of each kind in each group, whatever it costs."""
    for group in groups:
        had = ["", *(course.name for course in taken(trainings, group))]
        for name, after, *_ in courses().values():
            if name != SHIELD_MASTER and name not in had and after in had:
                yield Training(name, group)
    if uses_shield and Training(SHIELD_MASTER) not in trainings:
        yield Training(SHIELD_MASTER)


def highest(trainings: Sequence[Training]) -> list[Training]:
    """Without the steps that led to another."""
    passed = {Training(courses()[one.name].after, one.group) for one in trainings}
    return [one for one in trainings if one not in passed]


def extra_attacks(trainings: Sequence[Training], weapon: Weapon) -> list[tuple[str, int]]:
    """Each with the course that gives it.

    >>> extra_attacks([Training("Podwójnie biegły", "Noże")], Weapon("Nóż", "Noże", grip="JL"))
    [('Podwójnie biegły', 1)]
    """
    extra = [(one.name, 1) for one in taken(trainings, weapon.group) if weapon.grip in one.extra_attack]
    if weapon.grip == "JL" and _hands(trainings, weapon) == 2:
        extra.append((BOTH_HANDS_TWICE, weapon.attacks + len(extra)))
    return extra


def needs_both_hands(trainings: Sequence[Training], weapon: Weapon) -> bool:
    return _hands(trainings, weapon) < {"PT": 1, "DW": 2}.get(weapon.grip, 0)


def may_pair(trainings: Sequence[Training], first: Weapon, second: Weapon) -> bool:
    hands = _hands(trainings, first)
    if second.grip == "J":
        return first.grip in ("J", "JL") and _hands(trainings, second) == 2
    needed = {"JL": 1, "J": 1, "PT": 2}.get(first.grip, 3)
    return second.grip == "JL" and (hands >= needed or (needed == 1 and _hands(trainings, second) > 0))


def strikes_once(trainings: Sequence[Training], second: Weapon) -> bool:
    """In the other hand, a weapon has all its attacks only with training in its own group."""
    return not _hands(trainings, second)


def _hands(trainings: Sequence[Training], weapon: Weapon) -> int:
    return sum(Training(name, weapon.group) in trainings for name in (BOTH_HANDS, BOTH_HANDS_TWICE))
