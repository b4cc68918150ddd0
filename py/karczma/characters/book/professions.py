"""What a bundled profession may use, must learn, casts and knows. Each is looked up by its name."""

from collections.abc import Mapping, Sequence
from functools import cache
from typing import NamedTuple

from karczma.characters.gear import catalogue
from karczma.characters.gear.items import Armour, Weapon
from karczma.characters.rulebook import Rulebook

ONE_HANDED = ("J", "JL")


class ProfessionRules(NamedTuple):
    proficiencies: int
    new_proficiency_every: int
    # Empty for one that casts none.
    spell_list: str
    spells_from_level: int
    caster_level_offset: int
    spells_need_faith_over: int | None
    is_wizard: bool
    # A soldier or a knight.
    is_martial: bool


@cache
def profession_rules(book: Rulebook) -> Mapping[str, ProfessionRules]:
    return {
        row["profession"]: ProfessionRules(
            int(row["proficiencies"]),
            int(row["new_proficiency_every"]),
            row["spell_list"],
            int(row["spells_from_level"] or 0),
            int(row["caster_level_offset"] or 0),
            int(row["spells_need_WI_over"]) if row["spells_need_WI_over"] else None,
            row["caste"] == "czarodziejska",
            row["caste"] in ("żołnierska", "rycerska"),
        )
        for row in book.table("professions-extra")
    }


@cache
def _rows(table: str, book: Rulebook) -> Mapping[str, Sequence[Mapping[str, str]]]:
    rows: dict[str, list[dict[str, str]]] = {}
    for row in book.table(table):
        rows.setdefault(row["profession"], []).append(row)
    return rows


def _open_groups(table: str, profession: str, book: Rulebook) -> dict[str, Mapping[str, str]]:
    """Those that need nobody's leave."""
    rows = _rows(table, book)[profession]
    return {row["group"]: row for row in rows if row["access"] == "yes" and row["group_line"] != "no"}


@cache
def allowed_weapons(profession: str, book: Rulebook) -> frozenset[str]:
    groups = _open_groups("profession-weapons", profession, book)

    def allows(row: Mapping[str, str], weapon: Weapon) -> bool:
        grips = row["one_handed_only"] != "1" or weapon.grip in ONE_HANDED
        return grips and row["line_only"] in ("", weapon.name)

    weapons = catalogue.weapons(book).values()
    return frozenset(one.name for one in weapons if one.group in groups and allows(groups[one.group], one))


@cache
def allowed_armour(profession: str, book: Rulebook) -> frozenset[str]:
    """Suits and shields."""
    groups = _open_groups("profession-armour", profession, book)

    def allows(row: Mapping[str, str], piece: Armour) -> bool:
        limits = ((row["max_ZR_div"], piece.dexterity_divisor), (row["max_SZ_div"], piece.speed_divisor))
        is_light = all(divisor <= int(limit) for limit, divisor in limits if limit)
        return is_light and row["line_only"] in ("", piece.name)

    pieces = (*catalogue.armours(book).values(), *catalogue.shields(book).values())
    return frozenset(one.name for one in pieces if one.group in groups and allows(groups[one.group], one))


@cache
def compulsory_groups(profession: str, book: Rulebook) -> Mapping[str, Sequence[str]]:
    """For each slot, such as `ranged`, the groups of which one must be learned."""
    slots: dict[str, list[str]] = {}
    for row in _rows("compulsory-proficiencies", book).get(profession, ()):
        slots.setdefault(row["slot"], []).append(row["group"])
    return slots


@cache
def _pairs(book: Rulebook) -> Mapping[frozenset[str], str]:
    rows = book.table("dual-professions")
    return {frozenset((row["profession_a"], row["profession_b"])): row["access"] for row in rows}


def pair_access(first: str, second: str, book: Rulebook) -> str:
    """`yes`, `gm` (by the game master's leave) or `no`."""
    return _pairs(book).get(frozenset((first, second)), "no")
