"""What can be carried. An item of the catalogue, a user's own and a beast's claws are all alike."""

from typing import Annotated, Literal, NamedTuple, TypeAlias

from karczma.characters.templates import MAX_NAME_LENGTH
from karczma.shapes import Between, Limit, OneOf

# Piercing, cutting and blunt.
DAMAGE_TYPES = ("kl", "tn", "ob")
TWO_HANDED = "DW"
# Light, one hand, a hand and a half, two hands.
GRIPS = ("JL", "J", "PT", TWO_HANDED)
SILVER_IN_GOLD = 100
MAX_NUMBER = 1_000_000_000

Name: TypeAlias = Annotated[str, Limit(MAX_NAME_LENGTH)]
Count: TypeAlias = Annotated[int, Between(0, MAX_NUMBER)]
Positive: TypeAlias = Annotated[int, Between(1, MAX_NUMBER)]
_Use: TypeAlias = Annotated[str, OneOf(("any", "foot", "mounted"))]
_Rarity: TypeAlias = Annotated[str, OneOf(("", "common", "capital", "lost"))]

Slot: TypeAlias = Literal["weapon", "ranged", "armour", "shield", "second"]
SLOTS: tuple[Slot, ...] = ("weapon", "ranged", "armour", "shield")
# Only training opens the other hand to a weapon.
ALL_SLOTS: tuple[Slot, ...] = (*SLOTS, "second")
# Pairs of a type and an amount, in the order of DAMAGE_TYPES.
Damage: TypeAlias = Annotated[tuple[tuple[Annotated[str, OneOf(DAMAGE_TYPES)], Count], ...], Limit(3)]
Metal: TypeAlias = Literal["", "silvered", "silver"]
Magic: TypeAlias = Literal["", "magic", "strong_magic", "artifact"]


class Weapon(NamedTuple):
    name: Name
    # The proficiency that it takes.
    group: Name = ""
    # In melee. Empty for a bow, and for what only entangles.
    damage: Damage = ()
    defence: int = 0
    # In segments of 10 SZ.
    delay: Positive = 1
    attacks: Positive = 1
    per_rounds: Positive = 1
    grip: Annotated[str, OneOf(GRIPS)] = "J"
    # Shot or thrown. Empty if it is neither.
    ranged_damage: Damage = ()
    ranged_adds_strength: bool = True
    # A shot carries `range_metres`; a throw, SF over `range_divisor`.
    range_metres: Count = 0
    range_divisor: Count = 0
    to_hit_bonus: int = 0
    halves_shield: bool = False
    critical_factor: Positive = 1
    min_strength: Count = 0
    min_height: Count = 0
    use: _Use = "any"
    # In points of SF, four to a kilogram.
    weight: Annotated[float, Between(0, MAX_NUMBER)] = 0
    # In silver.
    price: Count = 0
    # `common`, `capital` or `lost` in the catalogue; empty for any other item.
    rarity: _Rarity = ""
    # 0 if it is not known.
    durability: Count = 0
    # The delay of an extra first shot, from a crossbow that is already spanned.
    ready_delay: Count = 0
    metal: Metal = ""
    magic: Magic = ""
    # What its magic or its make adds to TR and to wounds.
    magic_to_hit: int = 0
    magic_damage: int = 0
    # Words shown after its name. No rule reads them.
    marks: Annotated[tuple[Name, ...], Limit(10)] = ()

    @property
    def is_shot(self) -> bool:
        """It has no use in melee."""
        return bool(self.ranged_damage) and not self.damage


class Armour(NamedTuple):
    """A suit, a shield or a skin."""

    name: Name
    group: Name = ""
    defence: int = 0
    # Wyparowania, in the order of DAMAGE_TYPES.
    absorb: Annotated[tuple[Count, ...], Limit(3, at_least=3)] = (0, 0, 0)
    dexterity_divisor: Positive = 1
    speed_divisor: Positive = 1
    # Added to resistances 7, 8 and 10 while it is worn.
    resistance_bonus: Count = 0
    # A shield that leaves room for a two-handed weapon.
    hand_free: bool = False
    use: _Use = "any"
    weight: Annotated[float, Between(0, MAX_NUMBER)] = 0
    price: Count = 0
    rarity: _Rarity = ""
    is_metal: bool = False
    # Divides the wounds of what those three resistances save against.
    cover: Positive = 1
    marks: Annotated[tuple[Name, ...], Limit(10)] = ()


Item: TypeAlias = Weapon | Armour


class Gear(NamedTuple):
    weapon: Weapon | None = None
    ranged: Weapon | None = None
    armour: Armour | None = None
    shield: Armour | None = None
    second: Weapon | None = None

    @property
    def weight(self) -> float:
        return sum(item.weight for item in self if item)

    def with_item(self, slot: Slot, item: Item | None) -> "Gear":
        weapon = item if isinstance(item, Weapon) else None
        armour = item if isinstance(item, Armour) else None
        return Gear(
            weapon if slot == "weapon" else self.weapon,
            weapon if slot == "ranged" else self.ranged,
            armour if slot == "armour" else self.armour,
            armour if slot == "shield" else self.shield,
            weapon if slot == "second" else self.second,
        )
