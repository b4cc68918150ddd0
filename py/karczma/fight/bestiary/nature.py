"""A monster's combat line with each of its attacks."""

from karczma.characters.character import Character
from karczma.characters.figures.combat import combatant, proficiency_with
from karczma.characters.gear.combat import CombatLine, combat_line
from karczma.characters.gear.items import Weapon
from karczma.characters.nature import NaturalAttack, Nature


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
    assert monster.nature
    return monster.nature
