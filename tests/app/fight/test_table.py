from functools import partial

import pytest

from karczma.app import people
from karczma.app.fight import play
from karczma.app.fight.constants import OFFERED_CONDITIONS
from karczma.characters.editing import typed_character
from karczma.characters.figures.plan import Rules
from karczma.characters.wording import Wording
from karczma.errors import Refusal
from karczma.fight import criticals
from karczma.fight.characters import fighter_of
from karczma.fight.conditions import CONDITIONS
from karczma.messages import catalogue, explain, translate
from tests.app.fight.master import HIT, Master, changed, keep_group, rolled
from tests.client import Client


def refusal_of(act, *args, **options):
    with pytest.raises(Refusal) as caught:
        act(*args, **options)
    return explain("en", caught.value)


def test_a_first_visit_stores_nothing(master):
    assert (master.fight["fighters"], master.view, master.client.storage) == ([], master.resume().view, {})


def test_a_blow_shows_its_chance_beforehand_and_its_arithmetic_after(duel):
    [aim] = duel.fight["turn"]["aims"]
    assert (aim["percent"], aim["best"], aim["prospects"]) == (
        60,
        "tn",
        [{"type": "tn", "least": 50, "most": 150}],
    )
    assert duel.ask("play.aim", target=1, behind=True, modifier="−5")["percent"] == 85
    blow = duel.strike(rolls={"hit": " 60", "damage": "00"}).fight["log"][-1]["blow"]
    assert (blow["toHit"], blow["defence"], blow["roll"]) == ([["to_hit", 80]], [["near", 20]], 60)
    assert (blow["harms"][0]["spread"], blow["harms"][0]["wounds"], duel.fighter(1)["left"]) == (50, 150, 150)


def test_the_latest_blow_is_struck_again_as_often_as_needed(duel):
    before = duel.fight
    step = duel.strike(rolls=HIT).events[0]["step"]
    assert [roll["name"] for roll in duel.ask("corrections.describe", step=step)["rolls"]] == [
        "hit",
        "damage",
    ]
    assert duel.send("corrections.strike_again", rolls={"hit": "61"}, type="tn").fighter(1)["left"] == 300
    assert (
        duel.send("corrections.strike_again", rolls={"hit": "100"}, type="tn", wounds="7").fighter(1)["left"]
        == 293
    )
    assert [duel.send("play.undo").fighter(1)["left"] for _ in range(2)] == [300, 199]
    assert duel.send("play.undo").fight == before


def test_an_earlier_blow_has_its_wounds_put_right_as_often_as_needed(duel):
    step = duel.strike(rolls=HIT).events[0]["step"]
    duel.strike(rolls=HIT)
    for wounds in (40, 120, 0):
        duel.send("corrections.set_wounds", step=step, wounds=str(wounds))
        blow = next(line["blow"] for line in duel.fight["log"] if line["step"] == step)
        assert (duel.fighter(1)["left"], 101 + blow["corrected"], duel.fighter(0)["left"]) == (
            300 - wounds,
            wounds,
            199,
        )


def test_wounds_and_healing_take_expressions_and_healing_stops_at_full(duel):
    assert duel.send("actions.change_life", who=[0, 1], amount="155-40").fighter(1)["left"] == 185
    assert (
        187 <= duel.send("actions.change_life", who=[1], amount="2k10", heal=True).fighter(1)["left"] <= 205
    )
    assert duel.send("actions.change_life", who=[0], amount="999", heal=True).events[0]["change"] == 115


def test_bad_input_is_named_and_changes_nothing(duel):
    stored = dict(duel.client.storage)
    for words, act, options in [
        ("A roll: type a whole number from 1 to 100", duel.strike, {"rolls": {"hit": "101"}}),
        ("Ala cannot be the target", duel.strike, {"target": 0}),
        ("no longer in the fight", duel.strike, {"target": 9}),
        ("Current SZ: type a whole number", duel.type_in, {"side": 0, "speed": "szybko"}),
        ("Attributes and resistances: type", duel.type_in, {"side": 0, "Odp4": "x"}),
        ("at least one type", duel.type_in, {"side": 0, "damage_tn": ""}),
        ("at most 200 fighters", duel.type_in, {"side": 0, "count": "199"}),
    ]:
        assert words in refusal_of(act, **options)
    assert "Ork has no Odp4 yet" in refusal_of(duel.send, "actions.test", who=[1], figure="Odp4")
    assert "Tick at least one" in refusal_of(duel.send, "actions.change_life", who=[], amount="1")
    assert duel.client.storage == stored


def test_the_npcs_play_up_to_the_next_player_and_one_undo_takes_it_back(master):
    before = master.type_in(0, True, life="9999", speed="40").type_in(1, count="5").begin().fight
    master.send("play.play_npcs")
    assert sum(line["what"] == "blow" for line in master.events) == 5
    assert master.fight["turn"]["card"]["id"] == 0
    master.client.reload()
    assert master.send("play.undo").fight == before


def test_npcs_alone_play_a_round_at_a_time_and_not_at_all_if_nobody_can_be_hurt(master):
    master.type_in(0, life="9999").type_in(1, life="9999").begin()
    assert master.send("play.play_npcs").fight["round"] == 2
    master.send("play.start").type_in(0, absorb_tn="150").type_in(1, absorb_tn="150").begin()
    assert master.fight["stalemate"] and "Nobody in this fight" in refusal_of(master.send, "play.play_npcs")


def test_namesakes_keep_their_numbers_when_one_leaves(master):
    master.type_in(0).type_in(1, count="4", name="Ork").send("sides.leave", who=[1]).begin()
    assert [one["name"] for one in master.send("sides.leave", who=[2]).fight["fighters"]] == [
        "Fighter",
        "Ork 2",
        "Ork 3",
    ]


def test_a_group_still_opens_after_the_largest_wounds_and_award(client):
    keep_group(client, "Guards", rolled("polork", "gwardzista", 0, 2))
    master = Master(client).add_group(0, "Guards")
    for _ in range(3):
        master.send("actions.change_life", who=[0], amount="9999999")
    master.send("ending.finish", awards={"1": "9999999"}).send("play.start", keep=[1])
    master.send("ending.finish", awards={"0": "9999999"})
    client.reload()
    dead, famous = master.resume().ask("sides.list_members", group="Guards")
    assert dead["left"] <= -dead["life"] and famous["left"] == famous["life"]


def test_a_new_fight_takes_the_chosen_along_and_can_be_undone(duel):
    running = duel.send("actions.change_life", who=[0], amount="30").fight
    duel.send("play.start", keep=[0])
    assert [(one["name"], one["left"], one["player"]) for one in duel.fight["fighters"]] == [
        ("Ala", 270, True)
    ]
    duel.client.undo()
    assert duel.resume().fight == running


def test_a_file_replaces_a_running_fight_only_when_the_user_agrees(duel):
    file = Master(Client(name="other")).send("sides.add_example").ask("play.save_file")
    for duel.client.answer, count in ((False, 2), (True, 9)):
        duel.client.drop({file["name"]: file["text"]})
        assert len(duel.resume().fight["fighters"]) == count


def test_the_hall_offers_a_fight_until_it_is_ended(duel):
    assert duel.client.call("shell.hall.summaries")["fight"]["values"] == {"round": 1, "count": 2}
    assert duel.send("ending.finish", awards={}).client.call("shell.hall.summaries") == {}


def test_a_correction_is_undone_alone_even_within_a_run_of_the_npcs(master):
    master.type_in(0, True, life="9999", speed="40").type_in(1, count="5").begin().send("play.play_npcs")
    played = master.fight
    assert master.send("corrections.strike_again", rolls={}, type="tn", wounds="777").fight != played
    assert sum("blow" in line for line in master.client.call("fight.play.whole_log")) == 5
    assert master.send("play.undo").fight == played


def test_a_miss_corrected_into_a_hit_keeps_the_damage_die_that_was_typed(duel):
    step = duel.strike(rolls={"hit": "90", "damage": "77"}).events[0]["step"]
    assert [roll["result"] for roll in duel.ask("corrections.describe", step=step)["rolls"]] == [90, 77]
    assert duel.send("corrections.strike_again", rolls={"hit": "9"}, type="tn").fighter(1)["left"] == 173


def test_another_action_asks_before_it_gives_up_a_spell(duel):
    duel.cast(0, duel.teach(0, cost=2, segments=3), fromBody=True)
    assert duel.fighter(0)["left"] == 280
    for duel.client.answer in (False, True):
        duel.send("actions.act", who=[0], name="shout")
        assert duel.client.questions == ["fight.give_up_spell"]
        assert duel.fighter(0)["casting"] is not duel.client.answer
    assert duel.events[0]["what"] == "lost_spell_and_points"


def test_sides_are_named_and_set_apart_and_one_press_arms_a_side(master):
    keep_group(master.client, "Elves", rolled("elf", "lowca", 3, 3))
    master.add_group(0, "Elves", True).type_in(1).send(
        "sides.arrange", names=["", " Zbóje ", "", ""], distance="12"
    )
    assert [one["shoots"] for one in master.send("actions.arm", side=0, ranged=True).fight["fighters"]] == [
        *[True] * 3,
        None,
    ]
    master.begin().type_in(1)
    assert (master.events[0]["values"]["side"], master.fighter(4)["gap"]) == ("Zbóje", 12)
    assert "has begun" in refusal_of(master.send, "sides.arrange", names=[""] * 4, distance="5")


def test_whoever_cannot_fit_a_blow_into_the_round_is_shown_winding_up(master):
    master.type_in(0).type_in(1, speed="27", delay="5").begin()
    assert [one["windingUp"] for one in master.fight["fighters"]] == [False, True]


def test_another_tool_starts_a_prepared_ambush(duel):
    context = duel.client.context()
    sides = [(side, [people.load(context, duel.fighter(side)["person"])], side == 0) for side in (0, 1)]
    context.entropy = "new"
    reply = play.start_fight(context, sides, name="Bród", distance=40, ambushed=0)
    fight = reply["view"]["fight"]
    assert (fight["name"], fight["round"], [one["gap"] for one in fight["fighters"]]) == ("Bród", 0, [40, 40])
    assert reply["events"][0]["values"]["needed"] == 45


def test_every_row_and_condition_has_its_words():
    rows = [row for name in ("kl", "tn", "ob", "fumble") for row in criticals.table(name)]
    keys = {f"fight.condition.{kind}" for kind in CONDITIONS}
    keys |= {f"fight.condition.{kind}.hint" for kind in OFFERED_CONDITIONS}
    keys |= {f"fight.row.{row.result}" for row in rows if row.result not in ("hit", "roll_twice")}
    keys |= {f"fight.place.{row.place}" for row in rows if row.place} | {
        f"fight.note.{row.note}" for row in rows if row.note
    }
    assert keys - catalogue("pl").keys() == set()


def test_a_typed_beast_strikes_with_four_paws_and_its_jaws_as_printed(master):
    jaws = {"2.attack": "Pysk", "2.to_hit": "70", "2.delay": "2", "2.damage_kl": "330", "3.attack": " "}
    master.type_in(0, speed="10").type_in(1, speed="60", limbs="4", **jaws).begin()
    assert master.fight["order"] == [[1, 30]] * 4 + [[1, 10]]
    card = master.fight["turn"]["card"]
    assert (card["speed"], [one["damage"] for one in card["attacks"]]) == (60, [{"tn": 100}, {"kl": 330}])
    assert "at least one type" in refusal_of(master.type_in, 0, **jaws | {"2.damage_kl": ""})


def test_damage_typed_on_a_paper_sheet_is_not_called_bare_hands():
    character = typed_character("", {"damage.tn": 150})
    assert fighter_of(character).attacks[0].name == ""
    assert Wording("en", partial(translate, "en")).weapon(character) == "Typed-in attack"


def test_most_of_the_example_strikes_in_its_first_round(master):
    assert sum(one["windingUp"] for one in master.send("sides.add_example").begin().fight["fighters"]) <= 2


def test_a_player_types_their_own_die_for_a_test_that_a_foe_s_blow_called_for(master):
    master.type_in(0, True, life="9999", speed="30", ZR="60").type_in(1).begin()
    [test] = master.strike(rolls={"hit": "1", "critical": "20"}).fight["ownRolls"]
    assert (test["who"], test["figure"], test["needed"]) == (0, "aZR", 60)
    left = master.fighter(0)["left"]
    for roll, conditions in (("61", ["prone"]), ("60", [])):
        hero = master.send("corrections.own_rolls", rolls={test["die"]: roll}).fighter(0)
        assert ([one["label"] for one in hero["conditions"]], hero["left"]) == (conditions, left)


def test_the_npcs_stop_for_a_player_s_save_and_one_against_fear_can_be_typed(master):
    master.type_in(0, True, life="9999", speed="10", Odp2="90", Odp6="50")
    choice = {"entry": "Zombie", "living": "", "profession": ""}
    master.send("bestiary.joining.add", side=1, choice=choice, level=0, count="1").type_in(
        1, count="3"
    ).begin()
    [fear] = master.fight["ownRolls"]
    for roll, conditions in (("99", ["fleeing"]), ("1", [])):
        hero = master.send("corrections.own_rolls", rolls={fear["die"]: roll}).fighter(0)
        assert [one["label"] for one in hero["conditions"]] == conditions
    master.type_in(1, count="20", to_hit="900", speed="500").send("play.pass_turn")
    while not master.send("play.play_npcs").fight["ownRolls"]:
        master.send("actions.change_life", who=[0], amount="99999", heal=True)
    assert master.fight["turn"]["automatic"]


@pytest.mark.parametrize(("round_up", "needed"), [(False, [37, 7, 37]), (True, [38, 8, 38])])
def test_a_half_or_a_tenth_rounds_as_the_persons_house_rule_says(client, round_up, needed):
    master = Master(client).type_in(0, speed="75", SF="75")
    changed(master, 0, lambda one: one._replace(build=one.build._replace(rules=Rules(round_up=round_up))))
    tests = [("SF", 2), ("SF", 10), ("ambush", 1)]
    lines = [master.send("actions.test", who=[0], figure=name, divisor=by).events[0] for name, by in tests]
    assert [line["values"]["needed"] for line in lines] == needed
