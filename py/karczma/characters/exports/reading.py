"""Reads the command line's JSON back.

An object's `record` gives the character whole. Whatever else was changed in the file, or all of it if there is
no record, is taken as typed in.
"""

from collections.abc import Iterator

from karczma.characters import bundled
from karczma.characters.character import MAX_NOTE_LENGTH, MAX_TRAIT_LENGTH, Character, Person
from karczma.characters.editing import (
    MAX_FIGURE,
    MAX_LEARNED,
    figure_range,
    figure_values,
    overwrite,
    typed_character,
)
from karczma.characters.figures.plan import MAX_LEVEL, Build, Career, Rules
from karczma.characters.figures.stats import RESISTANCE_FIGURES, Proficiency, line_figure
from karczma.characters.gear import catalogue
from karczma.characters.gear.items import DAMAGE_TYPES, SLOTS
from karczma.characters.storage.packing import MAX_SIZE, unpack_characters
from karczma.characters.templates import ATTRIBUTES, MAX_NAME_LENGTH, WEAPONS, Profession, Race
from karczma.untrusted import Untrusted

_COMBAT_PATHS = {
    **{name: (name,) for name in ("proficiency", "to_hit", "delay", "attacks")},
    **{f"{name}.{kind}": (name, kind) for name in ("damage", "absorb") for kind in DAMAGE_TYPES},
    **{name: ("defence", name) for name in ("far", "near")},
}


def is_character_list(data: Untrusted) -> bool:
    first = data.raw[0] if isinstance(data.raw, list) and data.raw else None
    return isinstance(first, dict) and "attributes" in first


def from_object(data: Untrusted) -> Character:
    data = Untrusted(_with_whole_numbers(data.raw), data.path)
    has_record = not data["record"].missing
    character = _recorded(data["record"]) if has_record else _described(data)
    printed = figure_values(character)
    character = _with_gear(_with_person(character, data), data)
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


def _with_whole_numbers(value: object) -> object:
    """A spreadsheet or a data library writes 12 back as 12.0."""
    if isinstance(value, dict):
        return {key: _with_whole_numbers(one) for key, one in value.items()}
    if isinstance(value, list):
        return [_with_whole_numbers(one) for one in value]
    return int(value) if isinstance(value, float) and value.is_integer() else value


def _recorded(record: Untrusted) -> Character:
    characters = unpack_characters(record, 1)
    if not characters:
        raise record.invalid()
    return characters[0]


def _described(data: Untrusted) -> Character:
    """Its proficiencies take the six lines, under their own names."""
    race_name = data["race"].default("").text(MAX_NAME_LENGTH)
    race_id = bundled.find(bundled.race_names(), race_name)
    sex = data["sex"].default("m").choice(bundled.SEXES)
    race = bundled.race(race_id, sex) if race_id else Race(race_name) if race_name else None
    careers = tuple(_career(race_id or "", one) for one in data["professions"].default([]).items(2))
    names = [one["weapon"].text(MAX_NAME_LENGTH) for one in _proficiencies(data)]
    character = typed_character("", {}, Build(race, careers, Rules(rule_set="simple")))
    return character._replace(
        renamed=tuple((names + [""] * WEAPONS)[:WEAPONS]),
        struck=frozenset(range(len(names), WEAPONS)),
        learned=tuple(Proficiency(name, 1) for name in names[WEAPONS:]),
        look=data["look"].default("").text(MAX_TRAIT_LENGTH) or 0,
        manner=data["manner"].default("").text(MAX_TRAIT_LENGTH) or 0,
    )


def _career(race_id: str, data: Untrusted) -> Career:
    name = data["name"].text(MAX_NAME_LENGTH)
    key = bundled.find({**bundled.profession_names(), **bundled.trade_names()}, name)
    profession = bundled.profession(key) if key else Profession(name)
    return Career(
        profession, data["level"].default(0).integer(0, MAX_LEVEL), bundled.level_limit(race_id, key or "")
    )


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
        if places := [place for place, own in unmatched.items() if own == name]:
            del unmatched[places[0]]
            yield line_figure(places[0]), one["value"]
    for figure, path in _COMBAT_PATHS.items():
        field = data["combat"]
        for key in path:
            field = field.default({})[key]
        yield figure, field
