"""What is for sale, and at what price."""

from collections.abc import Mapping
from functools import cache
from typing import NamedTuple

from karczma.characters.gear import catalogue
from karczma.characters.gear.items import Item, Weapon
from karczma.characters.gear.smithing import forged
from karczma.characters.things.goods import Goods, all_goods
from karczma.characters.things.magic_items import is_magic, magic_items
from karczma.characters.things.pack import Thing
from karczma.characters.things.trade import slots_for

# The shelf of what has no price, and can only be found.
MAGIC = "magic"
_AT_AN_INN = ("beds", "meals")
_WITHOUT_METAL = ("Bicze", "Głazy i kamienie", "Maczugi", "Pały", "Sieci", "Style walki wręcz")


class Ware(NamedTuple):
    name: str
    shelf: str
    # The price of `bundle` pieces.
    silver: int
    bundle: int
    # None for what is used up on the spot.
    thing: Thing | None
    only_in_capital: bool

    def in_silver(self) -> "Ware":
        """Or as it is, if it has no metal to it."""
        if not isinstance(self.thing, Weapon) or not self.thing.damage or self.thing.group in _WITHOUT_METAL:
            return self
        weapon = forged(self.thing, "silver")
        return self._replace(silver=weapon.price, thing=weapon)


@cache
def wares() -> Mapping[str, Ware]:
    """By `shelf/name`: a hatchet is both a tool and a weapon."""
    found = [
        Ware(one.name, one.group, one.silver, one.bundle, one.piece, one.only_in_capital)
        for one in all_goods().values()
    ]
    gear: dict[str, Mapping[str, Item]] = {
        "weapons": catalogue.weapons(),
        "armour": catalogue.armours(),
        "shields": catalogue.shields(),
    }
    found += [
        Ware(item.name, shelf, item.price, 1, item, item.rarity == "capital")
        for shelf, items in gear.items()
        for item in items.values()
        if item.price and item.rarity != "lost"
    ]
    found += [Ware(f"{one.object} {one.name}", MAGIC, 0, 1, one.piece, False) for one in magic_items()]
    found.sort(key=lambda ware: ware.shelf in _AT_AN_INN)
    return {f"{ware.shelf}/{ware.name}": ware for ware in found}


def offer_for(thing: Thing) -> float:
    """The book sets no price for selling. We suggest what treasure is worth, and half the price of the rest."""
    is_treasure = isinstance(thing, Goods) and thing.page.startswith("KMG")
    return thing.price / (1 if is_treasure else 2)


def is_remarkable(thing: Thing) -> bool:
    """Magical, or gear of a fine make."""
    return is_magic(thing) or (not isinstance(thing, Goods) and bool(thing.marks))


def shelf_of(thing: Thing) -> str:
    if not isinstance(thing, Goods):
        return {"armour": "armour", "shield": "shields"}.get(slots_for(thing)[0], "weapons")
    if thing.magic:
        return MAGIC
    if not thing.page:
        return "own"
    return all_goods()[thing.name].group if thing.name in all_goods() else "treasure"
