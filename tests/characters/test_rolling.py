import csv
import json
from collections import Counter
from pathlib import Path
from statistics import fmean, pvariance

import pytest
from hypothesis import given

from karczma.characters import bundled
from karczma.characters.cells import Cell, parse_cell
from karczma.characters.figures.explanations import explain_attribute, explain_proficiency, explain_resistance
from karczma.characters.figures.plan import RACE, UNAVAILABLE, Rules
from karczma.characters.files.opening import read_sheet
from karczma.characters.generation.orders import ANY, Order, ProfessionRequest, series
from karczma.characters.generation.rolling import Fresh, KeptRolls, Updated, Weighted
from karczma.characters.rulebook import FIRST, LATEST
from karczma.characters.storage.packing import pack_characters, unpack_characters
from karczma.characters.templates import ADVANCEMENT, ATTRIBUTES, Profession
from karczma.dice.chance import Chance
from karczma.errors import Refusal
from karczma.resources import data_dir
from karczma.untrusted import dump_json, parse_json
from tests.characters.strategies import characters

CASES = Path(__file__).parent / "cases"
ZYW, SF, ZR, UM, CH, ZW = (ATTRIBUTES.index(name) for name in ("ŻYW", "SF", "ZR", "UM", "CH", "ZW"))
RESISTANCE_COLUMNS = [f"Odp{number}" for number in range(1, 11)]


def request(profession, level=0, slot=0):
    sheet = bundled.profession(profession) if profession in bundled.profession_names() else profession
    return ProfessionRequest(sheet, level if isinstance(level, range) else range(level, level + 1), slot)


def simple(order):
    return order._replace(rules=order.rules._replace(rule_set="simple"))


def roll(order, seed="test"):
    return list(Fresh(order, seed, KeptRolls()))


def weighted(order, weight=100):
    return next(iter(Weighted(simple(order), "", KeptRolls(), weight))).figures()


def update(order, kept, seed="other"):
    roller = Updated(order, seed, kept)
    return list(roller), roller.kept


def table(name):
    with (CASES / "tables" / name).open(encoding="utf-8") as file:
        return list(csv.DictReader(file))


@pytest.mark.parametrize(
    "line", (CASES / "ustawione.jsonl").read_text(encoding="utf-8").splitlines(), ids=len
)
def test_ustawione_cases(line):
    case = json.loads(line)

    def sheet(name):
        return read_sheet((CASES / name).read_bytes()).sheet

    requests = tuple(
        request(sheet(one["file"]), one["level"], at) for at, one in enumerate(case["professions"])
    )
    (character,) = Weighted(
        simple(Order(sheet(case["race"]), requests=requests)), "", KeptRolls(), case["weight"]
    )
    attributes, resistances, proficiencies = character.figures()
    weapons = zip(character.weapon_names(), proficiencies, strict=True)
    assert case["expect"] == {
        "attributes": dict(zip(ATTRIBUTES, attributes, strict=True)),
        "resistances": resistances,
        "proficiencies": [{"weapon": name, "value": value} for name, value in weapons],
    }


def corrected(name, book):
    """Release 1's table, and for the later edition with the book's corrections and its two professions."""
    rows = table(f"{name}.csv")
    if book == FIRST:
        return rows
    by_name = {
        "/".join(filter(None, (row.get("rasa") or row["profesja"], row.get("plec")))): row for row in rows
    }
    for fix in table("corrections.csv"):
        if fix["table"] == name:
            assert by_name[fix["row"]][fix["column"]] == fix["now"]
            by_name[fix["row"]][fix["column"]] = fix["right"]
    return rows + ([] if name == "races" else table(f"{name}-new.csv"))


@pytest.mark.parametrize("book", [FIRST, LATEST])
def test_the_bundled_files_hold_the_tables(book):
    def cells(row, columns):
        return tuple(parse_cell(row[column]) for column in columns)

    for row in corrected("races", book):
        race = bundled.race(bundled.find(bundled.race_names(), row["rasa"]), row["plec"], book)
        assert race[:3] == (row["rasa"], cells(row, ATTRIBUTES), cells(row, RESISTANCE_COLUMNS))
        assert ";".join(f"{name}:{bonus}" for name, bonus in race.weapons) == row["bronie"]
    for row in corrected("professions", book):
        key = bundled.find(bundled.profession_names(), row["profesja"])
        assert bundled.profession(key, book) == Profession(
            *(row["profesja"], cells(row, ATTRIBUTES), cells(row, RESISTANCE_COLUMNS)),
            *cells(row, ("bg_min", "premia")),
            *(cells(row, [f"aw_{name}" for name in ADVANCEMENT]), key, int(row["ile_bieglosci"])),
        )
    assert [len(list((data_dir() / kind).iterdir())) for kind in ("races", "professions")] == [18, 21]


@pytest.mark.parametrize("book", [FIRST, LATEST])
def test_the_level_limits_are_the_tables(book):
    rows = {row["profesja"]: row for row in corrected("level-limits", book)}
    for profession, name in bundled.profession_names(book).items():
        row = rows["Kapłan" if name.startswith("Kapłan") else name]
        for race, race_name in bundled.race_names().items():
            limit = {"bez limitu": 100, "niedostępna": UNAVAILABLE}.get(row[race_name], row[race_name])
            assert bundled.level_limit(race, profession, book) == int(limit)


def test_nothing_loaded_leaves_only_the_standard_dice():
    assert weighted(Order()) == ([0, 100, *[50] * 8, 5], [20] * 10, [100] * 6)


def test_house_rules():
    plain = weighted(Order("elf"), 35)
    generous = weighted(Order("elf", rules=Rules(premium_everywhere=True)), 35)
    assert [b - a for a, b in zip(plain.attributes, generous.attributes, strict=True)] == [3] * 10 + [0]
    rounded = weighted(Order("elf", rules=Rules(round_up=True)), 35)
    # ŻYW 80 divides evenly; INT 97, MD 77 and SF 65 do not.
    assert [b - a for a, b in zip(plain.resistances, rounded.resistances, strict=True)] == [2] * 5 + [1] * 5


def test_two_professions_take_the_larger_constant_and_each_kind_of_die_once():
    def strength(first, second):
        pair = [Profession(attributes=(parse_cell(text),) * 11) for text in (first, second)]
        return weighted(Order(requests=(request(pair[0]), request(pair[1], slot=1)))).attributes[SF] - 100

    assert [strength("20+", "5+"), strength("7", "2+"), strength("k5", "k50"), strength("k5", "k5")] == [
        *(30, 17, 55, 5)
    ]


def test_series():
    assert [list(series(*numbers)) for numbers in [(0, 2, 8), (0, 3, 8), (5, 0, 1)]] == [
        *([0, 2, 4, 6, 8], [0, 3, 6], [5])
    ]
    requests = (request("lowca", series(0, 2, 4)), request("zabojca", series(2, 1, 3), 1))
    levels = [
        [career.level for career in one.build.careers] for one in roll(Order(None, "m", requests, True))
    ]
    assert levels == [[0, 2], [0, 3], [2, 2], [2, 3], [4, 2], [4, 3]]
    with pytest.raises(Refusal, match="stop_below_start"):
        series(3, 1, 2)
    with pytest.raises(Refusal, match="too_many"):
        roll(Order(None, "m", (request("mag", range(101)), request("druid", range(101), 1)), True))


@pytest.fixture(scope="module")
def crowd():
    return [
        one.figures()
        for one in roll(simple(Order("czlowiek", requests=(request("wojownik", 3),), copies=10_000)))
    ]


def test_a_plain_die_is_uniform():
    counts = Counter(one.figures().attributes[SF] for one in roll(Order(copies=10_000)))
    assert sorted(counts) == list(range(1, 101))
    # The 99.9th percentile of chi-squared with 99 degrees of freedom.
    assert sum((count - 100) ** 2 / 100 for count in counts.values()) < 148.2


# The premium k10 has a mean of 55/9 and a variance of 1540/81.
@pytest.mark.parametrize(
    ("index", "mean", "variance"),
    [
        (ZYW, 100 + 10 + 12 + 55 / 9, 1540 / 81),
        (SF, 50 + 20 + 15 + 50.5 + 55 / 9, 9999 / 12 + 1540 / 81),
        (UM, 3 + 51, 2 * 2499 / 12),
        (CH, 40 + 3 + 25.5 + 4 * 55 / 9, 2499 / 12 + 4 * 1540 / 81),
        (ZW, 3, 2),
    ],
)
def test_attributes_have_the_right_mean_and_spread(crowd, index, mean, variance):
    values = [figures.attributes[index] for figures in crowd]
    assert fmean(values) == pytest.approx(mean, abs=4 * (variance / len(values)) ** 0.5)
    assert pvariance(values) == pytest.approx(variance, rel=0.1)


def test_the_premium_die_goes_on_from_a_ten(crowd):
    premiums = Counter(figures.attributes[ZYW] - 122 for figures in crowd)
    assert not any(value % 10 == 0 for value in premiums)
    assert sum(count for value, count in premiums.items() if value > 10) == pytest.approx(1000, abs=120)
    assert max(premiums) > 30


def test_resistances_share_their_base_and_weapons_do_not_share_their_die(crowd):
    assert {figures.resistances[2] - figures.resistances[0] for figures in crowd} == {10}
    at_minimum = [[value == 50 + 10 + 5 + 9 for value in figures.proficiencies[:2]] for figures in crowd]
    assert fmean(first for first, _ in at_minimum) == pytest.approx(0.5, abs=0.02)
    assert fmean(first and second for first, second in at_minimum) == pytest.approx(0.25, abs=0.02)


def test_each_level_adds_a_plain_k10_to_each_base():
    made = roll(simple(Order(requests=(request(Profession(), 4),), copies=3000)))
    gains = [[explain_resistance(one, index)[-1].value for one in made] for index in (0, 9)]
    assert gains[0] != gains[1]
    assert (fmean(gains[1]), pvariance(gains[1])) == pytest.approx((22, 4 * 99 / 12), rel=0.08)


def kept_after(order):
    roller = Fresh(order, "first", KeptRolls())
    return list(roller)[-1], roller.kept


def test_aktualizuj_rests_on_the_last_characters_dice():
    order = Order("elf", requests=(request("lowca"),), copies=3)
    last, kept = kept_after(order)
    assert update(order, kept)[0] == [last] * 3
    (dwarf, *_), _ = update(order._replace(race="krasnolud"), kept)
    change = [b - a for a, b in zip(last.figures().attributes, dwarf.figures().attributes, strict=True)]
    assert change == [50, 40, -30, -25, -40, 10, -20, -10, -35, 0, 0]


def test_a_series_of_aktualizuj_is_one_career_with_its_levels_rolled_again():
    order = simple(Order("elf", "m", (request("wojownik", series(0, 5, 20)),), is_series=True))
    career, kept = update(order, KeptRolls())
    assert [one.figures().attributes[SF] - career[0].figures().attributes[SF] for one in career] == [
        *range(0, 101, 25)
    ]
    again, _ = update(order, kept, "again")
    assert again[0] == career[0]
    assert again[-1].figures().attributes[CH] != career[-1].figures().attributes[CH]


def test_each_slot_keeps_its_own_dice_and_the_first_wins_a_shared_one():
    lucky = Profession(attributes=(Cell(0, "k100"),) * 11)
    first, second = request(lucky), request(lucky, slot=1)
    (alone,), kept = update(Order(requests=(second,)), KeptRolls())
    (leader,), kept = update(Order(requests=(first,)), kept, "b")
    (both,), kept = update(Order(requests=(first, second)), kept, "c")
    assert both.figures() == leader.figures() != alone.figures()
    assert update(Order(requests=(second,)), kept.without(0).without(RACE), "d")[0] == [alone]
    assert update(Order(requests=(second,)), kept.without(1), "d")[0] != [alone]


@pytest.mark.parametrize("level", [0, 10, 11, 15, 16, 100])
def test_any_never_picks_what_the_limits_forbid(level):
    orders = [
        Order(ANY, ANY, (request(ANY, level), request(ANY, level, 1)), copies=150),
        Order(ANY, ANY, (request("gwardzista", level), request("druid", level, 1)), copies=60),
    ]
    for character in (one for order in orders for one in roll(order)):
        first, second = character.build.careers
        assert min(first.limit, second.limit) >= level
        assert first.profession.name.split()[0] != second.profession.name.split()[0]


def test_a_group_is_varied_and_its_people_are_of_their_races_size():
    guards = roll(Order(ANY, ANY, (request("gwardzista", range(2, 6)),), copies=400))
    assert {one.build.race.origin for one in guards} == set(bundled.race_names()) - {"hobbit"}
    assert {one.build.careers[0].level for one in guards} == {2, 3, 4, 5}
    assert len({one.person.name for one in guards}) == 400
    rows = {(row["rasa"], row["plec"]): row for row in table("races.csv")}
    for build, _, (_, sex, height, mass), *_ in guards:
        row = rows[build.race.name, sex]
        assert int(row["wzrost_min"]) <= height <= int(row["wzrost_max"])
        assert int(row["waga_min"]) <= mass <= int(row["waga_max"])
    assert roll(Order(bundled.race("elf", "m")._replace(origin="")))[0].person == ("", "", 0, 0)


@given(characters())
def test_every_explanation_adds_up(character):
    character = character.reroll_unlocked(Chance("again"))
    explainers = (explain_attribute, explain_resistance, explain_proficiency)
    for explainer, values in zip(explainers, character.figures(), strict=True):
        assert [sum(part.value for part in explainer(character, at)) for at in range(len(values))] == values


def test_an_explanation_names_its_parts():
    (character,) = Weighted(
        Order("elf", requests=(request("zabojca", 2), request("lowca", 5, 1))), "", KeptRolls(), 50
    )
    assert [part[:6] for part in explain_attribute(character, SF)] == [
        ("race", "Elf", 30, None, 1, 30),
        ("standard", "", 50, "k100", 1, 0),
        ("profession", "Zabójca", 10, None, 1, 10),
        ("profession", "Zabójca", 5, "+", 1, 0),
        ("level", "Łowca", 20, None, 5, 4),
    ]


@given(characters())
def test_a_packed_character_reads_back_equal(character):
    edited = character._replace(note="x", locked=frozenset({1}), struck=frozenset({5}), wounds=3, weight=0)
    packed = parse_json(dump_json(pack_characters([character, edited])))
    assert unpack_characters(packed, 2) == [character, edited]


def test_a_reroll_spares_what_is_locked_and_derived_figures_follow():
    (before,) = roll(Order("elf", requests=(request("lowca", 5),)))
    old, new = before.figures(), before.reroll_attribute(SF, Chance("b")).figures()
    assert [at for at in range(11) if old.attributes[at] != new.attributes[at]] == [SF]
    gained = (new.attributes[SF] - 20) // 10 - (old.attributes[SF] - 20) // 10
    assert gained
    assert [b - a for a, b in zip(old.resistances, new.resistances, strict=True)] == [0] * 5 + [gained] * 5
    locked = before._replace(locked=frozenset({SF, CH}))
    after = locked.reroll_unlocked(Chance("c")).figures().attributes
    assert (after[SF], after[CH]) == (old.attributes[SF], old.attributes[CH])
    assert after[ZR] != old.attributes[ZR]
    with pytest.raises(Refusal, match="locked"):
        locked.reroll_attribute(SF, Chance("d"))
