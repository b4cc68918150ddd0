"""Reads the JSON export back.

An object's `record` gives the character whole. Whatever else was changed in the file, or all of it if there is
no record, is taken as typed in.
"""

import unicodedata
from collections.abc import Iterator, Sequence

from karczma.characters import bundled
from karczma.characters.book.weapon_lines import groups_meant
from karczma.characters.character import MAX_NOTE_LENGTH, Character, Person
from karczma.characters.editing import (
    MAX_FIGURE,
    MAX_LEARNED,
    figure_range,
    figure_values,
    learn,
    overwrite,
    typed_character,
)
from karczma.characters.exports.edits import build_in, with_build_in, with_details_in
from karczma.characters.figures.plan import Build, Rules
from karczma.characters.figures.stats import RESISTANCE_FIGURES, Proficiency, line_figure
from karczma.characters.gear import catalogue
from karczma.characters.gear.items import DAMAGE_TYPES, SLOTS
from karczma.characters.rulebook import LATEST
from karczma.characters.storage.packing import MAX_SIZE, unpack_character
from karczma.characters.templates import ATTRIBUTES, MAX_NAME_LENGTH, WEAPONS
from karczma.untrusted import Untrusted

_ATTACK_FIGURES = ("proficiency", "to_hit", "delay", "attacks", *(f"damage.{kind}" for kind in DAMAGE_TYPES))
_COMBAT_PATHS = {
    "dexterity": ("current", "ZR"),
    "speed": ("current", "SZ"),
    **{name: ("combat", *name.split(".")) for name in _ATTACK_FIGURES},
    **{f"ranged.{name}": ("ranged", *name.split(".")) for name in _ATTACK_FIGURES},
    **{f"absorb.{kind}": ("combat", "absorb", kind) for kind in DAMAGE_TYPES},
    **{name: ("combat", "defence", name) for name in ("far", "near")},
}


def listed_objects(document: Untrusted, limit: int) -> list[Untrusted]:
    """The characters of the command line's list, of the page's export, or one alone. Empty for any other JSON."""
    if isinstance(document.raw, dict):
        is_export = isinstance(document.raw.get("characters"), list)
        document = document["characters"] if is_export else Untrusted([document.raw])
    first = document.raw[0] if isinstance(document.raw, list) and document.raw else None
    return document.items(limit) if isinstance(first, dict) and "attributes" in first else []


def record_in(data: Untrusted) -> Character | None:
    record = data["record"]
    return None if record.missing else unpack_character(Untrusted(_tidied(record.raw), record.path))


def matched(objects: Sequence[Untrusted], characters: Sequence[Character]) -> list[Character | None]:
    """Whom each object was written from, in a list that does not say so and may have been edited.

    They are told by their names and attributes, then by either alone, and last by their places.
    """
    listed = [(one["name"].raw or "", str(_tidied(one["attributes"].raw))) for one in objects]
    known = [
        (one.person.name, str(dict(zip(ATTRIBUTES, one.figures().attributes, strict=True))))
        for one in characters
    ]
    found: dict[int, int] = {}
    for clue in (slice(0, 2), slice(1, 2), slice(0, 1)):
        free: dict[str, list[int]] = {}
        for place in sorted(set(range(len(known))).difference(found.values()), reverse=True):
            free.setdefault(str(known[place][clue]), []).append(place)
        for at, marks in enumerate(listed):
            if at not in found and (places := free.get(str(marks[clue]))):
                found[at] = places.pop()
    if len(listed) == len(known):
        found |= {at: at for at in set(range(len(known))).difference(found, found.values())}
    return [characters[found[at]] if at in found else None for at in range(len(objects))]


def from_object(data: Untrusted, record: Character | None = None) -> Character:
    """`record` is whom it was written from, if the object does not hold that itself."""
    data, record = Untrusted(_tidied(data.raw), data.path), record or record_in(data)
    original, has_record = record or _described(data), record is not None
    printed = figure_values(original)
    character = with_details_in(with_build_in(original, data), data, original)
    character = _with_gear(_with_person(character, data), data)
    if has_record:
        character = _with_lines(character, data, original)
    for figure, field in _figures(character, data):
        if field.missing or (has_record and field.raw == printed.get(figure)):
            continue
        # Without a record, a combat line that follows from the rest is left to follow it.
        if has_record or figure not in _COMBAT_PATHS or field.raw != figure_values(character).get(figure):
            character = overwrite(character, figure, field.integer(*figure_range(figure)))
    life = data["life"]
    if life.missing or (has_record and life.raw == printed["ŻYW"] - character.wounds):
        return character
    return character.with_life(life.integer(-MAX_FIGURE, 100 * MAX_FIGURE))


def _tidied(value: object) -> object:
    """A spreadsheet or a data library writes 12 back as 12.0, and a Mac may write `ż` as two characters."""
    if isinstance(value, str):
        return unicodedata.normalize("NFC", value)
    if isinstance(value, dict):
        return {_tidied(key): _tidied(one) for key, one in value.items()}
    if isinstance(value, list):
        return [_tidied(one) for one in value]
    return int(value) if isinstance(value, float) and value.is_integer() else value


def _described(data: Untrusted) -> Character:
    """Its proficiencies take the six lines, under their own names."""
    names = [one["weapon"].text(MAX_NAME_LENGTH) for one in _proficiencies(data)]
    character = typed_character("", {}, build_in(data, Build(rules=Rules(rule_set="simple"))))
    meant = [groups_meant(name, LATEST) for name in (*names, *[""] * WEAPONS)[:WEAPONS]]
    return character._replace(
        renamed=tuple((names + [""] * WEAPONS)[:WEAPONS]),
        struck=frozenset(range(len(names), WEAPONS)),
        learned=tuple(Proficiency(name, 1) for name in names[WEAPONS:]),
        tied=tuple(groups[0] if len(groups) == 1 else "" for groups in meant),
    )


def _with_lines(character: Character, data: Untrusted, original: Character) -> Character:
    """A proficiency that was added to the list is learned, and one that was taken off it is struck out."""
    if data["proficiencies"].missing:
        return character
    listed = [one["weapon"].text(MAX_NAME_LENGTH) for one in _proficiencies(data)]
    gone = {line.name for line in original.lines()}.difference(listed)
    struck = {place for place, line in enumerate(character.lines()) if line.name in gone}
    known = {*character.weapon_names(), *original.weapon_names()}
    for name in dict.fromkeys(name for name in listed if name not in known):
        character = learn(character, _group_of(name, character), 1)
    return character._replace(struck=character.struck | struck)


def _group_of(name: str, character: Character) -> str:
    groups = groups_meant(name, character.build.rules.book)
    return groups[0] if len(groups) == 1 else name


def _proficiencies(data: Untrusted) -> list[Untrusted]:
    return data["proficiencies"].default([]).items(WEAPONS + MAX_LEARNED)


def _with_person(character: Character, data: Untrusted) -> Character:
    person = Person(
        data["name"].default("").line(MAX_NAME_LENGTH),
        data["sex"].default("").choice(("", *bundled.SEXES)),
        data["height"].default(0).integer(0, MAX_SIZE),
        data["weight"].default(0).integer(0, MAX_SIZE),
    )
    return character._replace(person=person, note=data["note"].default("").text(MAX_NOTE_LENGTH))


def _with_gear(character: Character, data: Untrusted) -> Character:
    if data["gear"].missing:
        return character
    for slot, item in zip(SLOTS, character.gear, strict=False):
        field = data["ranged"].default({})["weapon"] if slot == "ranged" else data["gear"][slot]
        name = field.default("").text(MAX_NAME_LENGTH)
        if name != (item.name if item else ""):
            character = character.with_item(slot, catalogue.find(slot, name) if name else None)
    return character


def _figures(character: Character, data: Untrusted) -> Iterator[tuple[str, Untrusted]]:
    """Each after those that it derives from."""
    yield from ((name, data["attributes"][name]) for name in ATTRIBUTES)
    yield from zip(
        RESISTANCE_FIGURES, data["resistances"].default([]).items(len(RESISTANCE_FIGURES)), strict=False
    )
    unmatched = {place: line.name for place, line in enumerate(character.lines()) if not line.struck}
    for one in _proficiencies(data):
        # Two lines may bear one name.
        name = one["weapon"].text(MAX_NAME_LENGTH)
        if places := [place for place, own in unmatched.items() if own in (name, _group_of(name, character))]:
            del unmatched[places[0]]
            yield line_figure(places[0]), one["value"]
    for figure, path in _COMBAT_PATHS.items():
        field = data
        for key in path:
            field = field.default({})[key]
        yield figure, field
