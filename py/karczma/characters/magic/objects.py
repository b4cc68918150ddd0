"""A spell as JSON, for `karczma book spells`."""

from collections.abc import Iterator

from karczma.characters.book.spells import all_spells
from karczma.characters.character import Character
from karczma.characters.magic.reading import ALL, Reading, attributes_of, purpose, readings, span
from karczma.characters.names import english
from karczma.untrusted import Json


def spell_objects(character: Character | None) -> Iterator[dict[str, Json]]:
    """Every spell of the book; with a character, as it would cast each one's first form at its basic cost."""
    figures = attributes_of(character) if character else None
    for spell in all_spells():
        line: dict[str, Json] = {
            "name": spell.name,
            "english": english(spell.name),
            "list": spell.spell_list,
            "circle": spell.circle,
            "page": spell.page,
            "PM": spell.cost,
            "purpose": purpose(spell),
        }
        if character:
            first, *others = map(_form_object, readings(character, spell, figures))
            line |= {**first, "other_forms": [*others]}
        yield line


def _form_object(reading: Reading) -> dict[str, Json]:
    form, area, damage, healing = reading.form, reading.area, reading.damage, reading.healing
    return {
        "form": form.name or None,
        "PM": reading.cost,
        "range_m": reading.range,
        "duration_rounds": reading.most_rounds,
        "area": span(area)[1] if area else None,
        "area_unit": form.area_unit,
        "damage": [*span(damage)] if damage else None,
        "healing": [*span(healing)] if healing else None,
        "heals_all": form.healing == ALL,
        "each_round": bool(form.repeats),
        "save": form.save or None,
        "on_save": form.on_save or None,
    }
