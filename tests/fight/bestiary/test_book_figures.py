"""The bestiary against the figures that the book prints."""

import json
from pathlib import Path

import pytest

from karczma.characters import bundled
from karczma.characters.figures.combat import combat_of
from karczma.characters.gear import catalogue
from karczma.characters.gear.combat import Combatant, combat_line
from karczma.characters.gear.items import Armour, Weapon
from karczma.fight.bestiary import tables
from karczma.fight.bestiary.entries import Source
from karczma.fight.bestiary.rolling import MonsterRoller, Recipe
from karczma.fight.characters import fighter_of
from karczma.fight.wards import Edge
from tests.characters.people import average as average_person
from tests.characters.people import stored_and_read

PRINTED = list(map(json.loads, Path(__file__).with_name("printed-lines.jsonl").read_bytes().splitlines()))


def monster(name, level=0, *recipe):
    return MonsterRoller("any", 50).roll(Recipe(tables.entry(name), *recipe), level)


def average(*arguments):
    return fighter_of(monster(*arguments))


def orc_in(armour):
    return monster("Ork", 4).with_item("armour", catalogue.find("armour", armour))


def test_every_printed_combat_line_comes_out_as_printed():
    """KG 76; KMG 148-164."""
    for case in PRINTED:
        given = case["inputs"]
        if given["weapon"] == "natural":
            weapon = Weapon("", damage=tuple(given["weapon_damage"].items()), defence=given["weapon_defence"])
        else:
            weapon = catalogue.find("weapon", given["weapon"])
        skin = Armour("", defence=given.get("skin_defence", 0))
        line = combat_line(Combatant(given["SF"], given.get("ZR", 0), 0, given["BG"], weapon, skin=skin))
        found = {**line.damage, "TR": line.to_hit, "SKUT": max(line.damage.values()), "far": line.far}
        found["weapon_defence"] = line.near - line.far
        assert {key: found[key] for key in case["book"]} == case["book"], case


def test_each_golem_is_the_one_that_its_page_prints():
    for case in [one for one in PRINTED if one["inputs"]["weapon"] == "natural"]:
        _, material, _, level = case["name"].lower().split()
        golem, given, book = average(f"Golem {material}", int(level)), case["inputs"], case["book"]
        (fist,) = golem.attacks
        assert [golem.figures[name] for name in ("SF", "ZR", "SZ")] == [
            given[name] for name in ("SF", "ZR", "SZ")
        ]
        assert (fist.to_hit, fist.damage["ob"], fist.parry) == (
            book["TR"],
            book["SKUT"],
            book["weapon_defence"],
        )
        assert golem.far == book.get("far", golem.far), case


def test_a_golems_wards_and_worth():
    """KMG 148, 155."""
    paper, stone = average("Golem papierowy", 5), average("Golem kamienny", 10)
    assert (paper.life, paper.figures["Odp7"], paper.worth, paper.unliving) == (250, 60, 48, True)
    assert paper.wards[:4] == ({"kl": 10, "tn": 50, "ob": 50}, "any", 0, {1, 2, 3, 4, 5, 6})
    assert [stone.wards.share_taken(Edge("plain", durability), "ob") for durability in (49, 50)] == [0, 100]
    assert [stone.wards.wounds_from(number, 200) for number in (8, 9)] == [50, 0]


@pytest.mark.parametrize(
    ("name", "level", "attacks", "defence", "worth"),
    [
        ("Slan Mor", 10, [(166, 330, 4)], (130, 10), 550),  # KMG 275
        ("Goriash Hesh-o", 0, [(121, 225, 2), (131, 190, 1)], (115, 70), 100),  # KMG 270
        (
            "Goriash Hesh-io",
            0,
            [(431, 675, 2), (431, 430, 1)],
            (385, 70),
            3000,
        ),  # KMG 273, but for 445 and 375
    ],
)
def test_finished_demons(name, level, attacks, defence, worth):
    demon = average(name, level)
    assert [(one.to_hit, *one.damage.values(), one.limbs) for one in demon.attacks] == attacks
    assert ((demon.near, demon.far), demon.worth) == (defence, worth)


def test_a_foe_is_worth_the_hundreds_of_each_attribute():
    """KG 61: ŻYW and SF have one each, and the sabre's SKUT one more. So has armour that stops 100."""
    assert fighter_of(orc_in("Kolczuga normalna")).worth == 4 * 2 + 1
    assert fighter_of(orc_in("Łuskowa ciężka")).worth == 4 * 2 + 2
    knight = fighter_of(average_person("czlowiek", ("rycerz", 0)))
    assert knight.worth - fighter_of(average_person("czlowiek", ("wojownik", 0))).worth >= 2


@pytest.mark.parametrize(
    ("changed", "more"),
    [
        ({"antimagic": 50}, 25),
        ({"takes": (50, 100)}, 3),
        ({"takes": (0, 100)}, 8),
        ({"harmed_by": "silver"}, 5),
        ({"harmed_by": "magic"}, 10),
    ],
)
def test_wards_add_to_the_worth(changed, more):
    """KG 61-62."""
    orc = orc_in("Kolczuga normalna")
    assert fighter_of(orc._replace(nature=orc.nature._replace(**changed))).worth == 9 + more


def test_an_undeads_gains_multiply_as_it_grows():
    """KMG 168."""
    vampire = average("Wampir", 10)
    assert (vampire.life, vampire.figures["SF"]) == (1325, 450)


def test_a_dragons_bulk_restricts_it_as_armour_does():
    """KMG 247: its TR still takes a tenth of the full ZR."""
    dragon = monster("Smok srebrny", 8)
    line, (_, strength, dexterity, speed, *_) = combat_of(dragon), dragon.figures().attributes
    assert (dexterity, line.dexterity, speed, line.speed) == (115, 38, 130, 43)
    assert line.to_hit == line.proficiency + strength // 10 + 11


def test_orcs_carry_the_long_curved_sabre():
    """KMG 212, KG 94."""
    orcs = [MonsterRoller("band").roll(Recipe(tables.entry("Ork")), level, level) for level in range(12)]
    assert {orc.gear.weapon.name for orc in orcs} == {"Szabla zakrzywiona długa"}


@pytest.mark.parametrize(
    ("name", "shares"),
    [
        ("Cmentarnica", [50, 50, 100, 100, 100, 100]),
        ("Wilkołak", [0, 50, 100, 100, 100, 100]),
        ("Zjawa", [0, 0, 0, 100, 100, 100]),
        ("Trupoń", [0, 0, 0, 0, 100, 100]),
    ],
)
def test_what_silver_and_magic_harm(name, shares):
    """KMG 97, 171. The last sword is both."""
    sword, hero = catalogue.find("weapon", "Miecz długi typowy"), average_person("czlowiek", ("wojownik", 0))
    makes = [
        ("", ""),
        ("silvered", ""),
        ("silver", ""),
        ("", "magic"),
        ("", "strong_magic"),
        ("silver", "magic"),
    ]
    armed = (hero.with_item("weapon", sword._replace(metal=metal, magic=magic)) for metal, magic in makes)
    assert [average(name).wards.share_taken(fighter_of(one).attacks[0].edge, "ob") for one in armed] == shares


def test_the_undead_shrug_off_illusion_suggestion_shock_and_poison():
    """KMG 168-169."""
    mummy = average("Mumia")
    assert mummy.wards.immune == {1, 2, 4, 6}
    assert [power.drains for power in mummy.powers if power.kind == "drain"] == [6]


def test_powers_are_worked_out_for_the_individual():
    """KMG 225, 242, 250, 255."""
    troll, dragon = average("Troll", 6), average("Smok czerwony", 10)
    assert (troll.wards.regeneration, troll.wards.rises) == (troll.life // 10, True)
    (breath,) = (power for power in dragon.powers if power.when == "action")
    assert (breath.penalty, breath.store, breath.cost) == (20, 15, 5)
    assert [str(one.wounds) for one in breath.consequences] == [
        str(dragon.life // 20),
        str(dragon.life // 10),
    ]
    venom = [power for power in average("Żmija olbrzymia").powers if power.name == "Jad"]
    assert [sum(tier.reaches(life) for tier in venom) for life in (1, 49, 50, 999, 1000)] == [1] * 5


def test_every_row_of_the_powers_belongs_to_some_creature():
    listed = {
        (row["monster"], row["power"])
        for rows in tables.by_monster("monster-powers").values()
        for row in rows
    }
    for name, rows in tables.by_monster("powers").items():
        for row in rows:
            assert any(power == row["power"] and name in ("", owner) for owner, power in listed), row
    assert {*tables.by_monster("monster-powers"), *tables.by_monster("monster-wards")} <= set(
        tables.sources()
    )


def test_a_stat_block_keeps_the_figures_that_were_typed():
    """Slan Mor as KMG 275 prints it, with a tail besides."""
    fields = {
        "name": "Demon",
        "category": "demon",
        "growth": "Gotowy",
        "ŻYW": "1800",
        "SF": "600",
        "SZ": "60",
    }
    fields |= {"ZR": "50", "Odp2": "175", "near": "130", "far": "10", "tn": "30", "PD": "550"}
    paws = {"attack": "łapy", "TR": "166", "tn": "330", "delay": "6", "attacks": "1", "limbs": "4"}
    tail = {**paws, "attack": "ogon", "TR": "90", "tn": "", "ob": "70", "limbs": "1"}
    typed = MonsterRoller("any").roll(Recipe(tables.entry_of(Source("", fields, [paws, tail]))), 10)
    demon = fighter_of(*stored_and_read([typed]))
    assert (demon.life, demon.speed, demon.near, demon.far, demon.worth) == (1800, 60, 130, 10, 550)
    assert (demon.figures["Odp2"], demon.absorb["tn"]) == (175, 30)
    assert [one[:7] for one in demon.attacks] == [
        ("łapy", 166, {"tn": 330}, 6, 1, 1, 4),
        ("ogon", 90, {"ob": 70}, 6, 1, 1, 1),
    ]


def test_an_orc_warlock_is_no_mere_orc():
    assert average("Ork", 3, "", bundled.profession("czarnoksieznik")).role == "czarnoksieznik"
    assert average("Ork", 3).role == ""
