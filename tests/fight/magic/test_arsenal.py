from karczma.fight.characters import fighter_of
from karczma.fight.magic.arsenal import arsenal
from tests.characters.magic.casters import caster


def test_a_casters_fighting_spells_are_plain_numbers():
    mage = caster("Mag", 7, "Ognista kula", "Piorun", "Cios psychiczny", "Lewitacja", "Skruszenie drewna")
    found = {
        one.reading.spell.name: (one.use, one.cost, str(one.amount), one.targets, one.backlash)
        for one in arsenal(fighter_of(mage, ""))
    }
    assert found == {
        "Ognista kula": ("wound", 6, "2k10*10", 3, 0),  # KG 250
        "Piorun": ("wound", 2, "3k10*10", 1, 0),  # KG 246
        "Cios psychiczny": ("wound", 4, "140", 1, 70),  # KG 250
    }
