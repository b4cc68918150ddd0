"""A character's combat line: its figures and gear, handed to the line's own rules."""

from karczma.characters.book.races import race_rules
from karczma.characters.character import Character
from karczma.characters.effects import Effect
from karczma.characters.figures.parts import Part
from karczma.characters.figures.plan import Build
from karczma.characters.gear.combat import Combatant, CombatLine, combat_line
from karczma.characters.gear.items import Armour, Weapon
from karczma.characters.gear.training import SHIELD_BASICS, SHIELD_MASTER, Training
from karczma.characters.skills.table import has_skill
from karczma.characters.templates import ATTRIBUTES

# Before the name of a figure of the ranged weapon's line.
RANGED = "ranged."
SF, ZR, SZ = (ATTRIBUTES.index(name) for name in ("SF", "ZR", "SZ"))

_MODIFIED = {"TR": "to_hit", "defence": "far", "absorb": "absorb", "damage": "damage", "delay": "delay"}
# These do not depend on the weapon in hand.
_OF_THE_BODY = ("dexterity", "speed", "far", "absorb")


def combat_of(character: Character) -> CombatLine:
    return combat_line(combatant(character))


def ranged_of(character: Character) -> CombatLine | None:
    return combat_line(combatant(character, ranged=True)) if character.gear.ranged else None


def second_of(character: Character) -> CombatLine | None:
    second = character.gear.second
    return combat_line(wielding(character, second)._replace(off_hand=True)) if second else None


def wielding(character: Character, weapon: Weapon) -> Combatant:
    """With another weapon than its own. What was typed over the line holds only as far as it is the body's."""
    who = combatant(character)
    typed = {name: value for name, value in who.overwritten.items() if name.startswith(_OF_THE_BODY)}
    return who._replace(weapon=weapon, proficiency=proficiency_with(character, weapon), overwritten=typed)


def combatant(character: Character, ranged: bool = False) -> Combatant:
    gear, calculator = character.gear, character.calculator()
    weapon = character.shooting if ranged else gear.weapon
    typed = dict(character.overwritten)
    if ranged:
        own = {name.removeprefix(RANGED): value for name, value in typed.items() if name.startswith(RANGED)}
        typed = {name: value for name, value in typed.items() if name.startswith(_OF_THE_BODY)} | own
    return Combatant(
        *(calculator.attribute(SF), calculator.attribute(ZR), calculator.attribute(SZ)),
        proficiency_with(character, weapon),
        weapon,
        gear.armour,
        shield_of(character),
        skin_of(character),
        throws=ranged,
        round_up=character.build.rules.round_up,
        bonuses=tuple(
            (_MODIFIED[one.target], modifier_part(one)) for one in calculator.modifiers_of(*_MODIFIED)
        ),
        overwritten=typed,
        effects=character.effects,
        training=character.training,
    )


def modifier_part(modifier: Effect) -> Part:
    return Part("advance" if modifier.source == "advance" else "modifier", modifier.label, modifier.amount)


def has_shield_basics(build: Build) -> bool:
    return has_skill(build, SHIELD_BASICS)


def shield_of(character: Character) -> Armour | None:
    """A class lighter in trained hands (KG 78, 113)."""
    shield, rules = character.gear.shield, character.build.rules
    if shield is None:
        return None
    by_profession = rules.by_the_book and rules.book.applies_armour and has_shield_basics(character.build)
    if not by_profession and Training(SHIELD_MASTER) not in character.training:
        return shield
    return shield._replace(
        dexterity_divisor=max(1, shield.dexterity_divisor - 1), speed_divisor=max(1, shield.speed_divisor - 1)
    )


def skin_of(character: Character) -> Armour | None:
    race, _, rules = character.build
    return character.skin or (race_rules(race.kin, rules.book).skin if race else None)


def line_for(character: Character, weapon: Weapon | None) -> tuple[int, int] | None:
    """The place and value of the best proficiency that counts for the weapon."""
    if weapon is None:
        return None
    lines = enumerate(character.lines())
    fitting = [
        (place, line.value) for place, line in lines if weapon.group in line.groups and not line.struck
    ]
    return max(fitting, key=lambda pair: pair[1], default=None)


def weapon_bonus(character: Character, weapon: Weapon | None) -> int:
    """What a race adds with one weapon of a group only. Its six lines have that in them already."""
    race, _, rules = character.build
    if not (race and weapon and character.build.learns_groups):
        return 0
    return race_rules(race.origin, rules.book).weapon_bonuses.get(weapon.name, 0)


def proficiency_with(character: Character, weapon: Weapon | None) -> int:
    """BG: the profession's `bg_min` where no proficiency counts."""
    if line := line_for(character, weapon):
        return line[1] + weapon_bonus(character, weapon)
    calculator = character.calculator()
    return calculator.total(calculator.plan.minimum)
