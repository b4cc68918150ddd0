"""Gives a rolled character its proficiencies, gear and spells.

Links that travel as a form and a seed rest on these choices: a change to them needs a new edition.
"""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import chain, cycle
from typing import TypeVar

from karczma.characters.book.professions import ONE_HANDED
from karczma.characters.book.spells import Caster, Spell, casters
from karczma.characters.cells import SIDES, Die
from karczma.characters.character import Character, proficiency_die
from karczma.characters.figures.combat import SF
from karczma.characters.figures.stats import Proficiency
from karczma.characters.gear.fitting import shield_is_in_the_way
from karczma.characters.gear.items import SILVER_IN_GOLD, TWO_HANDED, Armour, Gear, Item, Slot, Weapon
from karczma.characters.gear.schooling import cost_of, proficiency_count
from karczma.characters.gear.training import may_pair
from karczma.characters.generation.drilling import drilled
from karczma.characters.generation.styles import style_of
from karczma.characters.magic.uses import stock_for, useful_spells
from karczma.characters.templates import ATTRIBUTES
from karczma.dice.chance import Chance

Option = TypeVar("Option")

MAX_WEIGHT = 100
WI = ATTRIBUTES.index("WI")
# From this level on, a character may own what is made only to order in a capital.
CAPITAL_LEVEL = 4
# A weapon, a ranged one and a shield should each leave most of the strength for armour.
WEAPON_SHARE, RANGED_SHARE, SHIELD_SHARE = 3, 4, 4
# The choices that a uniform makes alike: five of gear, and up to three of compulsory groups.
STYLE_CHOICES = 8


# A large roll holds the same few pairs many times over.
_proficiency = lru_cache(maxsize=8192)(Proficiency)


class Outfitter:
    """`uniform` is shared by everyone of one roll. With `weight`, dice are set rather than rolled."""

    def __init__(
        self, character: Character, chance: Chance, uniform: Sequence[float], weight: int | None = None
    ) -> None:
        self.character, self.chance, self.weight = character, chance, weight
        self.style = style_of(character.build)
        draw = chance.fraction
        own = [draw() for _ in range(STYLE_CHOICES)]
        self.main, self.piece, self.missile, self.suit, self.shield, *self.slots = (
            uniform if self.style.uniform else own
        )
        self.calculator = character.calculator()
        self.strength = self.calculator.attribute(SF)
        self.height = character.person.height
        self.level = character.build.level

    def outfit(self) -> Character:
        """For one that has just been rolled."""
        return drilled(self.untrained())

    def untrained(self) -> Character:
        build = self.character.build
        learned = self.proficiencies() if build.learns_groups else ()
        spells, points = self.magic()
        gear = self.gear(learned)
        return self.character._replace(learned=learned, gear=gear, spells=spells, magic_points=points)

    def proficiencies(self, known: Sequence[Proficiency] = ()) -> tuple[Proficiency, ...]:
        """The compulsory groups, the main one, then what the profession uses. `known` ones stay, as far as they fit."""
        count = proficiency_count(self.character.build) - cost_of(self.character, *self.character.training)
        die = proficiency_die(self.character.build)
        groups, rolls = [one.group for one in known], [one.roll for one in known]
        main = None if known else self._starting_groups(groups)
        starting = len(groups)
        rolls += [self._roll(die) for _ in range(starting - len(rolls))]
        draw = self.chance.fraction
        for options in self.style.further:
            left = list(options) if len(groups) < count else []
            while left and len(groups) < count:
                if (group := left.pop(int(draw() * len(left)))) not in groups:
                    groups.append(group)
                    rolls.append(self._roll(die))
        if main:
            # One's main weapon is the one that one is best with.
            first = rolls[: max(starting, self.character.build.careers[0].profession.allowance)]
            at, best = groups.index(main), first.index(max(first))
            rolls[at], rolls[best] = rolls[best], rolls[at]
        return tuple(map(_proficiency, groups[:count], rolls))

    def _starting_groups(self, groups: list[str]) -> str | None:
        """Fills `groups`, and returns the main one."""
        style = self.style
        main = self._usable(style.main, self.main, ranged=False) or _pick(style.main, self.main)
        for (slot, options), fraction in zip(style.compulsory.items(), cycle(self.slots), strict=False):
            free = [group for group in options if group not in groups]
            group = (
                main
                if main in free
                else self._usable(free, fraction, slot == "ranged") or _pick(free, fraction)
            )
            if group:
                groups.append(group)
        if main and main not in groups:
            groups.append(main)
        return main

    def _usable(self, groups: Sequence[str], fraction: float, ranged: bool) -> str | None:
        """One with a weapon that it can wield; for a distance, a light one if there is any."""
        by_group = self.style.ranged if ranged else self.style.melee
        for load in (self.strength / RANGED_SHARE, self.strength) if ranged else (self.strength,):
            left = groups
            while group := _pick(left, fraction):
                if self._wieldable(by_group.get(group, ()), load):
                    return group
                left = [one for one in left if one != group]
        return None

    def _wieldable(self, weapons: Sequence[Weapon], load: float) -> list[Weapon]:
        strength, height = self.strength, self.height
        return [
            one
            for one in weapons
            if one.min_strength <= strength
            and one.weight <= load
            and (one.min_height <= height or not height)
        ]

    def gear(self, learned: tuple[Proficiency, ...]) -> Gear:
        """All of it together weighs no more than SF."""
        style, load = self.style, float(self.strength)
        groups = self._best_first(learned)
        wants_shield = bool(style.shields) and self.shield * 100 < style.shield_percent
        weapon = self._weapon(chain(groups, style.main, style.further[1]), load, wants_shield)
        load -= weapon.weight if weapon else 0
        shot = style.compulsory.get("ranged")
        ranged = self._ranged([*[one for one in groups if one in shot], *shot], load) if shot else None
        if not ranged and self.character.build.is_commoner:
            ranged = self._ranged([one for one in groups if one not in style.melee], load)
        load -= ranged.weight if ranged else 0
        shield = None
        if wants_shield and (not weapon or weapon.grip in ONE_HANDED):
            shield = next((one for one in style.shields if one.weight * SHIELD_SHARE <= load), None)
        return Gear(weapon, ranged, self._armour(load - (shield.weight if shield else 0)), shield)

    def _best_first(self, learned: tuple[Proficiency, ...]) -> list[str]:
        """The groups that it is proficient in. Of equals, the profession's main ones lead."""
        main, bonuses = _pick(self.style.main, self.main), self.style.bonuses
        if self.character.build.learns_groups and bonuses is not None:
            least = self.calculator.total(self.calculator.plan.minimum)
            pairs = [(group, max(roll, least) + bonuses.get(group, 0)) for group, roll in learned]
        else:
            lines = self.character._replace(learned=learned).lines()
            pairs = [(group, line.value) for line in lines for group in line.groups]
        ranked = sorted([(-value, group != main, at, group) for at, (group, value) in enumerate(pairs)])
        return [rank[-1] for rank in ranked]

    def _weapon(self, groups: Iterable[str], load: float, wants_shield: bool) -> Weapon | None:
        for group in groups:
            if options := self._preferred(self.style.melee.get(group, ()), load, WEAPON_SHARE):
                if wants_shield:
                    options = [one for one in options if one.grip in ONE_HANDED] or options
                return _pick([options[0], *options[:2]], self.piece)
        return None

    def _ranged(self, groups: Sequence[str], load: float) -> Weapon | None:
        choices = (self._preferred(self.style.ranged.get(group, ()), load, RANGED_SHARE) for group in groups)
        return _pick(next(filter(None, choices), [])[:2], self.missile)

    def _preferred(self, weapons: Sequence[Weapon], load: float, share: int) -> list[Weapon]:
        options = self._wieldable(weapons, load)
        if self.level < CAPITAL_LEVEL or self.style.uniform or self.character.build.is_commoner:
            options = [one for one in options if one.rarity == "common"] or options
        light = [one for one in options if one.weight * share <= self.strength]
        return light or sorted(options, key=lambda one: one.weight)[:1]

    def _armour(self, load: float) -> Armour | None:
        level = self.level
        budget = self.style.purse * SILVER_IN_GOLD * (4 + 2 * level + level * level) // 4
        for pieces in (_pick(self.style.armour, self.suit) or (), *self.style.fallback_armour):
            for piece in pieces:
                if (
                    piece.weight <= load
                    and piece.price <= budget
                    and (piece.rarity == "common" or level >= CAPITAL_LEVEL)
                ):
                    return piece
        return None

    def magic(self, known: Sequence[Spell] = ()) -> tuple[tuple[Spell, ...], int]:
        """KG 64: k5 spells of the first circle and one of each further, and 2k10 PM. `known` ones stay."""
        found = casters(self.character.build, self.calculator.attribute(WI))
        if not found:
            return (), 0
        points = self._roll("k10") + self._roll("k10")
        book = self.character.build.rules.book
        if book.gives_useful_spells and not (known or self.character.profile):
            picked = [useful_spells(one, max(2, self._roll("k5")), self.chance, book) for one in found]
            spells = tuple(dict.fromkeys([spell for some in picked for spell in some]))
            return spells, points + stock_for(spells)
        return tuple(
            dict.fromkeys([spell for caster in found for spell in self._spells(caster, known)])
        ), points

    def _spells(self, caster: Caster, known: Sequence[Spell]) -> list[Spell]:
        spells, first_count = [], max(1, self._roll("k5"))
        for at, circle in enumerate(caster.circles):
            chosen = [spell for spell in circle if spell in known] if known else []
            if circle and not chosen:
                left = list(circle)
                chosen = [
                    left.pop(self.chance.below(len(left)))
                    for _ in range(1 if at else min(first_count, len(left)))
                ]
            spells += chosen
        return spells

    def _roll(self, die: Die) -> int:
        return self.chance.die(SIDES[die]) if self.weight is None else SIDES[die] * self.weight // MAX_WEIGHT


def _pick(options: Sequence[Option], fraction: float) -> Option | None:
    return options[int(fraction * len(options))] if options else None


def with_wanted_gear(character: Character, wanted: Sequence[tuple[Slot, Item | None]]) -> Character:
    """What was not asked for gives way to what was, where there are not hands enough for both."""
    for slot, item in wanted:
        character = character.with_item(slot, item)
    asked = dict(wanted)
    if not ("weapon" in asked or asked.get("second") or asked.get("shield")):
        return character
    weapon, _, _, _, second = character.gear
    if second and (asked.get("shield") or not (weapon and may_pair(character.training, weapon, second))):
        character = character.with_item("second", None)
    # A hand and a half went with a shield in the earlier editions, whose links must roll the same.
    minds = character.build.rules.book.trains_fighters or (weapon and weapon.grip == TWO_HANDED)
    if minds and "shield" not in asked and shield_is_in_the_way(character):
        return character.with_item("shield", None)
    return character
