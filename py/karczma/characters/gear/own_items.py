"""A user's own weapon, armour or shield, from fields as they were typed."""

import re
from collections.abc import Mapping

from karczma.characters.gear import catalogue
from karczma.characters.gear.items import DAMAGE_TYPES, GRIPS, SILVER_IN_GOLD, Armour, Item, Slot, Weapon
from karczma.characters.names import english, spelling
from karczma.characters.templates import MAX_NAME_LENGTH
from karczma.errors import Refusal
from karczma.typed_numbers import whole_number

MAX_AMOUNT = 9999
MAX_PRICE_GOLD = 1_000_000

_DAMAGE = dict.fromkeys(DAMAGE_TYPES, (0, MAX_AMOUNT))
_STRIKES = {"delay": (1, 100), "attacks": (1, 20), "per_rounds": (1, 20), "min_strength": (0, MAX_AMOUNT)}
_WORN = {"defence": (0, MAX_AMOUNT), "dexterity_divisor": (1, 10), "speed_divisor": (1, 10)}
# Each slot's whole numbers with their ranges; a blank one is the lowest. Every item also has `name`, `weight`
# (SF) and `price` (gold), and a weapon `group` and `grip`.
NUMBER_FIELDS: Mapping[Slot, Mapping[str, tuple[int, int]]] = {
    "weapon": {**_DAMAGE, "defence": (0, MAX_AMOUNT), **_STRIKES},
    "second": {**_DAMAGE, **_STRIKES},
    "ranged": {**_DAMAGE, "range": (0, MAX_AMOUNT), **_STRIKES},
    "armour": {**_WORN, **_DAMAGE},
    "shield": _WORN,
}

_DECIMAL = re.compile(r"[0-9]{1,9}([.,][0-9]{1,2})?")


def own_item(slot: Slot, fields: Mapping[str, str]) -> Item | dict[str, Refusal]:
    """The item, or else what is wrong with each field."""
    reader = _Reader(fields)
    name = reader.name()
    numbers = {field: reader.whole(field, *limits) for field, limits in NUMBER_FIELDS[slot].items()}
    weight = reader.decimal("weight", MAX_AMOUNT)
    price = round(reader.decimal("price", MAX_PRICE_GOLD) * SILVER_IN_GOLD)
    item: Item
    if slot in ("armour", "shield"):
        absorb = tuple(numbers.get(kind, 0) for kind in DAMAGE_TYPES)
        item = Armour(
            name, "", numbers["defence"], absorb, numbers["dexterity_divisor"], numbers["speed_divisor"]
        )
    else:
        item = _weapon(name, slot == "ranged", numbers, reader)
    return reader.problems or item._replace(weight=weight, price=price)


def item_fields(slot: Slot, item: Item) -> dict[str, str]:
    """An item as `own_item` reads it, to start one's own from."""
    values: dict[str, object] = {
        **item._asdict(),
        "price": f"{item.price / SILVER_IN_GOLD:.2f}".removesuffix(".00"),
    }
    values["weight"] = f"{item.weight:g}"
    if isinstance(item, Weapon):
        values |= {
            "range": item.range_metres,
            **dict(item.ranged_damage if slot == "ranged" else item.damage),
        }
    else:
        values |= dict(zip(DAMAGE_TYPES, item.absorb, strict=True))
    words = ("group", "grip") if isinstance(item, Weapon) else ()
    return {
        field: str(values.get(field, ""))
        for field in ("name", *words, *NUMBER_FIELDS[slot], "weight", "price")
    }


def _weapon(name: str, ranged: bool, numbers: Mapping[str, int], reader: "_Reader") -> Weapon:
    damage = tuple((kind, numbers[kind]) for kind in DAMAGE_TYPES if reader.text(kind))
    if not damage:
        reader.problems[DAMAGE_TYPES[0]] = Refusal("npc.item_no_damage")
    typed = spelling(reader.text("group"))
    # It shares with its group a crossbow's bonus, a flail's way round a shield and the like.
    kin = (
        one for one in catalogue.weapons().values() if typed in map(spelling, (one.group, english(one.group)))
    )
    model = next(kin, Weapon("", reader.text("group")[:MAX_NAME_LENGTH]))
    return Weapon(
        name,
        model.group,
        damage=() if ranged else damage,
        defence=numbers.get("defence", 0),
        delay=numbers["delay"],
        attacks=numbers["attacks"],
        per_rounds=numbers["per_rounds"],
        grip=reader.text("grip") if reader.text("grip") in GRIPS else "J",
        ranged_damage=damage if ranged else (),
        ranged_adds_strength=model.ranged_adds_strength,
        range_metres=numbers.get("range", 0),
        to_hit_bonus=model.to_hit_bonus,
        halves_shield=model.halves_shield,
        critical_factor=model.critical_factor,
        min_strength=numbers["min_strength"],
        durability=model.durability,
    )


class _Reader:
    def __init__(self, fields: Mapping[str, str]) -> None:
        self.fields = fields
        self.problems: dict[str, Refusal] = {}

    def text(self, field: str) -> str:
        return " ".join(self.fields.get(field, "").split())

    def name(self) -> str:
        name = self.text("name")
        if not name:
            self.problems["name"] = Refusal("npc.name_empty")
        elif len(name) > MAX_NAME_LENGTH:
            self.problems["name"] = Refusal("npc.name_too_long", limit=MAX_NAME_LENGTH)
        return name

    def whole(self, field: str, low: int, high: int) -> int:
        if (number := whole_number(self.text(field) or str(low), low, high)) is not None:
            return number
        self.problems[field] = Refusal("npc.figure_range", low=low, high=high)
        return low

    def decimal(self, field: str, high: int) -> float:
        text = self.text(field).replace(" ", "") or "0"
        if _DECIMAL.fullmatch(text) and (value := float(text.replace(",", "."))) <= high:
            return value
        is_negative = text.startswith(("-", "−"))
        self.problems[field] = (
            Refusal("npc.amount_negative") if is_negative else Refusal("npc.amount", high=high)
        )
        return 0
