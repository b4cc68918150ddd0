"""A character: a build, its dice, what it carries and knows, and what the game master has written on it."""

from collections.abc import Mapping
from typing import NamedTuple, TypeAlias

from karczma.characters.book.spells import Spell
from karczma.characters.cells import PREMIUM, SIDES, Die
from karczma.characters.figures.plan import Build
from karczma.characters.figures.stats import Calculator, Line, Modifier, Proficiency, Stats
from karczma.characters.gear.items import Armour, Gear, Item, Slot
from karczma.characters.templates import ATTRIBUTES, WEAPONS, Race
from karczma.dice.chance import Chance
from karczma.errors import Refusal

MAX_NOTE_LENGTH = 2000
MAX_TRAIT_LENGTH = 120
LOWEST_LIFE = -999

Detail: TypeAlias = "str | int | tuple[Detail, ...]"
# The number of one of our phrases, from 1; or the game master's own words; or 0 for none.
Trait: TypeAlias = int | str


class Person(NamedTuple):
    """Blank for a race that was loaded from a file. Centimetres and kilograms."""

    name: str = ""
    sex: str = ""
    height: int = 0
    mass: int = 0


def roll_dice(chance: Chance, die: Die, count: int) -> int:
    roll, sides = chance.premium if die == PREMIUM else chance.die, SIDES[die]
    return roll(sides) if count == 1 else sum([roll(sides) for _ in range(count)])


def proficiency_die(build: Build) -> Die:
    """The book gives commoners no roll. Ours is half a soldier's."""
    return "k50" if build.is_commoner else "k100"


class Character(NamedTuple):
    build: Build
    # One total for each of `build.plan.throws`.
    rolls: tuple[int, ...]
    person: Person = Person()
    # Waga, if its dice were set rather than rolled.
    weight: int | None = None
    # Its groups of weapons. They come after the six lines, if it has those.
    learned: tuple[Proficiency, ...] = ()
    gear: Gear = Gear()
    spells: tuple[Spell, ...] = ()
    magic_points: int = 0
    look: Trait = 0
    manner: Trait = 0
    note: str = ""
    locked: frozenset[int] = frozenset()
    # For each of the six lines: the game master's own name, and the group that it is tied to. Either may be empty.
    renamed: tuple[str, ...] = ("",) * WEAPONS
    tied: tuple[str, ...] = ("",) * WEAPONS
    struck: frozenset[int] = frozenset()
    # Kept as a loss, so that the current ŻYW follows a re-roll of the full one.
    wounds: int = 0
    # PD, if anyone counts them.
    experience: int | None = None
    # In place of its race's.
    skin: Armour | None = None
    modifiers: tuple[Modifier, ...] = ()
    # Figures that were typed in, and whatever else a sheet holds. Both are sorted by name.
    overwritten: tuple[tuple[str, int], ...] = ()
    details: tuple[tuple[str, Detail], ...] = ()

    def calculator(self) -> Calculator:
        return Calculator(self.build, self.rolls, self.learned, self.modifiers, dict(self.overwritten))

    def figures(self) -> Stats:
        return self.calculator().stats()

    def attribute(self, index: int) -> int:
        return self.calculator().attribute(index)

    @property
    def life(self) -> int:
        """Current ŻYW."""
        return self.attribute(0) - self.wounds

    def weapon_names(self) -> list[str]:
        weapons = () if self.build.learns_groups else (self.build.race or Race()).six_weapons()
        six = zip(self.renamed, self.tied, weapons, strict=False)
        return [own or group or weapon.name for own, group, weapon in six] + [
            one.group for one in self.learned
        ]

    def lines(self) -> list[Line]:
        """Its proficiencies."""
        return self.calculator().lines(self.weapon_names(), self.tied, self.struck)

    def dice_by_name(self) -> dict[str, int]:
        return {throw.name: roll for throw, roll in zip(self.build.plan.throws, self.rolls, strict=True)}

    def rebuilt(self, build: Build, dice: Mapping[str, int]) -> "Character":
        return self._replace(build=build, rolls=tuple([dice.get(one.name, 0) for one in build.plan.throws]))

    def detail(self, key: str, default: "Detail | None" = None) -> "Detail | None":
        return dict(self.details).get(key, default)

    def with_details(self, **changes: "Detail | None") -> "Character":
        """None takes one away."""
        merged = {**dict(self.details), **changes}
        return self._replace(
            details=tuple((key, value) for key in sorted(merged) if (value := merged[key]) is not None)
        )

    def with_item(self, slot: Slot, item: Item | None) -> "Character":
        return self._replace(gear=self.gear.with_item(slot, item))

    def with_life(self, life: int) -> "Character":
        full = self.attribute(0)
        return self._replace(wounds=full - max(LOWEST_LIFE, min(life, full)))

    def reroll_attribute(self, attribute: int, chance: Chance) -> "Character":
        """It is no longer the figure that was typed in, if it was."""
        name = ATTRIBUTES[attribute]
        if attribute in self.locked:
            raise Refusal("npc.locked", attribute=name)
        throws = self.throws_of(attribute)
        if not throws:
            raise Refusal("npc.no_dice", attribute=name)
        others = tuple(pair for pair in self.overwritten if pair[0] != name)
        return self._reroll(throws, chance)._replace(overwritten=others)

    def reroll_unlocked(self, chance: Chance) -> "Character":
        """What was typed in stays."""
        held = {throw for attribute in self.locked for throw in self.throws_of(attribute)}
        rerolled = self._reroll(set(range(len(self.rolls))) - held, chance)
        die = proficiency_die(self.build)
        return rerolled._replace(
            learned=tuple(one._replace(roll=roll_dice(chance, die, 1)) for one in self.learned)
        )

    def throws_of(self, attribute: int) -> set[int]:
        plan, repeats = self.build.plan, self.build.repeats
        terms = (*plan.starts[attribute], *plan.gains[attribute])
        return {term.throw for term in terms if term.throw is not None and repeats[term.span]}

    def _reroll(self, throws: set[int], chance: Chance) -> "Character":
        repeats = self.build.repeats
        rolls = tuple(
            roll_dice(chance, throw.die, repeats[throw.span]) if index in throws else self.rolls[index]
            for index, throw in enumerate(self.build.plan.throws)
        )
        return self._replace(rolls=rolls, weight=None)
