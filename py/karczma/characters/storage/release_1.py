"""Release 1's lists of characters, whose rolls stand in a fixed order and have no names. This never changes."""

from collections.abc import Iterator, Sequence
from functools import lru_cache

from karczma.characters.bundled import SEXES
from karczma.characters.cells import PREMIUM, SIDES, Cell, Die
from karczma.characters.character import Character, Person
from karczma.characters.figures.plan import MAX_LEVEL, UNAVAILABLE, Build, Career, Rules
from karczma.characters.rulebook import FIRST
from karczma.characters.storage.extras import with_extras
from karczma.characters.storage.templates import unpack_sheet
from karczma.characters.templates import MAX_NAME_LENGTH, Profession, Race, Template
from karczma.untrusted import Untrusted

# Far past anything that a premium die will ever show.
MAX_PREMIUM_ROLL = 1000

_STANDARD: tuple[Die | None, ...] = (None, "k100", *("k50",) * 8, "k5")


def unpack_release_1(data: Untrusted, limit: int) -> list[Character]:
    sheets = [unpack_sheet(sheet) for sheet in data["sheets"].items(3 * limit)]
    return [_character(row, sheets) for row in data["rows"].items(limit)]


def _character(row: Untrusted, sheets: Sequence[Template]) -> Character:
    race_place, careers, rolls, person, extras = row.items(5, at_least=5)
    race = None if race_place.missing else sheets[race_place.integer(0, len(sheets) - 1)]
    if isinstance(race, Profession):
        raise race_place.invalid()
    premium, round_up = (flag.flag() for flag in extras["rules"].default([False, False]).items(2, at_least=2))
    rules = Rules(premium, round_up, "simple", FIRST)
    build = Build(race, tuple(_career(career, sheets) for career in careers.items(2)), rules)
    name, sex, height, mass = person.items(4, at_least=4)
    someone = Person(
        name.text(MAX_NAME_LENGTH), sex.choice(("", *SEXES)), height.integer(0, 999), mass.integer(0, 999)
    )
    character = Character(build, (), someone).rebuilt(build, _named_rolls(rolls, build))
    return with_extras(character, extras) if extras.raw else character


def _career(data: Untrusted, sheets: Sequence[Template]) -> Career:
    place, level, limit = data.items(3, at_least=3)
    profession = sheets[place.integer(0, len(sheets) - 1)]
    if not isinstance(profession, Profession):
        raise place.invalid()
    return Career(profession, level.integer(0, MAX_LEVEL), limit.integer(UNAVAILABLE, MAX_LEVEL))


def _named_rolls(data: Untrusted, build: Build) -> dict[str, int]:
    """Checked in bulk: a roster holds tens of thousands of these, and is read as the page starts."""
    levels = [career.level for career in build.careers]
    shared = min(levels) if len(levels) > 1 else 0
    counts = {"P": shared, "Q": shared, "L": max(levels, default=0) - shared}
    professions = tuple([career.profession for career in build.careers])
    second_leads = len(levels) > 1 and levels[1] > levels[0]
    dice, rolls = (
        _dice(build.race or Race(), professions, second_leads, build.rules.premium_everywhere),
        data.raw,
    )
    if not isinstance(rolls, list | tuple) or len(rolls) != len(dice):
        raise data.invalid()
    for roll, (name, die) in zip(rolls, dice.items(), strict=True):
        count = max(levels, default=0) if name in ("Lmen", "Lphy") else counts.get(name[0], 1)
        if type(roll) is not int or not 0 <= roll <= count * (
            MAX_PREMIUM_ROLL if die == PREMIUM else SIDES[die]
        ):
            raise data.invalid()
    return dict(zip(dice, rolls, strict=True))


@lru_cache(maxsize=400)
def _dice(
    race: Race, professions: tuple[Profession, ...], second_leads: bool, premium: bool
) -> dict[str, Die]:
    """By name, in release 1's order."""

    def merged(letters: str, figure: str, cells: Sequence[Cell]) -> Iterator[tuple[str, Die | None]]:
        for place, cell in enumerate(cells):
            yield letters[place] + figure, None if place and cell.die == cells[0].die else cell.die

    dice: list[tuple[str, Die | None]] = []
    for at in range(11):
        dice += [(f"ra{at}", race.attributes[at].die), (f"sa{at}", _STANDARD[at])]
        dice.append((f"ha{at}", PREMIUM if premium and at < 10 else None))
        dice += merged("pq", f"a{at}", [one.attributes[at] for one in professions])
    for at in range(12 if professions else 0):
        cells = [one.advancement[at] for one in professions]
        dice += [
            *merged("PQ", f"a{at}", cells if len(cells) > 1 else []),
            (f"La{at}", cells[second_leads].die),
        ]
    dice += [("smen", PREMIUM), ("Lmen", "k10"), ("sphy", PREMIUM), ("Lphy", "k10")]
    for at in range(10):
        dice.append((f"rr{at}", race.resistances[at].die))
        dice += merged("pq", f"r{at}", [one.resistances[at] for one in professions])
    for at, weapon in enumerate(race.six_weapons()):
        dice += [(f"sw{at}", "k100"), (f"rw{at}", weapon.bonus.die)]
    dice += merged("pq", "min", [one.minimum for one in professions])
    dice += merged("pq", "bon", [one.bonus for one in professions])
    return {name: die for name, die in dice if die}
