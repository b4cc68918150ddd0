"""An item that is not the catalogue's as JSON: its fields by name, where they are not as usual."""

from typing import Any, TypeVar

from karczma.characters.gear.items import DAMAGE_TYPES, GRIPS, Armour, Damage, Item, Weapon
from karczma.characters.templates import MAX_NAME_LENGTH
from karczma.untrusted import Json, Untrusted

Kind = TypeVar("Kind", Weapon, Armour)

MAX_NUMBER = 1_000_000_000
_AT_LEAST_ONE = ("delay", "attacks", "per_rounds", "critical_factor", "dexterity_divisor", "speed_divisor")
_CHOICES = {"grip": GRIPS, "use": ("any", "foot", "mounted"), "rarity": ("", "common", "capital", "lost")}


def pack_item(item: Item) -> dict[str, Json]:
    usual = item._field_defaults
    return {
        field: value for field, value in item._asdict().items() if field not in usual or value != usual[field]
    }


def unpack_item(data: Untrusted, kind: type[Kind]) -> Kind:
    given = [(field, usual) for field, usual in kind._field_defaults.items() if not data[field].missing]
    plain = kind(data["name"].text(MAX_NAME_LENGTH))
    return plain._replace(**{field: _value(field, usual, data[field]) for field, usual in given})


def _value(field: str, usual: object, data: Untrusted) -> Any:
    if field in ("damage", "ranged_damage"):
        return _damage(data)
    if field == "absorb":
        return tuple(one.integer(0, MAX_NUMBER) for one in data.items(3, at_least=3))
    if field == "weight" and isinstance(data.raw, float) and 0 <= data.raw <= MAX_NUMBER:
        return data.raw
    if isinstance(usual, str):
        return data.choice(_CHOICES[field]) if field in _CHOICES else data.text(MAX_NAME_LENGTH)
    if isinstance(usual, bool):
        return data.flag()
    return data.integer(
        -MAX_NUMBER if field in ("defence", "to_hit_bonus") else int(field in _AT_LEAST_ONE), MAX_NUMBER
    )


def _damage(data: Untrusted) -> Damage:
    pairs = (pair.items(2, at_least=2) for pair in data.items(len(DAMAGE_TYPES)))
    return tuple((kind.choice(DAMAGE_TYPES), amount.integer(0, MAX_NUMBER)) for kind, amount in pairs)
