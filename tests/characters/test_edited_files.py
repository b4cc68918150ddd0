"""Whatever is changed in an exported character counts when it is read back."""

import json
import unicodedata

import pytest

from karczma.characters.editing import figure_values
from karczma.characters.exports.objects import as_json
from karczma.characters.exports.reading import from_object
from karczma.errors import Refusal
from karczma.untrusted import Untrusted
from tests.characters.people import rolled, wording

(MAGE,) = rolled("elf", ("mag", 2))


def edited(character=MAGE, language="pl", **changes):
    (printed,) = json.loads("".join(as_json([character], wording(language))))
    changes = {key: value(printed[key]) if callable(value) else value for key, value in changes.items()}
    return from_object(Untrusted({**printed, **changes}))


@pytest.mark.parametrize("language", ["pl", "en"])
def test_a_file_left_alone_changes_nothing(language):
    assert edited(language=language) == MAGE


def test_decomposed_letters_read_the_same():
    text = unicodedata.normalize("NFD", "".join(as_json([MAGE], wording("pl"))))
    assert from_object(Untrusted(json.loads(text)[0])) == MAGE


def test_experience_magic_and_traits_count():
    one = edited(experience=700, look="blizna", magic={"PM": 44, "spells": [{"name": "magiczny pocisk"}]})
    assert (one.experience, one.look, one.magic_points) == (700, "blizna", 44)
    assert [(spell.name, spell.spell_list) for spell in one.spells] == [("Magiczny pocisk", "magów")]
    assert edited(magic=None)._replace(spells=MAGE.spells, magic_points=MAGE.magic_points) == MAGE


@pytest.mark.parametrize("level", [0, 5])
def test_a_level_counts_and_the_figures_follow_it(level):
    one = edited(professions=[{"name": "Mag", "level": level}])
    assert (one.build.level, one.overwritten, one.gear, one.person) == (level, (), MAGE.gear, MAGE.person)
    assert (figure_values(one)["UM"] > figure_values(MAGE)["UM"]) == (level > 2)


def test_a_race_counts_and_a_figure_typed_beside_it_wins():
    one = edited(race="Dwarf", attributes=lambda printed: {**printed, "SF": 199})
    assert (one.build.race.name, one.overwritten) == ("Krasnolud", (("SF", 199),))
    assert one.attribute(0) > MAGE.attribute(0)


def test_a_proficiency_is_added_by_a_weapons_name_and_another_taken_off():
    one = edited(proficiencies=lambda printed: [*printed[1:], {"weapon": "Long sword", "value": 90}])
    lines = [(line.name, line.value) for line in one.lines() if not line.struck]
    assert lines == [*((line.name, line.value) for line in MAGE.lines()[1:]), ("Miecze lżejsze", 90)]


@pytest.mark.parametrize(
    ("changes", "code"),
    [
        ({"race": "Elff"}, "unknown_in_file"),
        ({"professions": [{"name": "Pirat", "level": 2}]}, "unknown_in_file"),
        ({"magic": {"spells": [{"name": "Abrakadabra"}]}}, "unknown_spell"),
        ({"experience": -5}, "out_of_range"),
    ],
)
def test_what_cannot_count_is_refused(changes, code):
    with pytest.raises(Refusal, match=code):
        edited(**changes)
