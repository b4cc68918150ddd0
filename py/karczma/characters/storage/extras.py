"""What few characters have, by field: notes, wounds, typed figures and the rest of a player's sheet."""

from collections.abc import Callable
from functools import cache
from typing import Any

from karczma.characters.character import Character
from karczma.characters.editing import figure_range
from karczma.characters.storage.release_2 import with_details
from karczma.characters.things.pack import Thing
from karczma.shapes import Fields, fields_reader, read, typed_fields, write
from karczma.untrusted import Json, Untrusted

_FIRST = Character._fields.index("weight")
_ALL_USUAL = tuple(Character._field_defaults[name] for name in Character._fields[_FIRST:])


@cache
def _fields() -> Fields:
    fields = typed_fields(Character)
    return {name: fields[name] for name in Character._fields[_FIRST:]}


@cache
def _reader() -> Callable[[Untrusted], dict[str, Any]]:
    return fields_reader(_fields())


def pack_extras(character: Character) -> dict[str, Json]:
    second = {"second": write(Thing, character.gear.second)} if character.gear.second else {}
    if character[_FIRST:] == _ALL_USUAL:
        return second
    values = zip(_fields().items(), character[_FIRST:], _ALL_USUAL, strict=True)
    return second | {
        name: write(shape, value) for (name, (shape, _)), value, usual in values if value != usual
    }


def with_extras(character: Character, extras: Untrusted) -> Character:
    character = character._replace(**_reader()(extras))
    if not extras["second"].missing:
        character = character.with_item("second", read(Thing, extras["second"]))
    for figure, _ in character.overwritten:
        extras["overwritten"][figure].integer(*figure_range(figure))
    return character if extras["details"].missing else with_details(character, extras["details"])
