from collections import Counter
from itertools import product
from math import fsum

import pytest
from hypothesis import given, settings

from karczma.characters import bundled
from karczma.characters.cells import SIDES, Cell
from karczma.characters.character import Character
from karczma.characters.editing import figure_values
from karczma.characters.figures.distributions import grown
from karczma.characters.figures.figure_odds import figure_odds
from karczma.characters.figures.growth import growth_factor
from karczma.characters.figures.odds import attribute_odds, order_odds, possible_builds
from karczma.characters.figures.plan import Build, Career, Rules
from karczma.characters.gear.catalogue import find
from karczma.characters.generation.orders import ANY, Order, ProfessionRequest
from karczma.characters.generation.rolling import Fresh, KeptRolls
from karczma.characters.rulebook import FIRST
from karczma.characters.templates import ATTRIBUTES, Profession, Race
from karczma.dice.expression import Die, Expression, Group
from karczma.dice.odds import distribution
from karczma.errors import Refusal
from tests.characters.strategies import characters
from tests.dice.fit import fits


def odds_of(order):
    counting = order_odds(order)
    progress = [0]
    try:
        while True:
            progress.append(next(counting))
    except StopIteration as stop:
        assert progress == sorted(progress) and progress[-1] == 1
        return stop.value


def test_an_attribute_matches_every_way_that_its_dice_can_fall():
    def with_zw(cell, length):
        return (*[Cell()] * 10, cell, *[Cell()] * (length - 11))

    first = Profession("A", with_zw(Cell(3), 11), advancement=with_zw(Cell(0, "k5"), 12))
    second = Profession("B", with_zw(Cell(0, "k10"), 11), advancement=with_zw(Cell(2), 12))
    build = Build(Race("R", with_zw(Cell(7), 11)), (Career(first, 2), Career(second, 1)))
    plan = build.plan
    thrown = [term.throw for term in (*plan.starts[10], *plan.gains[10]) if term.throw is not None]
    totals = Counter()
    for fall in product(*(range(1, SIDES[plan.throws[throw].die] + 1) for throw in thrown)):
        faces = dict(zip(thrown, fall, strict=True))
        rolls = tuple(faces.get(throw, 1) for throw in range(len(plan.throws)))
        totals[Character(build, rolls).figures().attributes[10]] += 1
    odds = attribute_odds(build, 10)
    assert (odds.first, odds.last, totals.total()) == (16, 37, 5 * 10 * 5 * 5)
    assert odds.chances.tolist() == pytest.approx(
        [totals[value] / 1250 for value in range(16, 38)], rel=1e-12
    )


@settings(max_examples=15)
@given(characters())
def test_any_character_lies_within_odds_that_sum_to_one(character):
    for index, value in enumerate(character.figures().attributes):
        odds = attribute_odds(character.build, index)
        assert fsum(odds.chances) == pytest.approx(1, abs=1e-12)
        assert odds.chances[value - odds.first] > 0 and value >= odds.first


def assert_fits(order, clicks, noticed):
    """The check is sharp enough to notice odds that are off by `noticed`."""
    rolled = [
        [*map(one.calculator().attribute, range(len(ATTRIBUTES)))]
        for seed in range(clicks)
        for one in Fresh(order, str(seed), KeptRolls())
    ]
    for name, odds, rolls in zip(
        ATTRIBUTES, odds_of(order).attributes, zip(*rolled, strict=True), strict=True
    ):
        assert fits(rolls, odds.at_most), name
        assert not fits([roll + noticed for roll in rolls], odds.at_most), name
        assert fsum(odds.chances) == pytest.approx(1, abs=1e-12)


@pytest.mark.thorough
def test_two_professions_match_100_000_real_characters():
    requests = (
        ProfessionRequest(bundled.profession("lowca"), range(5, 6)),
        ProfessionRequest(bundled.profession("mag"), range(2, 3), 1),
    )
    order = Order(
        bundled.race("elf", "k"),
        "",
        requests,
        copies=10_000,
        rules=Rules(premium_everywhere=True, book=FIRST),
    )
    assert_fits(order, clicks=10, noticed=2)


@pytest.mark.thorough
def test_any_race_and_profession_at_a_range_of_levels_match_real_characters():
    assert_fits(Order(ANY, ANY, (ProfessionRequest(ANY, range(9, 12)),), copies=10_000), clicks=1, noticed=10)


def test_any_weighs_each_race_alike_however_many_professions_it_has():
    shares, professions = Counter(), Counter()
    for build, share in possible_builds(Order(ANY, "k", (ProfessionRequest(ANY, range(20, 21)),))):
        assert build.careers[0].limit >= 20
        shares[build.race.origin] += share
        professions[build.race.origin] += 1
    assert shares == pytest.approx(dict.fromkeys(bundled.race_names(), 1 / 9))
    assert len(set(professions.values())) > 1


def test_a_series_counts_each_of_its_characters_alike():
    steady = Profession(advancement=(Cell(10),) * 12)
    odds = odds_of(Order(requests=(ProfessionRequest(steady, range(0, 5, 2)),), is_series=True))
    life = odds.attributes[0]
    assert (odds.builds, life.lowest, life.highest) == (3, 0, 40)
    assert [life.at_least(value) for value in (1, 20, 21)] == pytest.approx([2 / 3, 2 / 3, 1 / 3])


def test_a_form_that_leaves_too_much_open_is_refused_before_any_counting():
    with pytest.raises(Refusal, match=r"odds\.too_open"):
        next(order_odds(Order(ANY, ANY, (ProfessionRequest(ANY, range(101)),))))


@pytest.mark.parametrize("start", [150, 195, 590, 1990, 2500])
def test_gains_that_multiply_match_every_way_that_their_dice_can_fall(start):
    gain = Expression((Group(Die(5), 1), Group(Die(3), 1)), 4)
    ways = Counter(start + roll for roll in range(1, 11))
    for _ in range(6):
        before, ways = ways, Counter()
        for (value, count), five, three in product(before.items(), range(1, 6), range(1, 4)):
            ways[value + (4 + five + three) * growth_factor(value)] += count
    odds = grown(distribution(Expression((Group(Die(10), 1),), start)), [(gain, 6)])
    expected = [ways[value] / ways.total() for value in range(min(ways), max(ways) + 1)]
    assert (odds.first, odds.highest) == (min(ways), max(ways))
    assert odds.chances.tolist() == pytest.approx(expected, rel=1e-9, abs=0)


def test_gains_that_multiply_match_real_characters():
    """A giant's SF passes 200 on the way, and the loaded profession's gains are dice."""
    wild = Profession("Dzikus", advancement=(Cell(0, "k10"), Cell(3, "+"), *[Cell()] * 10))
    for profession in (bundled.profession("barbarzynca"), wild):
        order = Order("pololbrzym", "m", (ProfessionRequest(profession, range(12, 13)),), copies=2000)
        rolled = [one.figures().attributes for one in Fresh(order, "giants", KeptRolls())]
        for index, odds in enumerate(odds_of(order).attributes[:2]):
            assert fits([one[index] for one in rolled], odds.at_most)
            assert not fits([one[index] + 12 for one in rolled], odds.at_most)


def test_resistances_proficiencies_and_the_combat_line_match_real_characters():
    gear = (
        ("weapon", find("weapon", "Miecz długi typowy")),
        ("armour", find("armour", "Kolczuga lekka")),
        ("shield", None),
    )
    request = ProfessionRequest(bundled.profession("wojownik")._replace(origin=""), range(8, 9))
    crowd = list(Fresh(Order("elf", "k", (request,), copies=2000, gear=gear), "odds", KeptRolls()))
    values = [figure_values(one) for one in crowd]
    for figure in (
        "Odp1",
        "Odp3",
        "Odp7",
        "BG1",
        "proficiency",
        "to_hit",
        "damage.tn",
        "speed",
        "far",
        "near",
    ):
        odds, rolled = figure_odds(crowd[0], figure), [one[figure] for one in values]
        assert fsum(odds.chances) == pytest.approx(1, abs=1e-9)
        assert fits(rolled, odds.at_most), figure
        assert not fits([value + 8 for value in rolled], odds.at_most), figure
    assert [figure_odds(crowd[0], figure) for figure in ("delay", "absorb.kl", "ranged.to_hit")] == [None] * 3
