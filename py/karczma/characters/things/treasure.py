"""Rolls a treasure from the book's tables (KMG 91-137).

A row of `data/kc/treasure.csv` leads on to other tables. Of the rows met on the way, the first with a name or a
group is the thing, and later names are its marks. With no name at all, it is money.
"""

from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from itertools import groupby
from typing import NamedTuple, TypeAlias

from karczma.characters.gear import catalogue
from karczma.characters.gear.items import Item, Weapon
from karczma.characters.gear.smithing import Enchantment, enchantment_of
from karczma.characters.rulebook import LATEST
from karczma.characters.things.goods import Goods, all_goods
from karczma.characters.things.magic_items import pick_magic
from karczma.characters.things.pack import Pack, Stack, Thing, added
from karczma.characters.things.treasure_codes import SURE, Hoard, read_code
from karczma.characters.things.workmanship import reworked
from karczma.dice.chance import Chance
from karczma.dice.notation import roll_amount

Row: TypeAlias = Mapping[str, str]

# The highest k100 for one to five things in a chest. Higher rolls add a note, and are rolled again (KMG 92).
_THINGS_IN_A_CHEST = (50, 70, 80, 85, 90)
_CHEST_NOTES = {
    **{91 + step: ("mag", 5 - step) for step in range(5)},
    **{96: ("zdob", 2), 97: ("uszk", 2), 98: ("zn", 2), 100: ("przekl", 1)},
}
# A note's mark, and what it does to the price.
_MARKS = {
    "zdob": ("zdobienia", "price*2"),
    "elf": ("robota elfia", "price*2"),
    "krasn": ("robota krasnoludzka", "price*2"),
    "uszk": ("uszkodzenia", "price*0.5"),
    "zn": ("zniszczenia", "price*0.1"),
    "przekl": ("klątwa", ""),
}
# What a full or a lean purse holds in place of the usual dice.
_PURSES = {"pelm": {"k100": "100", "k10": "10"}, "npelm": {"k100": "k10", "k10": "k5"}}


class Treasure(NamedTuple):
    silver: int
    things: Pack


@cache
def tables() -> Mapping[str, Sequence[Row]]:
    return {name: tuple(rows) for name, rows in groupby(LATEST.table("treasure"), lambda row: row["table"])}


def enchantments() -> list[Enchantment]:
    """None at all, the steps of a weapon's magic (KMG 127), and a plain artifact's."""
    found = (enchantment_of(reworked(Weapon(""), row["changes"])) for row in tables()["magic_weapon"])
    return [Enchantment(), *dict.fromkeys(one for one in found if one.magic), Enchantment("artifact")]


def roll_treasure(code: str, chance: Chance) -> Treasure:
    finds = [
        _find(hoard.kind, notes, chance)
        for hoard in read_code(code)
        for _ in range(hoard.fives // SURE + (chance.die(SURE) <= hoard.fives % SURE))
        for notes in _chest(hoard, chance)
    ]
    silver = sum(find for find in finds if isinstance(find, int))
    return Treasure(silver, added(find for find in finds if not isinstance(find, int)))


def _chest(hoard: Hoard, chance: Chance) -> list[set[str]]:
    """The notes that apply to each of its things."""
    notes = dict(hoard.notes)
    while (roll := chance.die(100)) > _THINGS_IN_A_CHEST[-1]:
        if roll in _CHEST_NOTES:
            note, every = _CHEST_NOTES[roll]
            notes[note] = min(every, notes.get(note, every))
    count = hoard.times * (1 + sum(roll > highest for highest in _THINGS_IN_A_CHEST))
    return [{note for note, every in notes.items() if place % every == 0} for place in range(1, count + 1)]


def _find(kind: str, notes: set[str], chance: Chance) -> int | Stack:
    table = tables()[kind]
    if kind == "A" and notes & {"mon", "kam"}:
        table = [table["kam" in notes]]
    rows = list(_walk(table, "mag" in notes, chance))
    purse = next((_PURSES[note] for note in _PURSES if kind == "A" and note in notes), {})

    def roll(dice: str) -> int:
        return roll_amount(purse.get(dice, dice), chance).total

    first = next((place for place, row in enumerate(rows) if row["name"] or row["group"]), None)
    if first is None:
        return roll(rows[-1]["value"]) * int(rows[-1]["coin"])
    thing = _named(rows[first], chance)
    count = roll(next((row["count"] for row in reversed(rows[: first + 1]) if row["count"]), "1"))
    return _finished(thing, rows[first:], notes, chance), count


def _walk(table: Sequence[Row], is_magic: bool, chance: Chance) -> Iterator[Row]:
    roll = chance.die(int(table[-1]["to"]))
    row = next(row for row in table if roll <= int(row["to"]))
    yield row
    for step in ((is_magic and row["magic"]) or row["then"]).split():
        name, _, percent = step.partition("@")
        if not percent or chance.die(100) <= int(percent):
            yield from _walk(tables()[name], is_magic, chance)


def _named(row: Row, chance: Chance) -> Thing:
    if row["group"]:
        gear: tuple[Item, ...] = (
            *catalogue.weapons().values(),
            *catalogue.armours().values(),
            *catalogue.shields().values(),
        )
        return chance.pick([item for item in gear if item.group in row["group"].split("/")])
    listing = all_goods().get(row["name"])
    return (listing and listing.piece) or Goods(
        row["name"], float(row["weight"] or 0), 0, f"KMG {row['page']}"
    )


def _finished(thing: Thing, rows: Sequence[Row], notes: set[str], chance: Chance) -> Thing:
    """With its worth, and all that the later rows and the chest's notes make of it."""
    metal = next((row["coin"] for row in rows if row["coin"] and not row["value"]), "1")
    worth, stones = 0, 1
    for row in rows:
        if row["table"] == "stones":
            stones = roll_amount(row["count"], chance).total
        if row["value"]:
            worth += stones * roll_amount(row["value"], chance).total * int(row["coin"] or metal)
    marks = [row["name"] for row in rows[1:] if row["name"]]
    changes = [row["changes"] for row in rows]
    # A metal or a stone is only worth money. Of any other mark the book has more to say.
    page = next((row["page"] for row in reversed(rows[1:]) if row["name"] and not row["coin"]), "")
    if rarity := next((row["rarity"] for row in rows if row["rarity"]), ""):
        magic = pick_magic(next(row["family"] for row in rows if row["family"]), int(rarity), chance)
        marks, page = [*marks, magic.name], str(magic.page)
    for note in sorted(notes & _MARKS.keys()):
        marks.append(_MARKS[note][0])
        changes.append(_MARKS[note][1])
    thing = reworked(thing._replace(price=worth) if worth else thing, " ".join(changes))
    if isinstance(thing, Goods) and "mag" in notes:
        thing = thing._replace(magic=True)
    return _marked(thing, marks, f"KMG {page}" if page else "")


def _marked(thing: Thing, marks: Sequence[str], page: str) -> Thing:
    if isinstance(thing, Goods):
        return thing._replace(marks=tuple(dict.fromkeys(marks)), page=page or thing.page)
    return thing._replace(marks=tuple(dict.fromkeys(filter(None, (*marks, page)))))
