"""The book's magic items, by name and page (KMG 104-140). What each does is told there."""

from collections.abc import Mapping, Sequence
from functools import cache
from typing import NamedTuple

from karczma.characters.gear import catalogue
from karczma.characters.gear.items import Armour, Item
from karczma.characters.rulebook import LATEST
from karczma.characters.things.goods import Goods
from karczma.characters.things.pack import Thing
from karczma.characters.things.workmanship import reworked
from karczma.dice.chance import Chance

_SWORDS = ("Miecze ciężkie", "Miecze lżejsze", "Toporomiecze")


class MagicItem(NamedTuple):
    family: str
    # The family's plainest member, such as a ring.
    object: str
    name: str
    # From 1 to 4, where the book gives it.
    rarity: int | None
    page: int
    # What it does to a weapon's or an armour's figures, as `reworked` reads it.
    changes: str

    @property
    def piece(self) -> Goods:
        return Goods(self.object, page=f"KMG {self.page}", marks=(self.name,), magic=True)


@cache
def magic_items() -> Sequence[MagicItem]:
    return tuple(
        MagicItem(
            row["family"],
            row["object"],
            row["name"],
            int(row["rarity"] or 0) or None,
            int(row["page"]),
            row["changes"],
        )
        for row in LATEST.table("magic-items")
    )


@cache
def magic_names() -> frozenset[str]:
    return frozenset(one.name for one in magic_items())


def is_magic(thing: Thing) -> bool:
    """Armour has no field for it, only the mark that the treasure gave it."""
    if isinstance(thing, Armour):
        return any(mark.endswith("magia") or mark in magic_names() for mark in thing.marks)
    return bool(thing.magic)


def gear_forms(thing: Thing) -> dict[str, Item]:
    """What a magic sword, suit or shield can be, by the plain item's name. The book leaves its kind open."""
    magic = next((one for one in magic_items() if one.changes and thing == one.piece), None)
    if magic is None:
        return {}
    swords = {name: one for name, one in catalogue.weapons().items() if one.group in _SWORDS}
    plain: dict[str, Mapping[str, Item]] = {
        "sword": swords,
        "armour": catalogue.armours(),
        "shield": catalogue.shields(),
    }
    marks = (magic.name, magic.piece.page)
    return {
        name: reworked(one, magic.changes)._replace(marks=marks) for name, one in plain[magic.family].items()
    }


def pick_magic(family: str, rarity: int, chance: Chance) -> MagicItem:
    """Of the nearest rarity that the family has."""
    kin = [one for one in magic_items() if one.family == family]
    nearest = min(abs((one.rarity or 0) - rarity) for one in kin)
    return chance.pick([one for one in kin if abs((one.rarity or 0) - rarity) == nearest])
