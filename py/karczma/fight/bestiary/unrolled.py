"""Creatures that take no dice: golems and others of fixed figures, and stat blocks typed in as printed."""

from collections.abc import Mapping

from karczma.characters.character import Character
from karczma.characters.effects import Effect
from karczma.characters.figures.plan import Build, Career, Rules
from karczma.characters.figures.stats import Proficiency
from karczma.characters.gear.items import DAMAGE_TYPES, Armour
from karczma.characters.nature import Nature
from karczma.characters.printed import Printed, PrintedAttack
from karczma.characters.templates import WEAPONS, Profession, Race
from karczma.fight.bestiary.arming import unarmed
from karczma.fight.bestiary.entries import BODY, Creature
from karczma.fight.fighters import RESISTANCES

SKIN, SOURCE = "Skóra", "monster"


def fixed(creature: Creature, level: int, rules: Rules) -> Character:
    gains = creature.gains
    attributes = {name: at + gains[name] * level for name, at in zip(BODY, creature.attributes, strict=True)}
    resistances = [start and start + gains["Odp"] * level for start in creature.resistances]
    monster = _reaching(_blank(creature, level, rules), {**attributes, "ŻYW": max(1, attributes["ŻYW"])})
    monster = _reaching(monster, dict(zip(RESISTANCES, resistances, strict=True)))
    skills = {f"BG:{one.weapon.group}": one.bonus + gains["BG"] * level for one in creature.attacks}
    monster = monster._replace(
        learned=tuple(Proficiency(one.weapon.group, 0) for one in creature.attacks),
        modifiers=(*monster.modifiers, *(Effect(*skill, SOURCE, creature.name) for skill in skills.items())),
        skin=Armour(SKIN, "", creature.skin_defence, creature.absorb, speed_divisor=creature.speed_divisor),
        nature=_nature(creature)._replace(attacks=creature.attacks),
    )
    return unarmed(monster, creature.attacks)


def printed(creature: Creature, level: int, rules: Rules) -> Character:
    """Its first attack is also typed over its combat line, which is what a card shows."""
    attacks = tuple(
        PrintedAttack(
            weapon.name, to_hit, weapon.damage, weapon.delay, weapon.attacks, limbs=limbs, natural=True
        )
        for weapon, to_hit, limbs, *_ in creature.attacks
    )
    figures = {
        **dict(zip((*BODY, *RESISTANCES), (*creature.attributes, *creature.resistances), strict=True)),
        **{f"absorb.{kind}": amount for kind, amount in zip(DAMAGE_TYPES, creature.absorb, strict=True)},
        **{f"damage.{kind}": amount for kind, amount in attacks[0].damage},
        "to_hit": attacks[0].to_hit,
        "delay": attacks[0].delay,
        "attacks": attacks[0].attacks,
        "far": creature.skin_defence,
        "near": creature.near_defence,
    }
    return _blank(creature, level, rules)._replace(
        overwritten=tuple(sorted(figures.items())),
        skin=Armour(SKIN, defence=max(0, creature.skin_defence)),
        printed=Printed(attacks),
        nature=_nature(creature),
    )


def _blank(creature: Creature, level: int, rules: Rules) -> Character:
    build = Build(Race(creature.name), (Career(Profession(creature.kind.capitalize()), level),), rules)
    return Character(build, (0,) * len(build.plan.throws), struck=frozenset(range(WEAPONS)))


def _nature(creature: Creature) -> Nature:
    return Nature(creature.like, antimagic=creature.antimagic, worth=creature.worth)


def _reaching(monster: Character, wanted: Mapping[str, int]) -> Character:
    stats, name = monster.figures(), monster.build.race.name if monster.build.race else ""
    has = dict(zip(BODY, stats.attributes, strict=False)) | dict(
        zip(RESISTANCES, stats.resistances, strict=True)
    )
    added = (
        Effect(key, value - has[key], SOURCE, name) for key, value in wanted.items() if value != has[key]
    )
    return monster._replace(modifiers=(*monster.modifiers, *added))
