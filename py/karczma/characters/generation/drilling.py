"""The training of a rolled soldier, knight or assassin: our own choice, within KG 77-78."""

from collections.abc import Iterator
from functools import lru_cache

from karczma.characters.book.professions import ONE_HANDED
from karczma.characters.character import Character
from karczma.characters.figures.combat import SF, has_shield_basics
from karczma.characters.gear import catalogue
from karczma.characters.gear.schooling import cost_of, proficiency_count
from karczma.characters.gear.training import BOTH_HANDS, SHIELD_MASTER, Training, courses
from karczma.characters.generation.styles import style_of

# What they take into the other hand, if their first weapon is not itself a light one.
SECOND_WEAPONS = ("Sztylet typowy", "Nóż typowy")


def drilled(character: Character) -> Character:
    """Half of the proficiencies that levels gave go into training, in place of the groups learned last."""
    build, weapon = character.build, character.gear.weapon
    if not (build.level and weapon and build.rules.book.trains_fighters and build.learns_groups):
        return character
    if not style_of(build).drills or weapon.group not in [one.group for one in character.learned]:
        return character
    used = {item.group for item in character.gear if item}
    starting = proficiency_count(build, at_start=True)
    spare = [one for one in character.learned[starting:] if one.group not in used]
    budget = min(len(spare), (proficiency_count(build) - starting + 1) // 2)
    training: list[Training] = []
    for wish in _wishes(character):
        if cost_of(character, *training, wish) > budget:
            break
        training.append(wish)
    dropped = spare[len(spare) - cost_of(character, *training) :]
    learned = tuple(one for one in character.learned if one not in dropped)
    trained = character._replace(learned=learned, training=tuple(training))
    return _with_second_weapon(trained) if Training(BOTH_HANDS, weapon.group) in training else trained


def within_means(character: Character) -> Character:
    """Without the latest trainings, as far as its levels no longer pay for them."""
    training, means = (
        character.training,
        proficiency_count(character.build) - proficiency_count(character.build, at_start=True),
    )
    while training and cost_of(character, *training) > means:
        training = training[:-1]
    return character._replace(training=training)


def _wishes(character: Character) -> Iterator[Training]:
    weapon, _, armour, shield, _ = character.gear
    assert weapon
    first, second, *higher = _specialisations(weapon.group)
    yield first
    if weapon.grip in ONE_HANDED and not shield:
        yield Training(BOTH_HANDS, weapon.group)
    yield second
    is_slowed = shield and shield.speed_divisor > (armour.speed_divisor if armour else 1)
    if is_slowed and not has_shield_basics(character.build):
        yield Training(SHIELD_MASTER)
    yield from higher


@lru_cache(maxsize=100)
def _specialisations(group: str) -> list[Training]:
    return [Training(one.name, group) for one in courses().values() if one.proficiency and not one.by_leave]


def _with_second_weapon(character: Character) -> Character:
    weapon, known = character.gear.weapon, [one.group for one in character.learned]
    assert weapon
    light = [catalogue.weapons(character.build.rules.book)[name] for name in SECOND_WEAPONS]
    second = weapon if weapon.grip == "JL" else min(light, key=lambda one: one.group not in known)
    can_carry = character.gear.weight + second.weight <= character.attribute(SF)
    return character.with_item("second", second) if can_carry else character
