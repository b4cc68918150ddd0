"""The tables of creation: whole, in both languages, and rolled as often as they say."""

from collections import Counter
from itertools import accumulate

import pytest

from karczma.characters.names import english
from karczma.characters.players.numbers import Dice
from karczma.characters.players.tables import gods, table, trade_row
from karczma.dice.chance import Chance
from tests.characters.players.drafts import drafted, rolled_by_site, row
from tests.dice.fit import fits


def shares(entries, column):
    weights = Counter()
    for entry in entries:
        weights[entry[column] or entry["result"]] += int(entry["to"]) - int(entry["from"]) + 1
    return weights


def follows(results, weights):
    order, total = list(weights), sum(weights.values())
    cumulative = [0, *accumulate(weights.values())]
    return fits([order.index(result) for result in results], lambda at: cumulative[at + 1] / total)


def sampled(until, step, times, entries=None):
    before, chance = drafted(until, entries), Chance("tables", step)
    return [rolled_by_site(before, step, chance) for _ in range(times)]


@pytest.mark.parametrize("name", ["flaws", "gifts", "birthplace", "social-class", "trades"])
def test_every_roll_has_one_row(name):
    faces = [face for entry in table(name) for face in range(int(entry["from"]), int(entry["to"]) + 1)]
    assert faces == list(range(1, 101)) * (3 if name == "trades" else 1)


def test_the_tables_have_their_english():
    names = [entry["name"] for kind in ("flaws", "gifts") for entry in table(kind) if entry["name"]]
    names += [god.domain for god in gods().values()]
    names += [entry["trade"] for entry in table("trades") if entry["trade"] not in ("", "Pilot")]
    assert [name for name in names if english(name) == name] == ["chaos"]
    places = [entry["place"] for entry in table("birthplace")]
    assert all(english(name).isascii() for name in (*places, *gods()))


def test_height_and_mass():
    weights = Counter([*range(151, 171), *list(range(170, 180)) * 6, *range(181, 201)])
    people = [progress.character.person for progress in sampled("faith", "body", 1500)]
    assert follows([person.height for person in people], dict(sorted(weights.items())))
    assert follows([person.mass + 100 for person in people], dict(sorted(weights.items())))
    assert not follows([person.height for person in people], dict.fromkeys(sorted(weights), 1))


def test_the_key_attribute_is_the_better_of_two():
    samples = sampled("body", "attributes", 400)
    dice = [progress.character.dice_by_name() for progress in samples]
    assert fits([one["sa1"] for one in dice], lambda value: (value / 100) ** 2)
    assert not fits([one["sa1"] for one in dice], lambda value: value / 100)
    assert fits([one["sa2"] for one in dice], lambda value: value / 50)


def test_how_many_flaws_and_gifts():
    profiles = [progress.profile for progress in sampled("attributes", "fate", 4000)]
    more_than = {"flaws": (0.2, 0.2 * 0.15, 0.2 * 0.15 * 0.1), "gifts": (0.1, 0.1 * 0.05)}
    for kind, chances in more_than.items():
        counts = [len(getattr(profile, kind)) for profile in profiles]
        at_most = [0, *(1 - chance for chance in chances), *[1] * 10]
        assert fits(counts, lambda count, at_most=at_most: at_most[count + 1])


@pytest.mark.parametrize("kind", ["flaw", "gift"])
def test_which_flaw_or_gift(kind):
    before, chance, names = drafted("attributes"), Chance("tables", kind), []
    while len(names) < 1000:
        progress = rolled_by_site(before, "fate", chance, {f"fate/{kind}0:test:k100": "1"})
        names.append(row(progress, f"fate/{kind}0").result)
    weights = shares(table(f"{kind}s"), "name")
    weights.pop("roll_again", None)
    assert follows(names, weights)
    assert set(names) == set(weights)


def test_class_birthplace_and_income():
    drafts = list(sampled("fate", "origin", 2500))
    profiles = [progress.profile for progress in drafts]
    assert follows([one.social_class for one in profiles], shares(table("social-class"), "code"))
    assert follows([one.birthplace for one in profiles], shares(table("birthplace"), "place"))
    assert fits([one.income for one in profiles if one.social_class == "ŚKŚ"], lambda gold: gold / 100)
    assert all(one.character.purse == 100 * one.profile.income for one in drafts)


def test_a_knight_is_rolled_among_the_nobles():
    knight = {"profession/profession=": "rycerz", "faith/alignment=": "PD"}
    classes = [progress.profile.social_class for progress in sampled("fate", "origin", 600, knight)]
    assert follows(classes, {"NKW": 10, "ŚKW": 5, "WKW": 5, "EW": 5})


@pytest.mark.parametrize(("code", "estate"), [("ŚKN", "lower"), ("ŚKŚ", "middle"), ("ŚKW", "upper")])
def test_trades(code, estate):
    before, chance = drafted("origin", {"origin/class=": code}), Chance("tables", code)
    rows = [
        row(rolled_by_site(before, "youth", chance, {"youth/trades=": "1"}), "youth/trade0")
        for _ in range(600)
    ]
    listed = [entry for entry in table("trades") if entry["estate"] == estate and entry["trade"]]
    assert follows([one.result for one in rows if one.rolls[0].total < 97], shares(listed, "trade"))


def test_a_class_shifts_the_roll_for_a_trade_but_not_the_last_four():
    assert [trade_row("lower", roll, -10)["trade"] for roll in (3, 14)] == ["Żebrak", "Pastuch"]
    assert trade_row("upper", 96, 20)["trade"] == "Akademik"
    assert [trade_row("lower", roll, -10)["result"] for roll in (97, 98, 100)] == [
        "local",
        "roll_middle",
        "gm",
    ]


def test_a_premium_die_goes_on_after_a_ten():
    chance = Chance("premium")
    rolls = [Dice.parse("k10!").roll(chance) for _ in range(3000)]
    assert fits(rolls, lambda total: 1 - 0.1 ** (total // 10) * (1 - total % 10 / 10))
