"""The rulebook's weapons, armour and shields (KG 86-102), read when first needed."""

from collections.abc import Mapping, Sequence
from functools import cache

from karczma.characters.gear.items import DAMAGE_TYPES, SILVER_IN_GOLD, Armour, Item, Slot, Weapon
from karczma.characters.names import english, spelling
from karczma.characters.rulebook import LATEST, Rulebook
from karczma.errors import Refusal

_METAL_SUITS = ("Zbroje płytowe", "Zbroje płaszczyznowe", "Półzbroje", "Pancerze", "Kolczugi")


@cache
def weapon_groups(book: Rulebook = LATEST) -> tuple[str, ...]:
    """One proficiency each."""
    return tuple(row["group"] for row in book.table("weapon-groups"))


@cache
def weapons(book: Rulebook = LATEST) -> Mapping[str, Weapon]:
    groups = {row["group"]: row for row in book.table("weapon-groups")}
    return {row["name"]: _weapon(row, groups[row["group"]]) for row in book.table("weapons")}


@cache
def armours(book: Rulebook = LATEST) -> Mapping[str, Armour]:
    return {row["name"]: _armour(row) for row in book.table("armour")}


@cache
def shields(book: Rulebook = LATEST) -> Mapping[str, Armour]:
    return {row["name"]: _armour(row) for row in book.table("shields")}


@cache
def items(slot: Slot, book: Rulebook = LATEST) -> Sequence[Item]:
    """What a slot can hold, in the book's order."""
    if slot in ("armour", "shield"):
        return tuple((armours if slot == "armour" else shields)(book).values())
    if slot == "second":
        return tuple(one for one in weapons(book).values() if one.grip in ("JL", "J") and one.damage)
    return tuple(one for one in weapons(book).values() if slot == "weapon" or one.ranged_damage)


def search(slot: Slot, query: str) -> list[Item]:
    """The items with every word of the query in a name of theirs or of their group, in either language."""
    words = [spelling(word) for word in query.split()]
    return [item for item, text in _searched_texts(slot) if all(word in text for word in words)]


def find(slot: Slot, name: str) -> Item:
    """By its Polish, English or other name, in any case, with or without diacritics.

    >>> find("weapon", "miecz dlugi typowy").defence
    20
    """
    known = {spelling(one): item for item in items(slot) for one in _names(item)}
    if found := known.get(spelling(name)):
        return found
    # The openings of its words forgive a wrong ending.
    near = search(slot, name) or search(slot, " ".join(word[:4] for word in name.split()))
    if spelling(name) and near:
        similar = ", ".join(item.name for item in near[:4])
        raise Refusal("npc.unknown_item_near", slot=slot, name=name[:60], similar=similar)
    raise Refusal("npc.unknown_item", slot=slot, name=name[:60])


@cache
def _aliases() -> Mapping[str, str]:
    return {row["name"]: row["alias"] for row in LATEST.table("weapons") if row["alias"]}


def _names(item: Item) -> tuple[str, ...]:
    return _aliases().get(item.name, item.name), english(item.name), item.name


@cache
def _searched_texts(slot: Slot) -> list[tuple[Item, str]]:
    return [
        (item, " ".join(map(spelling, (*_names(item), item.group, english(item.group)))))
        for item in items(slot)
    ]


def _weapon(row: Mapping[str, str], group: Mapping[str, str]) -> Weapon:
    return Weapon(
        row["name"],
        row["group"],
        damage=tuple((kind, int(row[kind])) for kind in DAMAGE_TYPES if row[kind]),
        defence=int(row["defence"]),
        delay=int(row["delay"]),
        attacks=int(row["attacks"]),
        per_rounds=int(row["per_rounds"]),
        grip=row["grip"],
        ranged_damage=((row["ranged_type"], int(row["ranged_damage"])),) if row["ranged_mode"] else (),
        ranged_adds_strength=row["ranged_adds_SF"] != "0",
        range_metres=int(row["range_m"] or 0),
        range_divisor=int(row["range_SF_div"] or 0),
        to_hit_bonus=int(group["TR_bonus"]),
        halves_shield=group["shield_halved"] == "1",
        critical_factor=int(group["crit_chance_x"]),
        min_strength=int(row["min_SF"]),
        min_height=int(row["min_height_cm"] or 0),
        use=row["use"],
        weight=float(row["weight_SF"] or 0),
        price=round(float(row["price_gold"]) * SILVER_IN_GOLD),
        rarity=row["rarity"],
        durability=int(row["durability"] or 0),
        ready_delay=int(row["ready_delay"] or 0),
    )


def _armour(row: Mapping[str, str]) -> Armour:
    return Armour(
        row["name"],
        row["group"],
        defence=int(row["defence"]),
        absorb=tuple(int(row.get(kind, 0)) for kind in DAMAGE_TYPES),
        dexterity_divisor=int(row["ZR_div"]),
        speed_divisor=int(row["SZ_div"]),
        resistance_bonus=int(row["resist_bonus"]),
        hand_free=row.get("hand_free") == "1",
        use=row.get("use", "any"),
        weight=float(row["weight_SF"]),
        price=round(float(row["price_gold"]) * SILVER_IN_GOLD),
        rarity=row.get("rarity", "common"),
        is_metal=row["group"] in _METAL_SUITS or "metalowa" in row["name"],
        cover=int(row.get("resist_damage_div", 1)),
    )
