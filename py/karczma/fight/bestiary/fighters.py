"""A monster as a fighter."""

from karczma.characters.character import Character
from karczma.characters.gear import catalogue
from karczma.characters.nature import Nature
from karczma.fight.bestiary.nature import line_with
from karczma.fight.characters import attack_of, fighter_of
from karczma.fight.fighters import Attack, Fighter

MONSTER = "monster:"


def any_fighter(character: Character, name: str = "") -> Fighter:
    """`fighter_of`, and for a monster also all that its nature gives it."""
    fighter, nature = fighter_of(character, name), character.nature
    if nature is None:
        return fighter
    natural = natural_attacks(character, nature)
    held = character.gear.weapon
    if natural and (held is None or held.name in [attack.name for attack in natural]):
        attacks = [*natural, *fighter.attacks[1:]]
    else:
        attacks = [*fighter.attacks, *natural]
    if spare := catalogue.weapons().get(nature.spare_weapon):
        attacks.append(attack_of(spare, line_with(character, spare)))
    origin = fighter.origin._replace(
        race=MONSTER + nature.creature, professions=(nature.template,) if nature.template else ()
    )
    return fighter._replace(
        name=fighter.name or (character.build.race.name if character.build.race else ""),
        attacks=tuple(attacks),
        takes={
            kind: percent for kind, percent in zip(("kl", "tn"), nature.takes, strict=True) if percent != 100
        },
        unliving=nature.unliving,
        origin=origin,
    )


def natural_attacks(character: Character, nature: Nature) -> list[Attack]:
    return [
        attack_of(one.weapon, line_with(character, one.weapon), natural=True)._replace(limbs=one.limbs)
        for one in nature.attacks
    ]
