"""Nothing in the output is replaced without a word."""

import pytest

from tests.app.npc.table import FIRST, GUARDS, first_member, people, roll, show
from tests.client import Client

CROWD = {"race": "elf", "profession0": "", "copies": "1001"}


def annotate(client, text="Kuleje.", **who):
    client.call("npc.members.write", **{**FIRST, **who}, field="note", text=text)


def test_replacing_edited_characters_is_reported_and_can_be_undone(client):
    roll(client, **GUARDS)
    annotate(client)
    made = client.call("npc.generate.roll", action="roll")
    assert (client.questions, made["replacedEdited"], made["view"]["shown"]["displaced"]) == ([], 1, 0)
    client.undo()
    assert (first_member(client)["note"], show(client)["shown"]["displaced"]) == ("Kuleje.", 0)
    client.call("npc.roster.save", name="Straż")
    assert client.call("npc.generate.roll", action="roll")["replacedEdited"] == 0


@pytest.mark.parametrize("op", [("roll", {"action": "roll"}), ("roll_preset", {"name": "patrol"})], ids=str)
def test_a_second_tab_asks_before_replacing_notes_and_can_add_instead(client, op):
    roll(client, **GUARDS)
    annotate(client)
    other = Client(client.storage, name="other")
    other.answer = False
    other.call(f"npc.generate.{op[0]}", **op[1])
    assert other.questions == ["npc.replace_edited"]
    party = show(client)["shown"]
    assert (party["members"][0]["note"], party["displaced"], party["total"] > 6) == ("Kuleje.", 0, True)


def test_the_first_tab_is_told_and_can_bring_its_characters_back(client):
    roll(client, **GUARDS)
    annotate(client)
    ours = people(show(client)["shown"])
    other = Client(client.storage, name="other")
    theirs = people(roll(other, copies="2"))
    assert show(client)["shown"]["displaced"] == 6
    party = client.call("npc.generate.settle_displaced", bring_back=True)["shown"]
    assert (people(party), party["displaced"]) == (theirs + ours, 0)
    roll(other)
    assert show(client)["shown"]["displaced"] == 8
    party = client.call("npc.generate.settle_displaced", bring_back=False)["shown"]
    assert (party["total"], party["displaced"]) == (2, 0)


def test_a_restored_output_is_shown_in_place_of_one_too_large_to_store(client):
    guards = people(roll(client, **GUARDS))
    backup = client.call("shell.backup.export")["text"]
    roll(client, **CROWD)
    client.drop({"backup.json": backup})
    restoring = client.undo_token
    assert people(show(client)["shown"]) == guards
    client.call("store.undo", token=restoring)
    assert show(client)["shown"]["total"] == 1001
    client.drop({"backup.json": backup})
    assert people(roll(client, mode="add", copies="1"))[:6] == guards


def test_a_backup_asks_before_it_replaces_the_people_on_the_table(client):
    roll(client, **GUARDS)
    backup = client.call("shell.backup.export")["text"]
    roll(client, **GUARDS)
    annotate(client)
    client.answer = False
    client.drop({"backup.json": backup})
    assert (client.questions, first_member(client)["note"]) == (["npc.output_import"], "Kuleje.")


def test_a_change_past_the_stored_head_can_be_undone(client):
    roll(client, **CROWD)
    annotate(client, member=1000)
    assert client.call("npc.generate.show", page=99)["shown"]["members"][-1]["note"] == "Kuleje."
    client.undo()
    party = show(client)["shown"]
    assert (party["total"], party["members"][-1]["note"]) == (1001, "")
