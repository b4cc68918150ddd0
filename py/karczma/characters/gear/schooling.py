"""A character's free proficiencies, and the training that they would buy."""

from functools import lru_cache

from karczma.characters.book.professions import profession_rules
from karczma.characters.character import Character
from karczma.characters.figures.combat import has_shield_basics
from karczma.characters.figures.plan import Build
from karczma.characters.gear import catalogue
from karczma.characters.gear.fitting import book_professions, permitted_armour
from karczma.characters.gear.training import SHIELD_MASTER, Training, open_to, slots_for


@lru_cache(maxsize=1200)
def proficiency_count(build: Build, at_start: bool = False) -> int:
    """KG 76. Of two professions, the one that gives more."""
    known, counts = profession_rules(build.rules.book), [0]
    for career in build.careers:
        rules = known.get(career.profession.name)
        level = 0 if at_start else career.level
        counts.append(rules.proficiencies + level // rules.new_proficiency_every if rules else 1)
    return max(counts)


def cost_of(character: Character, *trainings: Training) -> int:
    """In proficiencies."""
    return sum(
        [
            slots_for(one, one.name == SHIELD_MASTER and has_shield_basics(character.build))
            for one in trainings
        ]
    )


def free_slots(character: Character) -> int:
    spent = len(character.learned) + cost_of(character, *character.training)
    return proficiency_count(character.build) - spent


def affordable(character: Character, slots: int) -> list[Training]:
    """Those for the weapon in hand come first."""
    rules = character.build.rules
    wearable = permitted_armour(book_professions(character.build), character.build.kin, rules.book)
    held = character.gear.weapon.group if character.gear.weapon else ""
    groups = sorted((one.group for one in character.learned), key=lambda group: group != held)
    offered = open_to(character.training, groups, not wearable.isdisjoint(catalogue.shields(rules.book)))
    return [one for one in offered if cost_of(character, one) <= slots]
