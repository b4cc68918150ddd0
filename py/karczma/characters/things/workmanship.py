"""What a fine make, a metal or magic does to a thing's figures, as the treasure table's `changes` say it."""

import re
from fractions import Fraction
from math import ceil
from typing import Any, TypeVar, cast

from karczma.characters.gear.items import DAMAGE_TYPES, Armour, Weapon
from karczma.characters.gear.smithing import Enchantment, enchanted, forged
from karczma.characters.things.pack import Thing

Reworked = TypeVar("Reworked", bound=Thing)

_FIELDS = {"strength": "min_strength", "to_hit": "magic_to_hit", "damage": "magic_damage"}


def reworked(thing: Reworked, changes: str) -> Reworked:
    """A change that the thing has no figure for passes it by.

    >>> sword = reworked(Weapon("Miecz", delay=5), "delay*0.5 to_hit+10 magic:10:20 defence+0 silver")
    >>> sword.delay, sword.magic, sword.magic_to_hit, sword.magic_damage, sword.metal
    (3, 'magic', 20, 20, 'silver')
    """
    done: Thing = thing
    for change in changes.split():
        if re.search("[-+*]", change):
            done = done._replace(**_changed(done, *re.split("([-+*])", change)))
        elif isinstance(done, Weapon):
            done = _wrought(done, *change.split(":"))
    return cast(Reworked, done)


def _changed(thing: Thing, name: str, sign: str, amount: str) -> dict[str, Any]:
    def result(value: float) -> Fraction:
        exact = Fraction(str(value))
        return exact * Fraction(amount) if sign == "*" else exact + int(sign + amount)

    if isinstance(thing, Armour) and name in ("absorb", *DAMAGE_TYPES):
        pairs = zip(DAMAGE_TYPES, thing.absorb, strict=True)
        return {
            "absorb": tuple(ceil(result(one)) if name in ("absorb", kind) else one for kind, one in pairs)
        }
    field = _FIELDS.get(name, name)
    if field not in thing._fields:
        return {}
    value = result(getattr(thing, field))
    if field == "weight":
        return {field: round(float(value), 2)}
    return {field: max(1, ceil(value)) if field == "delay" else ceil(value)}


def _wrought(weapon: Weapon, word: Any, to_hit: str = "", damage: str = "") -> Weapon:
    """A metal, or a grade of magic with what it adds."""
    if not to_hit:
        return forged(weapon, word)
    return enchanted(
        weapon, Enchantment(word, weapon.magic_to_hit + int(to_hit), weapon.magic_damage + int(damage))
    )
