"""Where the rulebook's figures differ from the simple ones."""

from collections import Counter

import pytest

from karczma.characters.cells import Cell
from karczma.characters.figures.explanations import explain
from karczma.characters.gear.items import Gear
from karczma.characters.gear.schooling import cost_of
from karczma.characters.rulebook import LATEST
from karczma.characters.templates import Profession, Race, WeaponLine
from karczma.errors import Refusal
from tests.characters.people import average, rolled, wording


def test_the_guardsman_under_both_rule_sets():
    book, simple = (
        average("czlowiek", ("gwardzista", 3), rule_set=name)._replace(gear=Gear()).figures()
        for name in ("book", "simple")
    )
    assert book.attributes == simple.attributes
    assert [book.attributes[at] for at in (4, 5, 9)] == [91, 98, 40]
    assert simple.resistances == [67, 67, 77, 52, 52, 41, 56, 56, 51, 41]
    assert book.resistances == [71, 71, 76, 47, 47, 31, 46, 46, 41, 31]


def test_the_switch_rounds_each_term_up():
    # ŻYW 105, INT 85 and MD 95 at level 0, INT 91 and MD 98 now; SF 115.
    rounded = average("czlowiek", ("gwardzista", 3), round_up=True)._replace(gear=Gear()).figures()
    assert rounded.resistances == [75, 75, 79, 50, 50, 33, 48, 48, 43, 33]


def test_odd_levels_raise_the_mental_base_and_even_ones_the_physical():
    bases = [average(None, (Profession(), level)).figures().resistances for level in range(5)]
    assert [(one[4] - bases[0][4], one[9] - bases[0][9]) for one in bases] == [
        (0, 0),
        (5, 0),
        (5, 5),
        (10, 5),
        (10, 10),
    ]


@pytest.mark.parametrize(
    ("start", "after"),
    [(190, 200 + 10 + 20), (201, 261), (590, 610 + 60), (1180, 1210 + 80), (1990, 2030 + 100)],
)
@pytest.mark.parametrize("gain", [Cell(10), Cell(0, "k10")], ids=str)
def test_life_gains_multiply_by_the_figure_before_each_level(start, after, gain):
    race, profession = Race(attributes=(Cell(start),) * 11), Profession(advancement=(gain,) * 12)
    book, simple = (average(race, (profession, 3), weight=100, rule_set=name) for name in ("book", "simple"))
    assert (book.attribute(0), simple.attribute(0)) == (after, start + 30)
    assert book.attribute(2) == simple.attribute(2)
    assert explain(book, "ŻYW")[-1][:3] == ("growth", "ŻYW", after - start - 30)


@pytest.mark.parametrize(
    ("profession", "counts"),
    [
        ("wojownik", [6, 6, 7, 11]),
        ("mag", [2, 2, 2, 4]),
        ("alchemik", [1, 1, 1, 3]),
        ("wiedzmin", [4, 4, 5, 9]),
    ],
)
def test_proficiencies_grow_in_number_with_the_level(profession, counts):
    people = [average("czlowiek", (profession, level)) for level in (0, 1, 2, 10)]
    assert [len(set(one.weapon_names())) + cost_of(one, *one.training) for one in people] == counts


def test_a_group_gets_the_books_bonus_or_the_loaded_races():
    dwarf = average("krasnolud", ("wojownik", 100))._replace(training=())
    values = {line.name: line.value - 50 - 10 - 300 for line in dwarf.lines()}
    assert [values[group] for group in ("Topory koliste", "Młoty", "Szable")] == [10, 5, 0]
    race = Race("Goblin", weapons=(WeaponLine("Miecze", Cell(7)), WeaponLine("Bumerangi", Cell(20))))
    values = {
        line.name: line.value - 360 for line in average(race, ("wojownik", 100))._replace(training=()).lines()
    }
    assert [values[group] for group in ("Miecze ciężkie", "Miecze lżejsze", "Bumerangi", "Młoty")] == [
        7,
        7,
        20,
        0,
    ]


def test_a_loaded_profession_keeps_the_manuals_six_lines():
    names = average("elf", (Profession("Strażnik"), 2)).weapon_names()
    assert names == ["Miecze", "Łuki proste", "Włócznie", "Sztylety", "Broń 5", "Broń 6"]


def test_any_picks_only_the_books_pairs_and_every_one_of_them():
    pairs = {
        frozenset((row["profession_a"], row["profession_b"])) for row in LATEST.table("dual-professions")
    }
    people = rolled("czlowiek", ("any", 0), ("any", 0), copies=1500)
    assert {frozenset(career.profession.name for career in one.build.careers) for one in people} == pairs


@pytest.mark.parametrize("level", [0, 16])
@pytest.mark.parametrize("first", ["any", "wiedzmin", "paladyn", "polbog", "barbarzynca"])
def test_any_second_profession_is_a_legal_one_or_is_refused(first, level):
    try:
        people = rolled("any", (first, level), ("any", level), copies=40)
    except Refusal as refusal:
        partners = [
            row
            for row in LATEST.table("dual-professions")
            if average("elf", (first, 0)).build.careers[0].profession.name in row.values()
        ]
        assert (refusal.code, partners) == ("npc.no_second_profession", [])
    else:
        assert [note for one in people for note in wording("en").notes(one) if "leave" not in note] == []


@pytest.mark.parametrize(
    ("second", "notes"),
    [
        ("mag", []),
        ("lowca", ["Ranger is taken twice"]),
        ("rycerz", ["Ranger and Knight cannot be combined"]),
        ("zlodziej", ["Ranger and Thief combine only by the game master’s leave"]),
        ("trade-kowal", []),
    ],
)
def test_a_pair_outside_the_table_is_noted(second, notes):
    assert wording("en").notes(average("czlowiek", ("lowca", 1), (second, 1))) == notes
    assert wording("en").notes(average("czlowiek", ("lowca", 1), (second, 1), rule_set="simple")) == []


def test_a_commoner_has_a_trades_bonuses_and_slow_gains():
    nobody, smith = average("czlowiek"), average("czlowiek", ("trade-kowal", 5))
    gains = [b - a for a, b in zip(nobody.figures().attributes, smith.figures().attributes, strict=True)]
    assert gains == [5, 25 + 5, 2, 2, 2, 0, 0, 5, 0, 0, 0]
    assert [(line.name, line.value) for line in smith.lines()] == [("Młoty", 25 + 10 + 5)]
    assert wording("pl").calling(average("czlowiek", ("trade-karczmarz", 0))) == "Człowiek, Karczmarz"


def test_every_common_trade_is_about_as_likely():
    counts = Counter(
        one.build.careers[0].profession.name for one in rolled(None, ("commoner", 0), copies=2450)
    )
    assert {"Karczmarz", "Żebrak", "Kat"} <= set(counts) and "Akademik" not in counts
    # The 99.9th percentile of chi-squared with 48 degrees of freedom.
    assert len(counts) == 49 and sum((count - 50) ** 2 / 50 for count in counts.values()) < 84.0
