"""Casters with the figures and spells that a test names."""

from karczma.characters import bundled
from karczma.characters.book.spells import all_spells
from karczma.characters.editing import overwrite
from karczma.characters.magic.learning import open_spells
from tests.characters.people import rolled

_FILES = {name: key for key, name in bundled.profession_names().items()}
PROFESSIONS = sorted(_FILES)


def caster(profession, level, *spells, seed=0, points=None, name="", **figures):
    character = rolled("czlowiek", (_FILES[profession], level), seed=str(seed))[0]
    character = character.with_item("armour", None).with_item("shield", None)
    for figure, value in figures.items():
        character = overwrite(character, figure, value)
    if spells:
        character = character._replace(spells=tuple(spell_named(character, one) for one in spells))
    person = character.person._replace(name=name or profession)
    return character._replace(
        person=person, magic_points=character.magic_points if points is None else points
    )


def spell_named(character, name):
    """Of its own list, if that has one of the name."""
    lists = {spell.spell_list for spell in open_spells(character)}
    return max((one for one in all_spells() if one.name == name), key=lambda one: one.spell_list in lists)
