"""Writes a race or profession file that reads back equal, or says why it cannot."""

from collections.abc import Iterable, Iterator

from karczma.characters.cells import Cell
from karczma.characters.files.lines import RESISTANCE_LABELS
from karczma.characters.files.reader import read_text
from karczma.characters.templates import (
    ADVANCEMENT,
    ATTRIBUTES,
    MAX_NAME_LENGTH,
    WEAPONS,
    Race,
    Template,
    WeaponLine,
)
from karczma.errors import Refusal

ENCODING = "cp1250"


def write_sheet(sheet: Template) -> bytes:
    check_name(sheet.name)
    if isinstance(sheet, Race):
        if len(sheet.weapons) > WEAPONS:
            raise Refusal("npc.weapon_count", limit=WEAPONS)
        for weapon in sheet.weapons:
            check_weapon(weapon)
    return _encode(sheet)


def check_name(name: str) -> None:
    _check_letters(name)
    if not _reads_back(Race(name)):
        raise Refusal("npc.name_ambiguous", name=name)


def check_weapon(weapon: WeaponLine) -> None:
    _check_letters(weapon.name)
    if not _reads_back(Race(weapons=(weapon,))):
        raise Refusal("npc.weapon_ambiguous", name=weapon.name)


def _check_letters(name: str) -> None:
    if not name.strip():
        raise Refusal("npc.name_empty")
    if len(name) > MAX_NAME_LENGTH:
        raise Refusal("npc.name_too_long", limit=MAX_NAME_LENGTH)
    for letter in name:
        if letter in "%=":
            raise Refusal("npc.name_comment", name=name, letter=letter)
        if not letter.encode(ENCODING, "ignore"):
            raise Refusal("npc.name_letter", name=name, letter=letter)


def _reads_back(race: Race) -> bool:
    try:
        return read_text(_encode(race).decode(ENCODING)).sheet == race
    except Refusal:
        return False


def _encode(sheet: Template) -> bytes:
    return "".join(f"{line}\r\n" for line in _lines(sheet)).encode(ENCODING)


def _lines(sheet: Template) -> Iterator[str]:
    yield f"{'Rasa' if isinstance(sheet, Race) else 'Profesja'} {sheet.name}"
    if isinstance(sheet, Race) and sheet.like:
        yield f"% Wzorzec: {sheet.like}" + (f", {sheet.sex}" if sheet.sex else "")
    yield from _section("Parametry podstawowe", ATTRIBUTES, sheet.attributes)
    # The `ś` tells Windows-1250 from ISO-8859-2, whatever the names hold.
    yield from _section("Odporności", RESISTANCE_LABELS, sheet.resistances)
    if isinstance(sheet, Race):
        names, bonuses = [weapon.name for weapon in sheet.weapons], [weapon.bonus for weapon in sheet.weapons]
        yield from _section("Bronie", names, bonuses)
    else:
        yield from _section("Biegłości", ("bg_min", "premia"), (sheet.minimum, sheet.bonus))
        yield from _section("Awans", ADVANCEMENT, sheet.advancement)


def _section(title: str, labels: Iterable[str], cells: Iterable[Cell]) -> Iterator[str]:
    yield f"% {title}"
    for label, cell in zip(labels, cells, strict=True):
        yield f"{label} {cell}"
