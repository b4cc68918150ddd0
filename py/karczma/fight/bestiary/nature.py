"""A monster is a character. What no character has, its nature, is kept in one of its details."""

from typing import NamedTuple

from karczma.characters.character import Character, Detail
from karczma.characters.figures.combat import combatant, proficiency_with
from karczma.characters.gear.combat import CombatLine, combat_line
from karczma.characters.gear.items import Weapon
from karczma.characters.templates import MAX_NAME_LENGTH
from karczma.fight.bestiary.entries import (
    HARMED_BY,
    MAX_ATTACKS,
    MAX_NAME,
    NaturalAttack,
    attack_fields,
    read_attacks,
)
from karczma.untrusted import Untrusted

_DETAIL = "monster"


class Nature(NamedTuple):
    """Stored by position: a new field goes at the end, and may be missing."""

    # The bundled entries whose pictures it has. The creature is empty for a template over a playable race.
    creature: str
    template: str
    attacks: tuple[NaturalAttack, ...]
    takes: tuple[int, int] = (100, 100)
    unliving: bool = False
    harmed_by: str = "any"
    antimagic: int = 0
    breathes_fire: bool = False
    # A weapon of the catalogue that it had in life, and can still take up.
    spare_weapon: str = ""


def with_nature(character: Character, nature: Nature) -> Character:
    attacks: Detail = tuple(tuple(attack_fields(attack).items()) for attack in nature.attacks)
    return character.with_details(**{_DETAIL: (nature.creature, nature.template, attacks, *nature[3:])})


def nature_of(character: Character) -> Nature | None:
    """None for anyone but a monster."""
    stored = Untrusted(character.detail(_DETAIL), _DETAIL)
    if stored.missing:
        return None
    count = len(Nature._fields)
    creature, template, attacks, takes, unliving, harmed_by, antimagic, fire, spare = stored.items(
        count, at_least=count
    )
    rows = [
        {
            column.text(MAX_NAME): text.text(MAX_NAME)
            for column, text in (pair.items(2, at_least=2) for pair in row.items(20))
        }
        for row in attacks.items(MAX_ATTACKS)
    ]
    piercing, cutting = (percent.integer(0, 200) for percent in takes.items(2, at_least=2))
    return Nature(
        *(creature.text(MAX_NAME), template.text(MAX_NAME), read_attacks(rows), (piercing, cutting)),
        unliving=unliving.flag(),
        harmed_by=harmed_by.choice(HARMED_BY),
        antimagic=antimagic.integer(0, 100),
        breathes_fire=fire.flag(),
        spare_weapon=spare.text(MAX_NAME_LENGTH),
    )


def line_with(character: Character, weapon: Weapon) -> CombatLine:
    """Its combat line with this in hand. What was typed over the line holds only for the weapon that it has."""
    who = combatant(character)
    if weapon == character.gear.weapon:
        return combat_line(who)
    return combat_line(
        who._replace(weapon=weapon, proficiency=proficiency_with(character, weapon), overwritten={})
    )


def near_defence(character: Character, attacks: tuple[NaturalAttack, ...]) -> int:
    """With the best attack. The limbs of one add their defences, and so do attacks that go together."""
    lines = [(attack, line_with(character, attack.weapon)) for attack in attacks]
    parries = [(attack.together, (line.near - line.far) * attack.limbs) for attack, line in lines]
    joint = sum(parry for together, parry in parries if together)
    return lines[0][1].far + max(joint, *(parry for _, parry in parries))


def known_nature(monster: Character) -> Nature:
    """Of one that has just been rolled."""
    nature = nature_of(monster)
    assert nature
    return nature
