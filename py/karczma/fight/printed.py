"""A fighter's figures as they were typed in, over those that the rules work out."""

from karczma.characters.character import Character
from karczma.characters.printed import PrintedAttack
from karczma.fight.fighters import MAX_BLOWS, MAX_DELAY, Attack, Fighter, Origin

# What can be typed over an attack that a character has.
_CORRECTED = ("to_hit", "damage", "delay", "attacks")


def is_stat_block(character: Character) -> bool:
    """Nothing is known of it but what was typed."""
    return bool(character.printed and character.printed.attacks and not character.build.race)


def as_printed(fighter: Fighter, character: Character) -> Fighter:
    """`fighter` is what the rules make of the character."""
    printed, typed = character.printed, dict(character.overwritten)
    least = max(0, min(fighter.near, fighter.far))
    if "near" in typed or "far" in typed:
        # Armour is a part of the defence, so being stunned must not raise it.
        fighter = fighter._replace(armour_defence=min(fighter.armour_defence, least))
    if printed is None:
        return fighter
    corrected = {one.name: printed_attack(one) for one in printed.corrected}
    attacks = [
        attack._replace(**{field: getattr(corrected[attack.name], field) for field in _CORRECTED})
        if attack.name in corrected
        else attack
        for attack in fighter.attacks
    ]
    if not is_stat_block(character):
        return fighter._replace(attacks=tuple(attacks))
    race, *professions = printed.looks or (fighter.origin.race, *fighter.origin.professions)
    return fighter._replace(
        attacks=tuple(attacks),
        figures={name: value for name, value in fighter.figures.items() if name in typed},
        dexterity=fighter.dexterity if "ZR" in typed else None,
        level=printed.level or fighter.level,
        armour_defence=least if printed.armour_defence is None else printed.armour_defence,
        shield_defence=printed.shield_defence + fighter.shield_defence,
        wards=fighter.wards._replace(takes=dict(printed.takes)) if printed.takes else fighter.wards,
        unliving=printed.unliving or fighter.unliving,
        origin=Origin(race, character.person.sex, tuple(professions)),
    )


def printed_attack(printed: PrintedAttack) -> Attack:
    return Attack(**printed._asdict())._replace(
        damage=dict(printed.damage),
        own_damage=dict(printed.own_damage),
        delay=min(printed.delay, MAX_DELAY),
        attacks=min(printed.attacks, MAX_BLOWS),
        limbs=min(printed.limbs, MAX_BLOWS),
    )
