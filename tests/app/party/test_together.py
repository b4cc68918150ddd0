"""Awards, payments, rest and the calendar."""

import pytest

from karczma.characters.effects import Effect
from karczma.characters.things.goods import all_goods
from karczma.party.calendar import HOUR
from tests.app.party.table import AN_INN_NIGHT


def test_an_award_is_shared_to_the_last_coin_and_says_whose_level_is_due(table):
    table.change(0, experience=189)
    done = table.for_all("together.award", split="shared", experience="41", money="1 zł 2 sr", reason="Most")
    assert table.each("purse") == [2026, 2026, 2025, 2025]
    assert table.each("experience") == [200, 160, 160, 160]
    assert done["said"] == "The award is given. A level is due: Nodek."
    assert [one["level_due"] for one in table.view["members"]] == [True, False, False, False]
    assert table.journal() == ["Award: everyone · Most · 41 PD · 1 gold 2 silver"]


def test_an_undo_takes_back_its_own_award_and_its_own_line(table):
    table.for_all("together.award", split="each", money="1")
    first = table.undo_token
    table.for_all("together.award", who=table.ids[:1], split="each", money="15 sr")
    table.call("store.undo", token=first)
    assert table.each("purse") == [2015, 2000, 2000, 2000]
    assert table.journal() == ["Award: Nodek · 15 silver"]


def test_what_is_mistyped_is_refused_beside_its_field(table):
    assert table.refusal("together.award", split="each", experience="dużo")[1]["input"] == "experience"
    assert table.refusal("together.award", split="each", experience="5", money="x") == (
        "money",
        {"input": "money"},
    )
    assert table.refusal("together.award", split="each")[0] == "nothing_to_award"
    assert table.refusal("together.pay", who=[], split="each", money="1")[0] == "nobody_picked"


def test_the_others_make_up_for_a_short_purse_but_only_in_a_shared_bill(table):
    table.change(1, purse=10)
    code, values = table.refusal("together.pay", split="each", money="1")
    assert (code, values["name"], values["purse"]) == ("too_poor", "Ila", "10 silver")
    assert table.refusal("together.pay", split="shared", money="61")[0] == "all_too_poor"
    table.for_all("together.pay", split="shared", money="1")
    assert table.each("purse") == [1970, 0, 1970, 1970]


def test_a_night_at_an_inn_is_paid_heals_and_ends_in_the_morning(table):  # KG 32, 105, 109
    table.change(0, wounds=30)
    table.ask("market.set_prices", percent="200%")
    plan = table.for_all("days.plan_rest", stay=AN_INN_NIGHT)
    outcome = table.for_all("days.rest", stay=AN_INN_NIGHT)
    assert (table.each("purse"), table.person(0).wounds) == ([1950] * 4, 17)
    assert (plan["price"], plan["until_healed"], plan["sleepers"][0]["after"]) == (
        "2 gold",
        3,
        table.person(0).life,
    )
    assert outcome["said"] == f"It is {plan['wakes']}." == "It is 2 Dagin-ran, year 1, 7:00."
    assert outcome["lines"][0].startswith("Nodek: ŻYW")
    assert table.journal() == ["A night’s rest: everyone · 2 gold"]


def test_a_stay_beyond_all_the_purses_is_refused(table):
    assert table.refusal("days.rest", stay=AN_INN_NIGHT | {"nights": "81"})[0] == "all_too_poor"


def test_a_camp_eats_rations_and_names_who_has_none(table):
    table.change(0, pack=((all_goods()["Podróżna porcja jedzenia"].piece, 3),))
    outcome = table.for_all(
        "days.rest", who=table.ids[:2], stay=AN_INN_NIGHT | {"nights": "2", "shelter": "camp"}
    )
    assert table.person(0).pack[0][1] == 1
    assert (outcome["lines"], table.each("purse")) == (["Out of rations: Ila."], [2000] * 4)


def test_time_ends_effects_for_everyone_and_heals_nobody(table):
    table.change(3, wounds=5, effects=(Effect("SF", 10, "spell", "Siła", rounds=2 * HOUR),))
    assert table.ask("days.pass_time", party=table.party, amount="119", unit="minutes")["lines"] == []
    assert table.view["members"][3]["effects"][0]["left"] == "6 rounds"
    assert table.for_all("days.rest", who=table.ids[:1], stay=AN_INN_NIGHT)["lines"][0].startswith(
        "Mira: ended"
    )
    assert (table.person(3).effects, table.person(3).wounds) == ((), 5)


def test_undoing_a_rest_turns_the_clock_back_by_that_rest_alone(table):
    table.for_all("days.rest", stay=AN_INN_NIGHT)
    rest = table.undo_token
    table.ask("days.pass_time", party=table.party, amount="2", unit="hours")
    table.call("store.undo", token=rest)
    assert (table.view["date"], table.each("purse"), table.journal()) == ([1, 1, 1, 10, 0], [2000] * 4, [])


def test_only_a_date_of_the_calendar_can_be_set(table):
    date = {"year": "1203", "month": "10", "day": "6", "hour": "20"}
    assert table.refusal("days.set_date", **date) == ("number", {"input": "day", "low": 1, "high": 5})
    table.for_all("days.set_date", **date | {"year": "1204"})
    assert table.view["date_words"] == "6 Kart-ran, year 1204"


@pytest.mark.parametrize("amount", ["0", "-5", "10000"])
def test_a_typed_wound_has_the_same_bounds_as_on_a_card(table, amount):
    refusal = table.refusal("members.change_life", person=table.ids[0], amount=amount, healing=False)
    assert refusal == ("npc.blow", {"high": 9999, "input": "amount"})
