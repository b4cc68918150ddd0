"""Groups: their names, their ways in, and their room."""

import json

import pytest

from karczma.app.npc import records, sharing
from karczma.app.npc.output import MAX_OUTPUT
from karczma.app.people import put
from karczma.app.shell.constants import MAX_FILE_BYTES
from karczma.cli import main
from karczma.errors import Refusal
from karczma.fight.conditions import condition
from tests.app.npc.table import ELF, GUARDS, first_member, keep_guards, roll, show
from tests.client import Client

ANYONE = {"race": "any", "sex": "any", "profession0": "any", "level0": "1", "upto0": "10"}


def names(client):
    return [group["name"] for group in show(client)["groups"]]


def test_the_newest_groups_have_tabs_and_all_are_listed_as_people_sort_them(client):
    guards = [f"Straż {number}" for number in range(1, 11)]
    oldest = keep_guards(client, "Łowcy")["group"]
    for minute, name in enumerate(guards):
        client.now = f"2027-01-01T10:{minute:02}:00"
        keep_guards(client, name)
    assert (names(client), show(client)["groupCount"]) == (guards[2:], 11)
    assert [group["name"] for group in client.call("npc.roster.listing")["groups"]] == ["Łowcy", *guards]
    show(client, group=oldest)
    assert names(client) == ["Łowcy", *guards[2:]]


def test_a_name_in_use_is_refused_for_a_new_group_and_a_renamed_one(client):
    keep_guards(client)
    with pytest.raises(Refusal, match="group_name_taken"):
        keep_guards(client, " STRAŻ ")
    group = keep_guards(client, "Zbóje")["group"]
    with pytest.raises(Refusal, match="group_name_taken"):
        client.call("npc.roster.rename", group=group, name="Straż")
    client.call("npc.roster.rename", group=group, name="ZBÓJE")
    assert names(client) == ["Straż", "ZBÓJE"]


@pytest.mark.parametrize("way", ["link", "file"])
def test_a_group_opened_again_after_a_change_is_the_same_group(client, way):
    who = keep_guards(client)
    link = client.call("npc.links.make", group=who["group"])
    file = client.call("npc.sharing.export", group=who["group"], format="json")
    client.call("npc.members.wound", **who, amount="10", heal=False)
    wounded = show(client)
    client.call("npc.links.follow", link=link) if way == "link" else client.drop({"straz.json": file})
    assert show(client) == wounded


def test_the_command_lines_json_becomes_a_group_once(client, capsys):
    main(["npc", "--race", "any", "--profession", "lowca", "--levels", "0,2,4", "--format", "json"])
    text = capsys.readouterr().out
    reports = [client.drop({"Łowcy.json": text})[0] for _ in range(2)]
    assert [report["key"] for report in reports] == ["npc.imported", "files.nothing_new"]
    party = show(client)["shown"]
    assert party["name"] == "Łowcy"
    assert [(one["name"], one["melee"]["toHit"], one["defence"]["near"]) for one in party["members"]] == [
        (one["name"], one["combat"]["to_hit"], one["combat"]["defence"]["near"]) for one in json.loads(text)
    ]


def test_the_roster_has_room_for_ten_thousand_in_groups_of_eight(client):
    for number in range(10):
        roll(client, **ANYONE, profession1="any", level1="5", copies="8")
        client.call("npc.roster.save", name=f"Straż miejska {number}")
    assert records.roster_size(client.app.store) / 80 * 10_000 < records.ROSTER_BUDGET


def test_the_largest_output_would_drop_back(client, monkeypatch):
    roll(client, **ANYONE, copies="500")
    text, other = client.call("npc.sharing.export", format="json"), Client(name="other")
    other.drop({"crowd.json": text})
    assert len(text.encode()) / 500 * 22_500 < MAX_FILE_BYTES
    assert records.roster_size(other.app.store) / 500 * MAX_OUTPUT < records.ROSTER_BUDGET
    monkeypatch.setattr(sharing, "MAX_FILE_BYTES", len(text.encode()) - 1)
    shortened = client.call("npc.sharing.export", format="json")
    assert json.loads(shortened) == {
        key: part for key, part in json.loads(text).items() if key != "characters"
    }


def test_an_overflowing_backup_keeps_the_users_own_races(client, monkeypatch):
    for name in ("a", "b", "c"):
        keep_guards(client, name)
    client.drop({"elf.txt": ELF})
    monkeypatch.setattr(records, "ROSTER_BUDGET", records.roster_size(client.app.store) - 1)
    other = Client(name="other")
    (report,) = other.drop({"backup.json": client.call("shell.backup.export")["text"]})
    assert report["warnings"][-1]["key"] == "error.npc.roster_full"
    assert len(names(other)) == 2
    assert [one["label"] for one in show(other)["options"]["race"] if one["section"] == "own"] == ["Elf"]


def test_listing_groups_unpacks_only_the_one_on_show(client, monkeypatch):
    for name in ("a", "b", "c"):
        keep_guards(client, name)
    client.call("npc.generate.clear")
    unpacked, unpack = [], records.unpack_characters
    monkeypatch.setattr(
        records, "unpack_characters", lambda *args: unpacked.extend(found := unpack(*args)) or found
    )
    client.reload()
    assert (names(client), len(unpacked)) == (["a", "b", "c"], int(GUARDS["copies"]))


def test_a_damaged_group_is_set_aside_when_it_is_opened(client):
    key = f"npc.group/{keep_guards(client)['group']}"
    record = json.loads(client.storage[key])
    record["data"]["characters"] = 7
    client.storage[key] = json.dumps(record, separators=(",", ":"))
    assert (names(client), show(client)["shown"]["id"]) == ([], "")
    assert any(stored.startswith("aside/") for stored in client.storage)


def test_a_duplicate_is_someone_else(client):
    who = keep_guards(client)
    client.call("npc.members.write", **who, field="name", text="Strażnik")
    for _ in range(2):
        client.call("npc.members.duplicate", **who)
    client.call("npc.members.wound", group=who["group"], member=1, amount="5", heal=False)
    three = client.members(who["group"])[:3]
    assert [(one.person.name, one.wounds) for one in three] == [
        ("Strażnik", 0),
        ("Strażnik 3", 5),
        ("Strażnik 2", 0),
    ]
    assert three[0].figures() == three[1].figures()


def test_someone_wounded_on_another_page_can_be_healed(client):
    roll(client, **{**GUARDS, "copies": "30"})
    assert client.call("npc.members.wound", member=29, amount="5", heal=False)["shown"]["hasWounded"]
    assert not client.call("npc.roster.heal_all", group="")["shown"]["hasWounded"]


def test_an_effect_that_has_outlasted_a_fight_is_on_the_card_and_can_be_ended_there(client):
    (before,) = roll(client, race="elf", profession0="lowca")["members"]
    sprained = client.members()[0]._replace(effects=condition("sprained"))
    client.run(lambda context: put(context, sprained))
    ((source, label, _),), to_hit = first_member(client)["effects"], first_member(client)["melee"]["toHit"]
    assert to_hit == before["melee"]["toHit"] // 2
    assert client.call("npc.members.lift", member=0, source=source, label=label)["shown"]["members"] == [
        before
    ]
