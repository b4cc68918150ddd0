"""What few characters have, by field: notes, wounds, typed figures and the rest of a player's sheet."""

from karczma.characters.character import MAX_NOTE_LENGTH, Character, Detail
from karczma.characters.editing import MAX_FIGURE, figure_range
from karczma.characters.figures.stats import Modifier
from karczma.characters.gear.items import Armour
from karczma.characters.generation.outfitting import MAX_WEIGHT
from karczma.characters.storage.items import MAX_NUMBER, pack_item, unpack_item
from karczma.characters.templates import ATTRIBUTES, MAX_NAME_LENGTH, WEAPONS
from karczma.untrusted import Json, Untrusted

MAX_WOUNDS = 10_000_000
MAX_ENTRIES = 1000

_USUAL = Character._field_defaults
_FIELDS = Character._fields[Character._fields.index("note") :]
_ALL_USUAL = tuple(_USUAL[name] for name in _FIELDS)


def pack_extras(character: Character) -> dict[str, Json]:
    extras: dict[str, Json] = {} if character.weight is None else {"weight": character.weight}
    values = character[-len(_FIELDS) :]
    if values == _ALL_USUAL:
        return extras
    for name in _FIELDS:
        value = getattr(character, name)
        if value == _USUAL[name]:
            continue
        if name in ("overwritten", "details"):
            extras[name] = dict(value)
        else:
            extras[name] = (
                pack_item(value)
                if name == "skin"
                else sorted(value)
                if name in ("locked", "struck")
                else value
            )
    return extras


def with_extras(character: Character, extras: Untrusted) -> Character:
    def places(name: str, count: int) -> frozenset[int]:
        return frozenset(item.integer(0, count - 1) for item in extras[name].default([]).items(count))

    def six_names(name: str) -> tuple[str, ...]:
        names = extras[name].default(_USUAL[name]).items(WEAPONS, at_least=WEAPONS)
        return tuple(one.text(MAX_NAME_LENGTH) for one in names)

    def named(name: str) -> list[tuple[str, Untrusted]]:
        fields = extras[name].default({}).fields(MAX_ENTRIES)
        if any(len(key) > MAX_NAME_LENGTH for key in fields):
            raise extras[name].invalid()
        return [(key, fields[key]) for key in sorted(fields)]

    return character._replace(
        weight=None if extras["weight"].missing else extras["weight"].integer(0, MAX_WEIGHT),
        note=extras["note"].default("").text(MAX_NOTE_LENGTH),
        locked=places("locked", len(ATTRIBUTES)),
        renamed=six_names("renamed"),
        tied=six_names("tied"),
        struck=places("struck", WEAPONS + len(character.learned)),
        wounds=extras["wounds"].default(0).integer(0, MAX_WOUNDS),
        experience=None if extras["experience"].missing else extras["experience"].integer(0, MAX_NUMBER),
        skin=None if extras["skin"].missing else unpack_item(extras["skin"], Armour),
        modifiers=tuple(map(_modifier, extras["modifiers"].default([]).items(MAX_ENTRIES))),
        overwritten=tuple((name, value.integer(*figure_range(name))) for name, value in named("overwritten")),
        details=tuple((key, _detail(value)) for key, value in named("details")),
    )


def _modifier(data: Untrusted) -> Modifier:
    target, amount, source, label = data.items(4, at_least=4)
    return Modifier(
        target.text(2 * MAX_NAME_LENGTH),
        amount.integer(-100 * MAX_FIGURE, 100 * MAX_FIGURE),
        source.text(MAX_NAME_LENGTH),
        label.text(MAX_NAME_LENGTH),
    )


def _detail(data: Untrusted) -> Detail:
    if isinstance(data.raw, list | tuple):
        return tuple(map(_detail, data.items(MAX_ENTRIES)))
    if isinstance(data.raw, bool):
        return data.raw
    return data.text(MAX_NOTE_LENGTH) if isinstance(data.raw, str) else data.integer(-(2**53), 2**53)
