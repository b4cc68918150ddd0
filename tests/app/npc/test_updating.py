"""Aktualizuj keeps the people, and changes what the form has changed."""

import pytest

from karczma.errors import Refusal
from tests.app.npc.players import typed
from tests.app.npc.table import FIRST, GUARDS, first_member, keep_guards, people, roll, show
from tests.client import Client

RANGER = {"race": "czlowiek", "profession0": "lowca", "level0": "2", "rules": "simple"}


def test_the_same_person_a_level_higher(client):
    roll(client, **RANGER)
    client.call("npc.members.write", **FIRST, field="name", text="Bor")
    client.call("npc.members.write", **FIRST, field="note", text="Kuleje.")
    client.call("npc.members.set_weapon", **FIRST, weapon=5, name="Halabardy")
    client.call("npc.members.reroll", **FIRST, attribute=1)
    client.call("npc.members.lock", **FIRST, attribute=1, locked=True)
    before = first_member(client)
    client.reload()
    (after,) = roll(client, "update", level0="3")["members"]
    assert client.questions == []
    assert (after["name"], after["note"], after["calling"]) == ("Bor", "Kuleje.", "Human, Ranger 3")
    assert (after["weapons"][5]["name"], after["locked"]) == ("Halabardy", [1])
    # A level of Łowca adds 4 to SF.
    assert after["attributes"][1] == before["attributes"][1] + 4
    assert [after[key] for key in ("look", "manner", "gear")] == [
        before[key] for key in ("look", "manner", "gear")
    ]


def test_an_undone_character_does_not_come_back(client):
    first = people(roll(client, race="any", profession0="lowca"))
    assert people(roll(client)) != first
    client.undo()
    assert people(roll(client, "update")) == first
    # Nor by way of the kept dice, with nobody on the table.
    roll(client)
    client.undo()
    client.call("npc.generate.clear")
    assert roll(client, "update")["members"][0]["attributes"] == first[0]["attributes"]


def test_each_of_several_is_updated_on_their_own_dice(client):
    before = roll(client, **{**GUARDS, "level0": "0", "upto0": "", "copies": "4"})
    assert people(roll(client, "update")) == people(before)
    names = [member["name"] for member in before["members"]]
    more = roll(client, "update", level0="5", copies="6")["members"]
    assert [member["name"] for member in more[:4]] == names
    assert all(member["calling"].endswith(" 5") for member in more)
    assert len({tuple(member["attributes"]) for member in more}) == 6


def test_a_series_is_one_persons_career(client):
    person = roll(client, **{**RANGER, "level0": "0"})["members"][0]
    show(client, mode="series", start0="0", step0="2", stop0="4")
    career = roll(client, "update")["members"]
    assert [member["name"] for member in career] == [person["name"]] * 3
    assert [member["attributes"][1] - person["attributes"][1] for member in career] == [0, 8, 16]
    assert [member["name"] for member in roll(client, "update", mode="single")["members"]] == [person["name"]]
    assert client.questions == []


def test_one_who_was_set_and_then_named_stays_themselves(client):
    roll(client, **RANGER)
    (before,) = roll(client, "weighted", weight="80")["members"]
    client.call("npc.members.write", **FIRST, field="name", text="Bor")
    (after,) = roll(client, "update", level0="3")["members"]
    assert (after["name"], after["attributes"][1]) == ("Bor", before["attributes"][1] + 4)


def test_the_users_own_item_outlasts_a_change_of_race(client):
    roll(client, **RANGER)
    client.call("npc.gear.equip_own", **FIRST, slot="weapon", fields={"name": "Żądło", "kl": "77"})
    (after,) = roll(client, "update", race="elf")["members"]
    assert (after["race"], after["gear"]["weapon"]) == ("elf", "Żądło")


def test_a_players_character_is_left_as_it_is(client):
    player = typed(client, name="Nodek", profession0="wojownik", level0="7")
    link = client.call("npc.links.make", member=player["member"])
    with pytest.raises(Refusal, match="nobody_to_update"):
        roll(client, "update", **RANGER)
    other = Client(name="other")
    roll(other, **RANGER)
    other.call("npc.links.follow", link=link)
    callings = {member["calling"] for member in roll(other, "update", level0="1")["members"]}
    assert callings == {"Warrior 7", "Human, Ranger 1"}


@pytest.mark.parametrize(("answer", "left"), [(True, 9), (False, 1)])
def test_it_asks_before_it_loses_anyone(client, answer, left):
    before = roll(client, **{**GUARDS, "copies": "9"})["members"]
    client.answer = answer
    after = roll(client, "update", copies="1")["members"]
    assert client.questions == ["npc.update_all"]
    assert [one["name"] for one in after] == [one["name"] for one in before[-left:]]


def test_with_a_group_on_show_it_works_on_that_group(client):
    group = keep_guards(client, copies="9")["group"]
    before = client.members(group)
    client.call("npc.members.wound", group=group, member=3, amount="10", heal=False)
    roll(client, "roll")
    hidden = client.members()
    shown = roll(client, "update", group=group, copies="1", level0="8", upto0="")
    assert (client.questions, shown["id"], client.members()) == (["npc.update_group"], group, hidden)
    after = client.members(group)
    assert [(one.id, one.person, one.build.level) for one in after] == [
        (one.id, one.person, 8) for one in before
    ]
    assert after[3].wounds == 10
    client.undo()
    assert [one.figures() for one in client.members(group)] == [one.figures() for one in before]


def test_those_saved_to_a_group_stay_as_they_were_when_the_output_is_updated(client):
    group = keep_guards(client)["group"]
    saved = client.members(group)
    roll(client, "update", group="", level0="8", upto0="")
    assert (client.members(group), {one.build.level for one in client.members()}) == (saved, {8})


def test_two_who_are_just_alike_are_still_two(client):
    roll(client, "weighted", **RANGER, copies="2")
    for member in (0, 1):
        client.call("npc.members.write", member=member, field="note", text="Z bramy.")
    assert [one["note"] for one in roll(client, "update", level0="3")["members"]] == ["Z bramy."] * 2
