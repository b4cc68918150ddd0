"""Whether gear suits a character: what its professions and race allow, and what it can wield and carry."""

from functools import lru_cache
from typing import NamedTuple

from karczma.characters.book.professions import allowed_armour, allowed_weapons, profession_rules
from karczma.characters.book.races import race_rules
from karczma.characters.character import Character
from karczma.characters.figures.combat import SF
from karczma.characters.figures.plan import Build
from karczma.characters.gear import catalogue
from karczma.characters.gear.items import ALL_SLOTS, Item, Slot, Weapon
from karczma.characters.gear.training import may_pair, needs_both_hands
from karczma.characters.rulebook import Rulebook


class Problem(NamedTuple):
    """The game master may allow any of these, so they are noted, never refused."""

    # Its words are the message `npc.misfit.<code>`.
    code: str
    slot: Slot | None
    item: str
    # What it takes: SF, or centimetres.
    needed: int = 0


def book_professions(build: Build) -> tuple[str, ...]:
    """Those whose gear the book limits. A file that bears a bundled name is taken for that profession."""
    known = profession_rules(build.rules.book)
    return tuple([career.profession.name for career in build.careers if career.profession.name in known])


@lru_cache(maxsize=500)
def permitted_weapons(professions: tuple[str, ...], book: Rulebook) -> frozenset[str]:
    """Those of either profession."""
    if not professions:
        return frozenset(catalogue.weapons(book))
    return frozenset[str]().union(*(allowed_weapons(name, book) for name in professions))


@lru_cache(maxsize=2000)
def permitted_armour(professions: tuple[str, ...], race_id: str, book: Rulebook) -> frozenset[str]:
    """The suits and shields that both professions and the race allow."""
    pieces = (*catalogue.armours(book).values(), *catalogue.shields(book).values())
    wearable = frozenset(piece.name for piece in pieces if race_rules(race_id, book).may_wear(piece))
    return wearable.intersection(*(allowed_armour(name, book) for name in professions))


def item_problems(character: Character, slot: Slot, item: Item) -> list[Problem]:
    """Of the item by itself."""
    rules = character.build.rules
    professions, problems = book_professions(character.build), []
    if isinstance(item, Weapon):
        is_permitted = item.name in permitted_weapons(professions, rules.book)
        if item.min_strength > character.attribute(SF):
            problems.append(Problem("strength", slot, item.name, item.min_strength))
        if item.min_height > character.person.height > 0:
            problems.append(Problem("height", slot, item.name, item.min_height))
    else:
        is_permitted = item.name in permitted_armour(professions, character.build.kin, rules.book)
        known = profession_rules(rules.book)
        if slot == "armour" and item.speed_divisor > 1 and any(known[name].is_wizard for name in professions):
            problems.append(Problem("casting", slot, item.name, item.speed_divisor))
    if item.rarity and not is_permitted:
        problems.append(Problem("forbidden", slot, item.name))
    if item.use == "mounted":
        problems.append(Problem("mounted", slot, item.name))
    return problems


def shield_is_in_the_way(character: Character) -> bool:
    weapon, _, _, shield, second = character.gear
    is_taken = bool(second) or bool(weapon and needs_both_hands(character.training, weapon))
    return is_taken and shield is not None and not shield.hand_free


def gear_problems(character: Character) -> list[Problem]:
    gear = character.gear
    if not any(gear):
        return []
    pairs = zip(ALL_SLOTS, gear, strict=True)
    problems = [problem for slot, item in pairs if item for problem in item_problems(character, slot, item)]
    if gear.shield and shield_is_in_the_way(character):
        problems.append(Problem("second_and_shield" if gear.second else "hands", "shield", gear.shield.name))
    if gear.second and not (gear.weapon and may_pair(character.training, gear.weapon, gear.second)):
        problems.append(Problem("second", "second", gear.second.name))
    if gear.weight > character.attribute(SF):
        problems.append(Problem("load", None, "", -int(-gear.weight // 1)))
    return problems
