"""Treasure, by KMG 91-137."""

from itertools import pairwise
from statistics import mean

import pytest

from karczma.characters.gear.items import Armour, Weapon
from karczma.characters.names import english
from karczma.characters.things.goods import Goods
from karczma.characters.things.magic_items import magic_items, pick_magic
from karczma.characters.things.pack import Pack
from karczma.characters.things.treasure import roll_treasure, tables
from karczma.characters.things.treasure_codes import Hoard, read_code
from karczma.dice.chance import Chance
from karczma.errors import Refusal
from karczma.shapes import read, write
from karczma.untrusted import dump_json, parse_json


class Loaded(Chance):
    """Gives these rolls, and the first of anything to pick from."""

    def __init__(self, *rolls):
        self.rolls = list(rolls)

    def die(self, sides):
        roll = self.rolls.pop(0) if sides > 1 else 1
        assert roll <= sides
        return roll

    def pick(self, options):
        return options[0]


def one_find(code, *rolls):
    """After the k20 for a further chest, and the k100 that puts one thing in the first."""
    chance = Loaded(20, 1, *rolls)
    treasure = roll_treasure(code, chance)
    assert chance.rolls == []
    return treasure.things[0] if treasure.things else treasure.silver


def test_the_books_own_codes_are_read():
    example = read_code("50A1, 2B1, 6C2, 12D4, 8E3 (mag.2), – F – ")  # KMG 91
    assert [hoard[:3] for hoard in example] == [
        ("A", 50, 1),
        ("B", 2, 1),
        ("C", 6, 2),
        ("D", 12, 4),
        ("E", 8, 3),
    ]
    assert read_code("[skarb (mag.5): 15A3, 5F1 (n.peł.m, zdob.2)]")[1] == Hoard(
        "F", 5, 1, {"mag": 5, "npelm": 1, "zdob": 2}
    )
    assert [hoard.kind for hoard in read_code("4x2**")] == list("ABCDEF")


@pytest.mark.parametrize(
    ("code", "cause"),
    [
        ("", "blank"),
        ("5G1", "code"),
        ("5A1 złoto", "code"),
        ("5D2 (krótka)", "note"),
        ("999X999", "too_large"),
    ],
)
def test_a_wrong_code_is_refused_with_its_cause(code, cause):
    with pytest.raises(Refusal) as refused:
        read_code(code)
    assert refused.value.code == f"party.treasure_{cause}"


def test_a_purse_holds_k100_coins():  # KMG 92-93
    assert one_find("20A1", 75, 25, 37) == 3700
    assert one_find("20A1 (mon, peł.m)", 75, 26) == 100
    assert one_find("20A1 (n.peł.m)", 1, 2, 10) == 10_000


def test_gems_have_their_count_and_worth():  # KMG 94
    assert one_find("20A1", 76, 6, 4, 3) == (Goods("Rubin", 0, 3000, "KMG 94"), 4)


def test_a_ring_is_worth_its_metal_and_its_stone():  # KMG 94-95
    # Jewellery, a ring, with a stone, a pearl, of gold, weighing 4 coins.
    ring, count = one_find("20B1", 1, 36, 50, 56, 25, 4)
    assert (ring, count) == (Goods("Pierścień", 0, 500, "KMG 94", marks=("Perła", "złoto")), 1)


def test_a_magic_ring_is_named_with_its_page():  # KMG 106, 111
    ring, _ = one_find("20B1 (mag)", 1, 36, 51, 26, 76, 2)
    assert (ring.marks, ring.page) == (("srebro", "Wiary"), "KMG 111")


def test_a_weapon_has_its_make_and_its_magic():  # KMG 96, 98, 127
    sword, _ = one_find("20D1 (mag)", 1, 31, 50, 10, 86)
    assert (sword.group, sword.magic, sword.magic_to_hit, sword.magic_damage) == (
        "Miecze lżejsze",
        "strong_magic",
        30,
        40,
    )
    assert sword.marks == ("wysokiej jakości", "KMG 98")


def test_magic_doubles_a_shields_defence():  # KMG 99, 132
    plain, magic = one_find("20D1", 86, 1)[0], one_find("20D1 (mag)", 86, 1, 90)[0]
    assert magic.defence == 2 * plain.defence > 0


def test_50a1_is_two_or_three_chests_of_one_to_five_purses():  # KMG 93
    purses = [
        sum(count for _, count in roll_treasure("50C1", Chance(seed)).things if count < 2)
        for seed in range(300)
    ]
    assert mean(purses) == pytest.approx(2.5 * 165 / 90, rel=0.08)


def test_every_table_covers_its_die_and_leads_somewhere():
    rows = [row for table in tables().values() for row in table]
    for table in tables().values():
        assert all(int(one["to"]) < int(other["to"]) for one, other in pairwise(table))
        assert int(table[-1]["to"]) in (1, 2, 5, 10, 100)
    reached = {step.partition("@")[0] for row in rows for step in f"{row['then']} {row['magic']}".split()}
    assert reached | set("ABCDEF") == set(tables())
    names = {row["name"] for row in rows} | {name for one in magic_items() for name in (one.name, one.object)}
    assert {name for name in names if english(name) == name} == {"", "Opal", "Topaz"}


def test_whatever_is_rolled_can_be_stored():
    things = [stack for seed in range(4) for stack in roll_treasure("100X4 (mag.2)", Chance(seed)).things]
    assert {type(thing) for thing, _ in things} == {Goods, Weapon, Armour}
    assert all(read(Pack, parse_json(dump_json(write(Pack, [stack])))) == (stack,) for stack in things)


def test_a_family_without_that_rarity_gives_its_nearest():  # KMG 119
    assert pick_magic("boots", 4, Chance(1)).name == "Siedmiomilowe"
