"""The table of what spells do, against figures read off the book's pages."""

from collections import Counter

import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from karczma.characters.book.spells import all_spells
from karczma.characters.figures.named import named_figures
from karczma.characters.magic.forms import FIGURES, STATES, Form
from karczma.characters.magic.objects import spell_objects
from karczma.characters.magic.reading import caster_level, purpose, readings, span
from karczma.characters.magic.table import forms_of
from karczma.characters.names import english
from karczma.shapes import read, write
from karczma.untrusted import Untrusted
from tests.characters.magic.casters import PROFESSIONS, caster, spell_named


def test_every_row_is_in_the_terms_that_a_user_has():
    forms = [form for spell in all_spells() for form in forms_of(spell)]
    assert len(all_spells()) == len({spell.key for spell in all_spells()}) == 640
    assert all(161 <= spell.page <= 325 for spell in all_spells())
    for form in forms:
        assert read(Form, Untrusted(write(Form, form))) == form
        assert bool(form.on_save) == bool(form.save and form.damage)
        assert not form.name or english(form.name) != form.name
        for change in (*form.effect, *form.saved_effect, *form.caster_effect):
            assert set(change.targets) <= set(FIGURES if change.amount else STATES)


def test_the_counts_that_the_docs_give():
    assert Counter(map(purpose, all_spells())) == {"wounds": 100, "heals": 17, "changes": 227, "tells": 296}


@pytest.mark.parametrize(
    ("profession", "level", "name", "page", "expected"),
    [
        ("Mag", 0, "Magiczny pocisk", 244, {"range_m": 160, "damage": [10, 100], "on_save": "half"}),
        ("Mag", 10, "Magiczny pocisk", 244, {"damage": [20, 200], "duration_rounds": 0, "healing": None}),
        ("Mag", 7, "Ognista kula", 250, {"range_m": 80, "area": 2, "damage": [20, 200], "PM": 6}),
        ("Mag", 6, "Piorun", 246, {"damage": [30, 300], "on_save": "tenth"}),
        ("Mag", 3, "Magiczna tarcza", 245, {"range_m": 0, "duration_rounds": 24, "on_save": None}),
        ("Mag", 12, "Eksplozja", 257, {"damage": [6, 600], "area": 6}),
        ("Mag", 9, "Rozumienie języków", 252, {"duration_rounds": 135}),
        ("Mag", 10, "Rozumienie języków", 252, {"duration_rounds": 3600}),
        ("Kapłan Walczący", 3, "Leczenie/jątrzenie lekkich obrażeń", 162, {"healing": [40, 40]}),
        ("Kapłan Walczący", 15, "Leczenie/jątrzenie lekkich obrażeń", 162, {"healing": [100, 100]}),
        ("Kapłan Walczący", 12, "Grom", 172, {"damage": [180, 450], "area": 3, "on_save": "half"}),
        ("Kapłan Walczący", 4, "Uderzenie dobra/zła", 164, {"range_m": 8, "on_save": "none"}),
        ("Paladyn", 12, "Leczenie/jątrzenie lekkich obrażeń", 162, {"healing": [30, 30]}),
        ("Czarnoksiężnik", 2, "Duszenie", 267, {"damage": [26, 125], "each_round": True, "range_m": 40}),
        ("Druid", 0, "Totem", 179, {"duration_rounds": 365 * 24 * 60 * 6}),
    ],
)
def test_a_spell_comes_out_as_its_page_has_it(profession, level, name, page, expected):
    character = caster(profession, level, SZ=80, SF=100)
    spell = spell_named(character, name)
    line = list(spell_objects(character))[all_spells().index(spell)]
    assert {key: line[key] for key in expected} == expected
    assert line["page"] == page


def test_no_spell_is_weaker_than_at_the_level_of_its_circle():
    novice = caster("Mag", 0)
    assert span(readings(novice, spell_named(novice, "Ognista kula"))[0].damage) == (10, 100)


def test_of_two_professions_a_spell_takes_the_level_of_its_own():
    knight = caster("Czarny Rycerz", 13)
    assert caster_level(knight, spell_named(knight, "Czarny pocisk")) == 3


@settings(max_examples=25, phases=[Phase.generate])
@given(st.sampled_from(PROFESSIONS), st.integers(0, 100), st.integers(0, 10**6), st.integers(0, 7))
def test_every_formula_gives_a_sensible_figure(profession, level, seed, eighth):
    check_formulas(caster(profession, level, seed=seed), all_spells()[eighth::8])


@pytest.mark.parametrize("level", [0, 100])
def test_every_formula_is_sensible_at_either_end(level):
    check_formulas(caster("Półbóg", level), all_spells())


def check_formulas(character, spells):
    figures = named_figures(character)
    for reading in (one for spell in spells for one in readings(character, spell, figures)):
        form, where = reading.form, (reading.spell.key, reading.form.name)
        reading.check()
        assert 1 <= reading.cost <= reading.most_cost, where
        assert reading.range is None or 0 <= reading.range <= 10 * figures["SZ"] + 202, where
        for dice in filter(None, (reading.lasts, reading.area, reading.healing)):
            assert 1 <= span(dice)[0] <= span(dice)[1] <= 100_100, where
        if damage := reading.damage:
            assert 0 <= span(damage)[0] <= span(damage)[1] <= 100_000 and span(damage)[1], where
        for change in (*form.effect, *form.saved_effect, *form.caster_effect):
            assert not change.rounds or span(reading.dice(change.rounds))[0] >= 1, where
            assert not change.amount or span(reading.dice(change.amount))[0] >= 0, where
