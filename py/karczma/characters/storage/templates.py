"""A race or a profession as JSON."""

from collections.abc import Iterable

from karczma.characters.cells import Cell, parse_cell
from karczma.characters.templates import (
    ADVANCEMENT,
    ATTRIBUTES,
    MAX_NAME_LENGTH,
    RESISTANCES,
    WEAPONS,
    Profession,
    Race,
    Template,
    WeaponLine,
)
from karczma.errors import Refusal
from karczma.untrusted import Json, Untrusted


def pack_sheet(sheet: Template) -> dict[str, Json]:
    packed: dict[str, Json] = {
        "kind": "race" if isinstance(sheet, Race) else "profession",
        "name": sheet.name,
        "attributes": _pack_cells(sheet.attributes),
        "resistances": _pack_cells(sheet.resistances),
        "origin": sheet.origin,
    }
    if isinstance(sheet, Race):
        packed |= {"like": sheet.like} if sheet.like else {}
        packed |= {"sex": sheet.sex} if sheet.sex else {}
        return {**packed, "weapons": [[name, str(bonus)] for name, bonus in sheet.weapons]}
    return {
        **packed,
        "proficiency": _pack_cells((sheet.minimum, sheet.bonus)),
        "advancement": _pack_cells(sheet.advancement),
        "allowance": sheet.allowance,
    }


def unpack_sheet(data: Untrusted) -> Template:
    name, origin = data["name"].text(MAX_NAME_LENGTH), data["origin"].text(MAX_NAME_LENGTH)
    attributes = _unpack_cells(data["attributes"], len(ATTRIBUTES))
    resistances = _unpack_cells(data["resistances"], len(RESISTANCES))
    if data["kind"].choice(("race", "profession")) == "race":
        pairs = (weapon.items(2, at_least=2) for weapon in data["weapons"].items(WEAPONS))
        weapons = (WeaponLine(label.text(MAX_NAME_LENGTH), *_unpack_cells(cell, 1)) for label, cell in pairs)
        return Race(
            name,
            attributes,
            resistances,
            tuple(weapons),
            origin,
            data["like"].default("").text(MAX_NAME_LENGTH),
            data["sex"].default("").choice(("", "m", "k")),
        )
    minimum, bonus = _unpack_cells(data["proficiency"], 2)
    advancement = _unpack_cells(data["advancement"], len(ADVANCEMENT))
    allowance = data["allowance"].integer(0, WEAPONS)
    return Profession(name, attributes, resistances, minimum, bonus, advancement, origin, allowance)


def _pack_cells(cells: Iterable[Cell]) -> str:
    return " ".join(map(str, cells))


def _unpack_cells(data: Untrusted, count: int) -> tuple[Cell, ...]:
    words = data.text(6 * count).split()
    if len(words) != count:
        raise data.invalid()
    try:
        return tuple(map(parse_cell, words))
    except Refusal:
        raise data.invalid() from None
