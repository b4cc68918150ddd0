"""Packs add up and are stored small. The goods are those of KG 105-107."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from karczma.characters.gear import catalogue
from karczma.characters.gear.items import Weapon
from karczma.characters.names import english
from karczma.characters.things.ammunition import after_shots, loaded, missile_for, shots_left
from karczma.characters.things.goods import Goods, all_goods
from karczma.characters.things.pack import Pack, added, negated
from karczma.errors import Refusal
from karczma.shapes import read, write
from karczma.untrusted import Untrusted, dump_json, parse_json

SWORD = catalogue.weapons()["Miecz długi typowy"]
ARROW = all_goods()["Strzała"].piece
THINGS = [
    SWORD,
    SWORD._replace(to_hit_bonus=10, defence=0),
    Weapon("Kostur", damage=(("ob", 40),)),
    catalogue.shields()["Pawęż mała"],
    ARROW,
    Goods("Strzała", 1),
    Goods("Miecz długi typowy", 0.5, 3),
]
PACKS = st.lists(st.tuples(st.sampled_from(THINGS), st.integers(-3, 3))).map(added)


@given(PACKS, PACKS)
def test_packs_add_in_any_order_and_survive_storage(one, other):
    both = added(one, other)
    assert both == added(other, one)
    assert added(both, negated(other)) == one
    assert read(Pack, parse_json(dump_json(write(Pack, both)))) == both


def test_a_thing_of_the_tables_is_stored_as_its_name():
    pack = ((ARROW, 12), (SWORD._replace(to_hit_bonus=10), 1))
    assert write(Pack, pack) == [["Strzała", 12], [{"like": SWORD.name, "to_hit_bonus": 10}, 1]]


@pytest.mark.parametrize(
    "thing", ["Laser", 3, {"like": "Laser"}, {"is": "goods", "name": "x", "weight": float("nan")}]
)
def test_a_damaged_thing_is_refused(thing):
    with pytest.raises(Refusal):
        read(Pack, Untrusted([[thing, 1]]))


@pytest.mark.parametrize(
    ("name", "silver", "bundle", "weight", "page"),
    [
        ("Porcja elfiego chleba", 500, 1, 1, 105),
        ("Bełt krótki", 50, 20, 0.25, 106),
        ("Namiot rycerski", 12_000, 1, 200, 106),
        ("Pochodnia", 3, 1, 10, 107),
    ],
)
def test_goods_are_as_printed(name, silver, bundle, weight, page):
    listing = all_goods()[name]
    assert (listing.silver, listing.bundle, listing.piece.weight, listing.page) == (
        silver,
        bundle,
        weight,
        page,
    )


def test_all_goods_have_english_names():
    assert [name for name in all_goods() if english(name) == name] == []


def test_whatever_shoots_but_a_sling_uses_missiles():
    shooters = [one for one in catalogue.weapons().values() if one.is_shot and one.range_metres]
    assert {one.group for one in shooters if not missile_for(one)} == {"Proce"}
    assert shots_left(((ARROW, 7),), catalogue.weapons()["Łuk typowy"]) == 7
    assert shots_left(((ARROW, 7),), catalogue.weapons()["Minikusza"]) == 0
    assert shots_left((), SWORD) is None


def test_a_fight_takes_each_shot_from_the_missiles_that_were_loaded_then():  # KG 106
    bow, silver = catalogue.weapons()["Łuk typowy"], all_goods()["Srebrna strzała"].piece
    assert loaded(bow, ((ARROW, 5),), True) == loaded(bow, ((silver, 1),), False) == bow
    silvered = loaded(bow, ((silver, 1),), True)
    spent = after_shots(after_shots((), 3, bow), 4, silvered)
    assert (silvered.metal, spent) == ("silver", ((silver, -1), (ARROW, -3)))
    assert after_shots(spent, 4, bow) == spent
    assert after_shots(spent, 3, silvered) == ((ARROW, -3),)
    assert after_shots(spent, 0, None) == ()
