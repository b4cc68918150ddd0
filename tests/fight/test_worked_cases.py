"""From a character's figures to the wounds."""

from karczma.characters.editing import typed_character
from karczma.characters.gear import catalogue
from karczma.fight import moves
from karczma.fight.characters import fighter_of
from karczma.fight.play import draw_up, play


def swordsman(figures, armour=None):
    character = typed_character("Ktoś", {"ŻYW": 150, "SZ": 90, **figures})
    armed = character.with_item("weapon", catalogue.find("weapon", "Miecz długi typowy"))
    return fighter_of(armed.with_item("armour", armour and catalogue.find("armour", armour)))


def test_a_long_sword_against_mail():
    attacker = swordsman({"SF": 158, "ZR": 96, "proficiency": 90})
    fight = draw_up(
        "spec", [[attacker], [swordsman({"SF": 100, "ZR": 93, "proficiency": 78}, "Kolczuga normalna")]]
    )
    blows = [
        play(fight, moves.Strike(1, kind, rolls={"hit": 77, "damage": 50})).events[0] for kind in (None, "tn")
    ]
    assert (blows[0].odds.to_hit, blows[0].odds.defence, blows[0].odds.chance) == (
        (("to_hit", 114),),
        (("near", 37),),
        77,
    )
    assert [(blow.type, blow.harms[0].wounds) for blow in blows] == [("kl", 98), ("tn", 38)]


def test_a_crossbow_is_a_second_attack_and_comes_spanned():
    character = typed_character("", {"ŻYW": 100, "SZ": 80}).with_item(
        "ranged", catalogue.find("ranged", "Kusza ciężka")
    )
    fists, crossbow = fighter_of(character).attacks
    assert (fists.ranged, crossbow.ranged, crossbow.ready_delay, crossbow.per_rounds) == (False, True, 1, 2)
