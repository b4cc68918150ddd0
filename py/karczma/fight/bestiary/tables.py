"""The bundled bestiary, read from `data/kc/` on first use."""

from collections.abc import Mapping
from functools import cache

from karczma.characters import bundled
from karczma.characters.cells import parse_cell
from karczma.characters.rulebook import LATEST
from karczma.characters.templates import ADVANCEMENT, ATTRIBUTES, Profession
from karczma.fight.bestiary.entries import Entry, Source, WeaponBonus, read_entry
from karczma.fight.fighters import RESISTANCES

USUAL_PROFESSION = "wojownik"


@cache
def sources() -> Mapping[str, Source]:
    """By name: the creatures in the book's order, then the templates."""
    attacks = by_monster("monster-attacks")
    rows = (*LATEST.table("monsters"), *LATEST.table("monsters-fixed"), *LATEST.table("monster-templates"))
    return {row["name"]: Source(row["name"], row, attacks.get(row["name"], [])) for row in rows}


def entry_of(source: Source) -> Entry:
    """A copy has the bonuses with weapons of its original."""
    rows = by_monster("monster-weapons").get(source.like, [])
    return read_entry(
        source, [WeaponBonus(row["group"], int(row["bonus"]), row["only"], row["favourite"]) for row in rows]
    )


@cache
def entry(name: str) -> Entry:
    return entry_of(sources()[name])


def find(wanted: str) -> Entry | None:
    """By its Polish or English name, in any case, with or without diacritics."""
    name = bundled.find({name: name for name in sources()}, wanted)
    return entry(name) if name else None


@cache
def usual_profession(named: str) -> str:
    """The id of the one that a row names. A creature for which the book names none is a warrior."""
    return bundled.find(bundled.profession_names(), named) or USUAL_PROFESSION


@cache
def growth(name: str) -> Profession:
    """What stands in for a beast's profession."""
    row = next(row for row in LATEST.table("monster-growth") if row["growth"] == name)
    return Profession(
        name,
        tuple(parse_cell(row[column]) for column in ATTRIBUTES),
        tuple(parse_cell(row[column]) for column in RESISTANCES),
        parse_cell(row["bg_min"]),
        parse_cell(row["premia"]),
        tuple(parse_cell(row[f"aw_{column}"]) for column in ADVANCEMENT),
    )


@cache
def by_monster(table: str) -> Mapping[str, list[dict[str, str]]]:
    rows: dict[str, list[dict[str, str]]] = {}
    for row in LATEST.table(table):
        rows.setdefault(row["monster"], []).append(row)
    return rows
