"""A character: a build, its dice, what it carries and knows, and what the game master has written on it."""

from collections.abc import Mapping
from typing import Annotated, NamedTuple, TypeAlias

from karczma.characters.book.spells import MAX_OWN_SPELLS, OwnSpell, Spell
from karczma.characters.cells import PREMIUM, SIDES, Die
from karczma.characters.effects import (
    DOOM,
    Effect,
    Effects,
    acts_each_round,
    counted_down,
    end_round,
    ended_by,
    has,
    without,
)
from karczma.characters.figures.plan import Build
from karczma.characters.figures.stats import Calculator, Line, Proficiency, Stats
from karczma.characters.gear.items import Armour, Count, Gear, Item, Name, Slot, Weapon
from karczma.characters.gear.training import Trainings, proficiency_bonuses
from karczma.characters.gear.wearing import worn_effects
from karczma.characters.health import health_at
from karczma.characters.ledger.accounts import Ledger, Total
from karczma.characters.nature import Nature
from karczma.characters.printed import Printed
from karczma.characters.profile import Profile
from karczma.characters.templates import ATTRIBUTES, WEAPONS, Race
from karczma.characters.things.ammunition import loaded
from karczma.characters.things.inns import Inn
from karczma.characters.things.pack import Pack
from karczma.dice.chance import Chance
from karczma.errors import Refusal
from karczma.shapes import Between, Coded, Limit, read

MAX_NOTE_LENGTH = 2000
MAX_TRAIT_LENGTH = 120
LOWEST_LIFE = -999
# Time that passes at once is followed round by round no further than this.
MAX_FOLLOWED_ROUNDS = 2000
_OF_A_WEAPON = {"weapon": ("proficiency", "to_hit", "damage.", "delay", "attacks"), "ranged": ("ranged.",)}

# The number of one of our phrases, from 1; or the game master's own words; or 0 for none.
Trait: TypeAlias = int | str


Note: TypeAlias = Annotated[str, Limit(MAX_NOTE_LENGTH)]
_Six: TypeAlias = Annotated[tuple[Name, ...], Limit(WEAPONS, at_least=WEAPONS)]
_Modifier: TypeAlias = Annotated[
    Effect, Coded(lambda row: Effect(*read(tuple[str, int, Name, Name], row)), lambda effect: effect[:4])
]
_Figures: TypeAlias = Annotated[
    tuple[tuple[str, int], ...], Coded(lambda data: tuple(sorted(read(dict[Name, int], data).items())), dict)
]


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


class LevelTaken(NamedTuple):
    """What the latest level gave, so that it can be taken back."""

    career: Annotated[int, Between(0, 1)]
    gains: _Figures = ()
    groups: tuple[Name, ...] = ()
    spells: tuple[Name, ...] = ()
    magic_points: Count = 0
    # What it took to reach the level's least PD.
    experience: Count = 0
    training: Trainings = ()


class Character(NamedTuple):
    """Anyone: a hero, a guard, a monster or a fighter typed in a hurry.

    Each field from `weight` on is stored, merged and undone by its annotation, so a new one needs only its line.
    """

    build: Build
    # One total for each of `build.plan.throws`.
    rolls: tuple[int, ...]
    person: Person = Person()
    # Its groups of weapons. They come after the six lines, if it has those.
    learned: tuple[Proficiency, ...] = ()
    gear: Gear = Gear()
    spells: tuple[Spell, ...] = ()
    magic_points: int = 0
    look: Trait = 0
    manner: Trait = 0
    # It never changes and is never used again. Blank until the character is kept.
    id: str = ""
    # Waga, if its dice were set rather than rolled.
    weight: Annotated[int, Between(0, 100)] | None = None
    note: Note = ""
    # The game master's notes, which no link carries.
    secret: Note = ""
    locked: frozenset[Annotated[int, Between(0, len(ATTRIBUTES) - 1)]] = frozenset()
    # For each of the six lines: the game master's own name, and the group that it is tied to. Either may be empty.
    renamed: _Six = ("",) * WEAPONS
    tied: _Six = ("",) * WEAPONS
    struck: frozenset[Count] = frozenset()
    # Kept as a loss, so that the current ŻYW follows a re-roll of the full one.
    wounds: Annotated[int, Between(0, 2**53)] = 0
    # PD, if anyone counts them.
    experience: Annotated[int, Between(0, 2**53)] | None = None
    # In silver, and all that is not in a slot of `gear`. Either is below 0 if two copies spent the same.
    purse: Total = 0
    pack: Pack = ()
    # In place of its race's.
    skin: Armour | None = None
    # What gifts, trades and levels have added for good. One to an attribute counts from level 0, unless a level
    # gave it. They may also target `mental`, `physical`, `BG:<group>`, or `aw_<attribute>`: a percentage of gains.
    modifiers: tuple[_Modifier, ...] = ()
    last_level: LevelTaken | None = None
    # Figures that were typed in, sorted by name. They stand in place of the worked-out ones, modifiers and all.
    overwritten: _Figures = ()
    # What holds of it for now, over any typed figure too.
    effects: Effects = ()
    # Its part in a preset, such as the sergeant.
    role: Name = ""
    # Whoever has a profile is a player's.
    profile: Profile | None = None
    nature: Nature | None = None
    printed: Printed | None = None
    own_spells: Annotated[tuple[OwnSpell, ...], Limit(MAX_OWN_SPELLS)] = ()
    # The keys of spells that it has found or bought, and has yet to understand.
    formulas: tuple[Annotated[str, Limit(100)], ...] = ()
    training: Trainings = ()
    # The one that it keeps.
    inn: Inn | None = None
    shoots_silver: bool = False
    ledger: Ledger = Ledger()

    @property
    def known_spells(self) -> tuple[Spell, ...]:
        return (*self.spells, *(own.spell for own in self.own_spells))

    def active_effects(self) -> Effects:
        """A typed figure has its armour in it already."""
        worn = worn_effects(self.build, self.gear)
        if worn and self.overwritten:
            worn = tuple(one for one in worn if one.target not in dict(self.overwritten))
        return worn + self.effects

    def calculator(self) -> Calculator:
        typed, effects = dict(self.overwritten), self.active_effects()
        modifiers = (
            (*self.modifiers, *proficiency_bonuses(self.training)) if self.training else self.modifiers
        )
        return Calculator(self.build, self.rolls, self.learned, modifiers, typed, effects)

    def figures(self) -> Stats:
        return self.calculator().stats()

    def attribute(self, index: int) -> int:
        return self.calculator().attribute(index)

    @property
    def life(self) -> int:
        """Current ŻYW."""
        return self.attribute(0) - self.wounds

    @property
    def is_unliving(self) -> bool:
        return any(part and part.unliving for part in (self.nature, self.printed))

    @property
    def is_dead(self) -> bool:
        return health_at(self.life, max(1, self.attribute(0)), self.is_unliving) == "dead"

    @property
    def shooting(self) -> Weapon | None:
        """Its ranged weapon, with the missiles that it has chosen."""
        return self.gear.ranged and loaded(self.gear.ranged, self.pack, self.shoots_silver)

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

    def as_stranger(self) -> "Character":
        """Someone else, who is just the same but has no past."""
        return self._replace(id="", ledger=Ledger())

    def with_item(self, slot: Slot, item: Item | None) -> "Character":
        """What was typed over a weapon's figures goes with that weapon."""
        old, typed = getattr(self.gear, slot), self.overwritten
        if old and slot in _OF_A_WEAPON and not (item and item.name == old.name):
            typed = tuple(pair for pair in typed if not pair[0].startswith(_OF_A_WEAPON[slot]))
        return self._replace(gear=self.gear.with_item(slot, item), overwritten=typed)

    def with_life(self, life: int) -> "Character":
        full = self.attribute(0)
        return self._replace(wounds=full - max(LOWEST_LIFE, min(life, full)))

    def wounded(self, wounds: int) -> "Character":
        """Below 0 it heals. Tending is over for one whom that brings out of agony."""
        effects = ended_by(self.effects, "wounded") if wounds > 0 else self.effects
        if wounds < 0 and has(effects, "tended") and self.life > wounds:
            effects = tuple(effect for effect in effects if effect.target != "tended")
        return self._replace(wounds=max(0, self.wounds + wounds), effects=effects)

    def lifted(self, source: str, label: str) -> "Character":
        """Without that named effect."""
        return self._replace(effects=without(self.effects, source, label))

    def after(self, rounds: int, chance: Chance) -> "Character":
        """Time passes: effects wound and heal round by round until it is dead, and run out."""
        character, fatal, all_rounds = self, 2 * max(1, self.attribute(0)), rounds
        for _ in range(min(rounds, MAX_FOLLOWED_ROUNDS)):
            if character.wounds >= fatal or not any(map(acts_each_round, character.effects)):
                break
            effects, wounds = end_round(character.effects, chance)
            character, rounds = character._replace(effects=effects), rounds - 1
            for _, amount in wounds:
                character = character.wounded(amount)
        if any(one.target == DOOM and (one.rounds or 0) <= all_rounds for one in self.effects):
            character = character._replace(wounds=max(character.wounds, fatal))
        return character._replace(effects=counted_down(character.effects, rounds))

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
