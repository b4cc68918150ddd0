"""What a fighter grows into, and what armour and a weapon's make do."""

import pytest

from karczma.characters.advancement import LevelChoices, gain_level, level_offer
from karczma.characters.editing import overwrite
from karczma.characters.figures.combat import combat_of, second_of
from karczma.characters.figures.explanations import explain
from karczma.characters.figures.stats import Proficiency
from karczma.characters.gear import catalogue
from karczma.characters.gear.fitting import gear_problems
from karczma.characters.gear.items import Gear
from karczma.characters.gear.schooling import free_slots
from karczma.characters.gear.smithing import Enchantment, enchanted, forged
from karczma.characters.gear.training import Training, courses
from karczma.characters.generation.outfitting import with_wanted_gear
from karczma.characters.generation.styles import is_typical
from karczma.characters.rulebook import rulebook
from karczma.dice.chance import Chance
from karczma.errors import Refusal
from karczma.fight.characters import fighter_of
from tests.characters.people import average, rolled, stored_and_read, wording

SWORD, DAGGER, SABRE, BROADSWORD = (
    catalogue.find("weapon", name)
    for name in ("Miecz długi typowy", "Sztylet typowy", "Szabla typowa", "Pałasz")
)
SHIELD, CUIRASS = catalogue.find("shield", "Tarcza typowa duża"), catalogue.find("armour", "Kirys")
RANKS = [name for name, course in courses().items() if course.proficiency]


def holding(*items, profession="wojownik", level=0, training=(), **rules):
    character = average("czlowiek", (profession, level), **rules)
    learned = tuple(Proficiency(weapon.group, 50) for weapon in (SWORD, DAGGER, SABRE))
    return character._replace(gear=Gear(*items), learned=learned, training=tuple(training))


def problems(character):
    return [problem.code for problem in gear_problems(character)]


@pytest.mark.parametrize(
    ("weapon", "attacks"),
    [(DAGGER, [0, 1, 2, 3, 4, 5]), (SABRE, [0, 0, 1, 2, 3, 4]), (BROADSWORD, [0, 0, 0, 1, 2, 3])],
)
def test_each_rank_adds_proficiency_and_by_the_grip_an_attack(weapon, attacks):
    """KG 77."""
    lines = [
        combat_of(holding(weapon, training=[Training(name, weapon.group) for name in RANKS[:rank]]))
        for rank in range(6)
    ]
    assert [line.proficiency - lines[0].proficiency for line in lines] == [0, 5, 15, 30, 50, 75]
    assert [line.attacks - weapon.attacks for line in lines] == attacks


def test_two_weapons_take_training_and_the_second_strikes_once_without_its_own():
    """KG 78."""
    untrained = holding(SABRE, None, None, None, DAGGER)
    trained = untrained._replace(training=(Training("Oburęczność", SABRE.group),))
    both = trained._replace(training=(*trained.training, Training("Oburęczność", DAGGER.group)))
    assert (problems(untrained), problems(trained)) == (["second"], [])
    assert [second_of(one).attacks for one in (trained, both)] == [1, DAGGER.attacks]
    assert [attack.off_hand for attack in fighter_of(trained).attacks] == [False, True]
    assert problems(trained.with_item("shield", SHIELD)) == ["second_and_shield"]
    assert problems(trained.with_item("second", SABRE)) == ["second"]
    assert stored_and_read([both]) == [both]


def test_a_hand_and_a_half_needs_both_hands_without_training():
    """KG 78, 86."""
    character = holding(BROADSWORD, None, None, SHIELD)
    assert problems(character) == ["hands"]
    assert problems(character._replace(training=(Training("Oburęczność", BROADSWORD.group),))) == []
    assert with_wanted_gear(holding(SWORD, None, None, SHIELD), [("weapon", BROADSWORD)]).gear.shield is None
    overloaded = holding(BROADSWORD, None, None, SHIELD)
    assert with_wanted_gear(overloaded, []) == with_wanted_gear(overloaded, [("armour", None)]) == overloaded


@pytest.mark.parametrize(
    ("options", "divisor"),
    [
        ({"profession": "gwardzista"}, 3),
        ({"profession": "gwardzista", "level": 1}, 2),
        ({"profession": "paladyn", "level": 1}, 2),
        ({"profession": "gwardzista", "level": 1, "book": rulebook(2)}, 3),
        ({"level": 1}, 3),
        ({"level": 1, "training": [Training("Tarczownik")]}, 2),
    ],
)
def test_a_shield_is_a_class_lighter_in_trained_hands(options, divisor):
    """KG 78, 113, 123."""
    character = holding(SWORD, None, None, SHIELD, **options)
    assert combat_of(character).speed == character.attribute(3) // divisor


def test_armour_changes_resistances_and_a_wizards_skill():
    """KG 98, 149."""
    bare, clad = holding(profession="mag"), holding(None, None, CUIRASS, SHIELD, profession="mag")
    changes = [new - old for old, new in zip(bare.figures()[1], clad.figures()[1], strict=True)]
    assert changes == [0, 0, 0, 0, 0, 0, 20, 20, -10, 20]
    assert clad.attribute(6) == bare.attribute(6) // 3
    assert [part.value for part in explain(clad, "Odp9") if part.owner == "Kirys"] == [-10]
    assert overwrite(clad, "Odp7", 50).figures().resistances[6] == 50
    old = holding(None, None, CUIRASS, SHIELD, profession="mag", book=rulebook(2))
    assert old.figures() == bare.figures()


def test_silver_hinders_an_edge_and_magic_adds_its_bonuses():
    """KG 106; KMG 97, 127."""
    plain = combat_of(holding(SWORD))
    weapon = enchanted(forged(SWORD, "silver"), Enchantment("strong_magic", 30, 60))
    line = combat_of(holding(weapon))
    assert (line.to_hit - plain.to_hit, line.damage["tn"] - plain.damage["tn"]) == (10, 60)
    assert (weapon.price, forged(weapon, "").price) == (10 * SWORD.price, SWORD.price)
    assert wording("en").item(weapon).endswith(" (silver, strong magic +30/+60)")


def test_a_proficiency_buys_a_training_or_is_saved_for_a_dearer_one():
    """KG 77-78."""
    recruit, shield = average("czlowiek", ("wojownik", 1)), Training("Tarczownik")
    first = Training(RANKS[0], recruit.gear.weapon.group)
    assert level_offer(recruit).trainings[0] == first and shield not in level_offer(recruit).trainings
    with pytest.raises(Refusal, match="training_not_offered"):
        gain_level(recruit, Chance(1), LevelChoices(training=shield))
    trained = gain_level(recruit, Chance(1), LevelChoices(training=first))
    assert (trained.learned, trained.training, level_offer(trained).slots) == (recruit.learned, (first,), 0)
    saver = recruit
    for _ in range(2):
        saver = gain_level(saver, Chance(1), LevelChoices(saves_slot=True))
    assert free_slots(gain_level(saver, Chance(1), LevelChoices(training=shield))) == 0


def test_rolled_fighters_spend_exactly_their_proficiencies_and_can_use_what_they_hold():
    crowd = rolled("any", ("any", range(21)), sex="any", copies=400)
    assert {free_slots(one) for one in crowd if one.training} == {0} and not any(map(gear_problems, crowd))
    assert {training.name for one in crowd for training in one.training} >= {*RANKS[:3], "Oburęczność"}
    assert any(one.gear.second for one in crowd) and stored_and_read(crowd) == crowd


@pytest.mark.parametrize(
    ("profession", "level", "name", "to_hit", "defence"),
    [
        ("wojownik", 7, "Natarcie", 30, -30),  # KG 108
        ("lowca", 7, "Powstrzymanie", -20, 20),  # KG 111
        ("gwardzista", 7, "Przycelowanie", 30, 0),  # KG 113
        ("gwardzista", 1, "Podstawy tarczownika", 0, 40),
        ("rycerz", 9, "Ofensywny atak", 20, -20),  # KG 119
    ],
)
def test_a_manoeuvre_is_worked_out_for_whoever_has_it(profession, level, name, to_hit, defence):
    fighter = fighter_of(holding(SWORD, None, None, SHIELD, profession=profession, level=level))
    assert [(one.to_hit, one.defence) for one in fighter.manoeuvres if one.name == name] == [
        (to_hit, defence)
    ]


def test_manoeuvres_wait_for_their_level_and_their_gear():
    def names(**options):
        return {one.name for one in fighter_of(holding(SWORD, **options)).manoeuvres}

    assert "Fechtunek" in names(level=1) - names(level=0)
    assert "Podstawy tarczownika" not in names(profession="gwardzista", level=5)
    assert names(profession="mag", level=9) == set()


@pytest.mark.parametrize("profession", ["zlodziej", "kaplan-niewalczacy", "mag"])
def test_the_creator_suggests_only_what_the_profession_would_carry(profession):
    build = average("czlowiek", (profession, 0)).build
    odd = [
        ("armour", "Półpancerz tułowia normalny"),
        ("ranged", "Młot bojowy długi dwuręczny"),
        ("weapon", "Kłoda drewniana"),
    ]
    assert not any(is_typical(build, slot, catalogue.find(slot, name)) for slot, name in odd)
    assert is_typical(build, "armour", catalogue.find("armour", "Ubranie podróżne"))
