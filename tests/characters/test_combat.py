import pytest
from hypothesis import given

from karczma.characters.editing import (
    figure_values,
    overwrite,
    read_figure,
    rename_line,
    tie_line,
    typed_character,
)
from karczma.characters.effects import Effect
from karczma.characters.figures.combat import combat_of, ranged_of
from karczma.characters.figures.explanations import explain
from karczma.characters.gear import catalogue
from karczma.characters.gear.combat import Combatant, combat_line
from karczma.characters.gear.fitting import gear_problems
from karczma.characters.gear.items import SLOTS, Armour, Weapon
from karczma.characters.gear.own_items import item_fields, own_item
from karczma.characters.gear.swapping import swap_preview
from karczma.characters.templates import Profession
from karczma.errors import Refusal
from tests.characters.people import average, stored_and_read, wording
from tests.characters.strategies import characters

SWORD, MAIL = catalogue.find("weapon", "Miecz długi typowy"), catalogue.find("armour", "Kolczuga normalna")


@pytest.mark.parametrize(
    ("proficiency", "cut", "thrust", "parry"), [(120, 155, 135, 20), (126, 215, 185, 30)]
)
def test_the_books_swordsman(proficiency, cut, thrust, parry):
    line = combat_line(Combatant(140, 40, 40, proficiency, SWORD))
    assert (line.damage, line.near - line.far) == ({"kl": thrust, "tn": cut}, parry)


def test_the_fans_spreadsheet():
    weapon = Weapon("broń", damage=(("tn", 130),), defence=14)
    armour, shield, skin = (
        Armour("", "", 19, (55, 105, 85)),
        Armour("", "", 20),
        Armour("", "", 7, (20, 20, 25)),
    )
    line = combat_line(Combatant(190, 85, 60, 70, weapon, armour, shield, skin))
    assert (line.to_hit, line.damage, line.near, line.far) == (97, {"tn": 112}, 88, 81)
    assert line.absorb == {"kl": 75, "tn": 125, "ob": 110}


def test_two_long_swords_and_a_coat_of_mail():
    attacker, target = (
        combat_line(Combatant(158, 96, 80, 90, SWORD)),
        combat_line(Combatant(100, 93, 80, 78, SWORD, MAIL)),
    )
    assert (attacker.to_hit, target.near, target.far, target.dexterity, target.speed) == (114, 37, 17, 46, 40)
    assert [attacker.damage[kind] - 1 - target.absorb[kind] for kind in ("kl", "tn")] == [98, 38]


@pytest.mark.parametrize(("dexterity", "far"), [(58, 16), (60, 17), (101, 17), (102, 18), (0, -13)])
def test_current_dexterity_counts_only_outside_30_to_50(dexterity, far):
    assert combat_line(Combatant(100, dexterity, 80, 50, None, MAIL)).far == far


def test_the_worse_divisor_counts_and_the_switch_rounds_up():
    who = Combatant(101, 91, 91, 50, SWORD, MAIL, catalogue.find("shield", "Tarcza rycerska normalna"))
    down, up = combat_line(who), combat_line(who._replace(round_up=True))
    assert (down.dexterity, down.speed, down.to_hit, down.damage["tn"]) == (30, 45, 69, 85)
    assert (up.dexterity, up.speed, up.to_hit, up.damage["tn"]) == (31, 46, 71, 86)


@pytest.mark.parametrize(
    ("name", "to_hit", "damage", "metres"),
    [("Kusza typowa", 127, 150, 120), ("Łuk typowy", 117, 130, 80), ("Oszczep", 117, 170, 24)],
)
def test_a_crossbow_aims_better_but_takes_nothing_from_strength(name, to_hit, damage, metres):
    line = combat_line(Combatant(120, 50, 50, 100, catalogue.find("ranged", name), throws=True))
    assert (line.to_hit, line.damage, line.range) == (to_hit, {"kl": damage}, metres)


def test_a_character_without_the_proficiency_falls_back_on_its_minimum_and_has_its_races_skin():
    mage = average("krasnolud", ("mag", 9)).with_item("weapon", catalogue.find("weapon", "Lanca typowa"))
    line = combat_of(mage.with_item("armour", None))
    assert (line.proficiency, line.absorb, line.armour_defence) == (
        20,
        dict.fromkeys(("kl", "tn", "ob"), 20),
        5,
    )


def test_a_bonus_with_one_weapon_counts_only_with_it():
    gnome = average("gnom", ("wojownik", 100))
    long, short = (
        combat_of(gnome.with_item("weapon", catalogue.find("weapon", one)))
        for one in ("long sword", "Mieczyk")
    )
    assert short.proficiency - long.proficiency == 5


def test_one_of_six_lines_counts_by_its_name_or_by_its_tie():
    elf = average("elf", (Profession("Strażnik"), 0)).with_item("weapon", SWORD)
    halberdier = elf.with_item("weapon", catalogue.find("weapon", "Halabarda typowa"))
    assert [combat_of(one).proficiency for one in (elf, elf._replace(struck=frozenset({0})), halberdier)] == [
        60,
        0,
        0,
    ]
    assert combat_of(tie_line(halberdier, 2, "Halabardy")).proficiency == 55
    assert combat_of(rename_line(halberdier, 5, "halabardy")).proficiency == 50


@given(characters())
def test_every_figure_opens_a_sum_that_adds_up(character):
    modifiers = [
        Effect(target, 7, "gift", "Dar") for target in ("SF", "mental", "Odp2", "BG", "TR", "absorb")
    ]
    edited = overwrite(overwrite(character._replace(modifiers=tuple(modifiers)), "INT", 12), "far", -5)
    for one in (character, edited):
        values, words = figure_values(one), wording("en")
        sums = {figure: explain(one, figure) for figure in values}
        assert {figure: sum(part.value for part in parts) for figure, parts in sums.items()} == values
        assert all(words.part(one, part)[0] for parts in sums.values() for part in parts)


def test_what_derives_from_a_typed_figure_follows_it():
    guard = average("czlowiek", ("gwardzista", 3)).with_item("weapon", SWORD)
    before = figure_values(guard)

    def changes(figure, value):
        after = figure_values(overwrite(guard, figure, value))
        return {name: after[name] - before[name] for name in before if after[name] != before[name]}

    assert changes("INT", 111) == {"INT": 20, "Odp1": 4, "Odp2": 2, "Odp3": 2, "Odp4": 2, "Odp5": 2}
    assert changes("far", before["far"] + 9) == {"far": 9, "near": 9}
    assert changes("Odp4", 1) == {"Odp4": 1 - before["Odp4"]}
    assert {"to_hit": 4, "damage.tn": 10, "Odp6": 4}.items() <= changes("SF", before["SF"] + 40).items()
    assert overwrite(overwrite(guard, "SF", 1), "SF", None) == guard


def test_a_name_and_a_few_figures_are_enough_for_a_fight():
    line = combat_of(typed_character("Ork", {"ŻYW": 120, "to_hit": 95, "damage.tn": 130, "near": 40}))
    assert (line.to_hit, line.damage, line.near) == (95, {"tn": 130}, 40)


@pytest.mark.parametrize(
    ("figure", "text"), [("SF", "-1"), ("SF", "1,5"), ("ŻYW", "0"), ("delay", "0"), ("SF", "9" * 5000)]
)
def test_an_impossible_figure_is_refused(figure, text):
    with pytest.raises(Refusal, match="figure_range"):
        read_figure(figure, text)


def test_a_swap_says_what_it_would_change():
    guard = average("czlowiek", ("gwardzista", 3)).with_item("armour", MAIL).with_item("shield", None)
    light = catalogue.find("armour", "Kolczuga lekka")
    preview, after = swap_preview(guard, "armour", light), figure_values(guard.with_item("armour", light))
    assert (preview["absorb.tn"], preview["dexterity"], preview["far"]) == ((120, 70), (37, 74), (17, 34))
    assert "speed" not in preview and all(after[figure] == new for figure, (_, new) in preview.items())
    assert swap_preview(guard, "ranged", None)["ranged.to_hit"] == (ranged_of(guard).to_hit, 0)


def test_gear_that_does_not_fit_is_noted():
    mage = average("hobbit", ("mag", 1), weight=10).with_item("weapon", catalogue.find("weapon", "Espadon"))
    mage = mage.with_item("armour", MAIL).with_item("shield", catalogue.find("shield", "Pawęż normalna"))
    codes = {problem.code for problem in gear_problems(mage)}
    assert codes == {"strength", "height", "forbidden", "casting", "mounted", "hands", "load"}
    assert wording("en").misfits(mage)[0] == "Flamberge needs SF 100"
    assert len(wording("pl").misfits(mage)) == len(gear_problems(mage))


def test_the_catalogue_is_found_by_any_name_and_suggests_one():
    assert [len(catalogue.items(slot)) for slot in ("weapon", "armour", "shield")] == [133, 37, 13]
    for slot in SLOTS:
        for item in catalogue.items(slot):
            assert (
                catalogue.find(slot, item.name.upper())
                == catalogue.find(slot, wording("en").item(item))
                == item
            )
    assert catalogue.find("weapon", "korbacz typowy").name == "Gwiazda zaranna"
    assert [one.name for one in catalogue.search("weapon", "luk krot")] == ["Łuk krótki typowy"]
    with pytest.raises(Refusal, match=r"unknown_item_near.*Kolczuga normalna"):
        catalogue.find("armour", "kolczugi normalne")
    with pytest.raises(Refusal, match=r"unknown_item\b"):
        catalogue.find("shield", "Miecz świetlny")


def test_an_own_item_counts_and_is_stored():
    fields = {**item_fields("weapon", SWORD), "name": "Żądło", "tn": "200", "price": "12,5"}
    guard = average("czlowiek", ("wojownik", 100))
    plain, armed = guard.with_item("weapon", SWORD), guard.with_item("weapon", own_item("weapon", fields))
    assert (armed.gear.weapon.price, combat_of(armed).damage["kl"]) == (1250, combat_of(plain).damage["kl"])
    assert combat_of(armed).damage["tn"] > combat_of(plain).damage["tn"]
    for slot in SLOTS:
        item = catalogue.items(slot)[-1]
        armed = armed.with_item(slot, own_item(slot, item_fields(slot, item)))
    assert stored_and_read([armed]) == [armed]


def test_each_wrong_field_of_an_own_item_gets_its_own_cause():
    problems = own_item("weapon", {"name": " ", "price": "-5", "weight": "dużo", "delay": "0"})
    assert {field: problem.code for field, problem in problems.items()} == {
        "name": "npc.name_empty",
        "price": "npc.amount_negative",
        "weight": "npc.amount",
        "delay": "npc.figure_range",
        "kl": "npc.item_no_damage",
    }
