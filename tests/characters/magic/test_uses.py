"""An NPC caster is given spells and PM that are of use."""

import pytest

from karczma.characters.magic.learning import open_spells
from karczma.characters.magic.uses import stock_for, usual_use
from karczma.characters.rulebook import rulebook
from tests.characters.people import rolled, stored_and_read


@pytest.mark.parametrize(
    ("profession", "use"),
    [("mag", "wound"), ("czarnoksieznik", "hinder"), ("kaplan-walczacy", "heal"), ("druid", "heal")],
)
@pytest.mark.parametrize("level", [6, 15])
def test_a_caster_can_do_what_its_profession_is_for(profession, use, level):
    for one in rolled("czlowiek", (profession, level), copies=10):
        useful = [spell for spell in one.spells if usual_use(spell) == use]
        assert useful and min(spell.cost for spell in useful) * 2 < one.magic_points
        assert len({*one.spells}) == len(one.spells) and {*one.spells} <= {*open_spells(one)}
        assert 2 <= one.magic_points - stock_for(one.spells) <= 20


def test_those_of_an_earlier_edition_keep_a_novices_points():
    mages = rolled("czlowiek", ("mag", 15), copies=10, book=rulebook(2))
    assert all(one.magic_points <= 20 for one in mages)
    assert [(one.spells, one.magic_points) for one in stored_and_read(mages)] == [
        (one.spells, one.magic_points) for one in mages
    ]
