"""Silver and magic weapons (KG 87, 106; KMG 97, 127)."""

from collections.abc import Mapping
from typing import NamedTuple

from karczma.characters.gear.items import Magic, Metal, Weapon


class Alloy(NamedTuple):
    to_hit: int
    price_times: int
    durability_percent: int


ALLOYS: Mapping[Metal, Alloy] = {
    "": Alloy(0, 1, 100),
    "silvered": Alloy(-10, 2, 75),
    "silver": Alloy(-20, 10, 50),
}


class Enchantment(NamedTuple):
    magic: Magic = ""
    to_hit: int = 0
    damage: int = 0


def enchantment_of(weapon: Weapon) -> Enchantment:
    return Enchantment(weapon.magic, weapon.magic_to_hit, weapon.magic_damage)


def enchanted(weapon: Weapon, enchantment: Enchantment) -> Weapon:
    magic, to_hit, damage = enchantment
    return weapon._replace(magic=magic, magic_to_hit=to_hit, magic_damage=damage)


def forged(weapon: Weapon, metal: Metal) -> Weapon:
    """The same weapon in another metal, at that metal's price."""
    plain = weapon.price // ALLOYS[weapon.metal].price_times
    return weapon._replace(metal=metal, price=plain * ALLOYS[metal].price_times)


def metal_to_hit(weapon: Weapon) -> int:
    """Solid silver hinders only a point or an edge."""
    is_blunt = all(kind == "ob" for kind, _ in (*weapon.damage, *weapon.ranged_damage))
    return 0 if weapon.metal == "silver" and is_blunt else ALLOYS[weapon.metal].to_hit


def durability(weapon: Weapon) -> int:
    return weapon.durability * ALLOYS[weapon.metal].durability_percent // 100 * (2 if weapon.magic else 1)
