"""What armour does to its wearer besides the combat line (KG 98, 149)."""

from functools import lru_cache

from karczma.characters.book.professions import profession_rules
from karczma.characters.effects import Effect
from karczma.characters.figures.plan import Build
from karczma.characters.gear.items import Armour, Gear

SOURCE = "gear"
COVERED = ("Odp7", "Odp8", "Odp10")
METAL_PENALTY = 10


def worn_effects(build: Build, gear: Gear) -> tuple[Effect, ...]:
    if not (build.rules.by_the_book and build.rules.book.applies_armour and (gear.armour or gear.shield)):
        return ()
    known = profession_rules(build.rules.book)
    names = [career.profession.name for career in build.careers]
    return _effects(gear.armour, gear.shield, any(known[name].is_wizard for name in names if name in known))


@lru_cache(maxsize=512)
def _effects(armour: Armour | None, shield: Armour | None, is_wizard: bool) -> tuple[Effect, ...]:
    helping = [piece for piece in (armour, shield) if piece and piece.resistance_bonus]
    effects = [Effect(name, one.resistance_bonus, SOURCE, one.name) for one in helping for name in COVERED]
    if armour and armour.is_metal:
        effects.append(Effect("Odp9", -METAL_PENALTY, SOURCE, armour.name))
    if armour and is_wizard and armour.speed_divisor > 1:
        effects.append(Effect("UM", armour.speed_divisor, SOURCE, armour.name, "/"))
    return tuple(effects)
