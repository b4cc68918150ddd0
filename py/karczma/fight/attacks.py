"""A character's attacks: with what it holds, with what it was born with, or as they were printed."""

from karczma.characters.character import Character
from karczma.characters.editing import MAX_ATTACKS, MAX_DELAY
from karczma.characters.figures.combat import combat_of, ranged_of, second_of, wielding
from karczma.characters.gear import catalogue
from karczma.characters.gear.combat import BARE_HANDS, CombatLine, combat_line
from karczma.characters.gear.items import Weapon
from karczma.characters.gear.smithing import durability
from karczma.characters.nature import NaturalAttack
from karczma.characters.printed import PrintedAttack
from karczma.fight.bestiary.abilities import is_magical
from karczma.fight.fighters import Attack
from karczma.fight.printed import printed_attack
from karczma.fight.wards import Edge, Grade

NETS, PICKS = "Sieci", "Oskardy"
# KMG 171: no ward short of an artefact's keeps off the body of a magical creature.
MAGICAL_BODY = Edge("strong_magic")


def attacks_of(character: Character, line: CombatLine) -> tuple[Attack, ...]:
    """`line` is its combat line. The first attack is the one in hand."""
    gear, nature = character.gear, character.nature
    natural = natural_attacks(character)
    if character.printed and character.printed.attacks:
        natural = [_printed(one, character) for one in character.printed.attacks]
        held = [attack_of(gear.weapon, line)] if gear.weapon else []
    elif natural and (gear.weapon is None or gear.weapon.name in [one.name for one in natural]):
        held = []
    else:
        held = [attack_of(gear.weapon or BARE_HANDS, line)]
    if held and gear.second and (second := second_of(character)):
        held.append(attack_of(gear.second, second)._replace(off_hand=True, parry=0))
    ranged = ranged_of(character)
    spare = [attack_of(character.shooting, ranged)] if character.shooting and ranged else []
    if nature and (weapon := catalogue.weapons().get(nature.spare_weapon)):
        spare.append(attack_of(weapon, line_with(character, weapon)))
    return (*held, *spare, *natural) if held else (*natural, *spare)


def attack_of(weapon: Weapon, line: CombatLine) -> Attack:
    ranged = line.range > 0
    return Attack(
        weapon.name if _has_own(weapon, line) else "",
        line.to_hit,
        dict(line.damage),
        min(line.delay, MAX_DELAY),
        min(max(1, line.attacks), MAX_ATTACKS),
        line.per_rounds,
        own_damage=dict(weapon.ranged_damage if ranged else weapon.damage) if _has_own(weapon, line) else {},
        proficiency=line.proficiency,
        ranged=ranged,
        ready_delay=weapon.ready_delay,
        halves_shield=weapon.halves_shield,
        critical_times=weapon.critical_factor,
        edge=Edge(_grade(weapon), durability(weapon)),
        range=line.range,
        ignores_armour=weapon.group == NETS,
        sticks=weapon.group == PICKS and not ranged,
        parry=0 if ranged else max(0, line.near - line.far),
    )


def natural_attacks(character: Character) -> list[Attack]:
    nature = character.nature
    return [
        attack_of(one.weapon, line_with(character, one.weapon))._replace(
            natural=True, limbs=one.limbs, edge=_body(character)
        )
        for one in (nature.attacks if nature else ())
    ]


def line_with(character: Character, weapon: Weapon) -> CombatLine:
    return (
        combat_of(character) if weapon == character.gear.weapon else combat_line(wielding(character, weapon))
    )


def near_defence(character: Character, attacks: tuple[NaturalAttack, ...]) -> int:
    """With the best attack. The limbs of one add their defences, and so do attacks that go together."""
    lines = [(attack, line_with(character, attack.weapon)) for attack in attacks]
    parries = [(attack.together, (line.near - line.far) * attack.limbs) for attack, line in lines]
    joint = sum(parry for together, parry in parries if together)
    return lines[0][1].far + max(joint, *(parry for _, parry in parries))


def _printed(attack: PrintedAttack, character: Character) -> Attack:
    edge = _body(character) if attack.natural else Edge()
    return printed_attack(attack)._replace(edge=edge)


def _body(character: Character) -> Edge:
    return MAGICAL_BODY if character.nature and is_magical(character.nature) else Edge()


def _grade(weapon: Weapon) -> Grade:
    """KMG 171: magic and silver together do what strong magic does."""
    if weapon.magic == "magic" and weapon.metal == "silver":
        return "strong_magic"
    return weapon.magic or weapon.metal or "plain"


def _has_own(weapon: Weapon, line: CombatLine) -> bool:
    """Damage typed in for someone with no weapon stands for an ordinary one."""
    return weapon is not BARE_HANDS or not any(
        part.source == "overwritten" for kind in line.damage for part in line.sums[f"damage.{kind}"]
    )
