import json

import pytest

from karczma.app import people
from karczma.errors import Refusal
from tests.app.company import gather, hero
from tests.client import Client


@pytest.fixture
def table():
    """The game master, a player who has been sent Nodek, and his id."""
    master, player = Client(name="master"), Client(name="player")
    (nodek,) = gather(master, hero("Nodek", "zlodziej", 0, purse=500, experience=0))
    master.call("npc.members.write", member=nodek, field="secret", text="zdrajca")
    assert pass_on(master, player, nodek) == {"person": nodek, "isNew": True, "changes": []}
    return master, player, nodek


def pass_on(sender, receiver, person):
    return receiver.call(
        "sheet.sending.follow", link=sender.call("sheet.sending.send", person=person)["link"]
    )


def shown(client, person=""):
    return client.call("sheet.pages.show", person=person)["sheet"]


def wound(client, person, amount):
    client.call("party.members.change_life", person=person, amount=str(amount), healing=False)


@pytest.mark.parametrize("way", ["link", "file"])
def test_a_sheet_is_the_players_own_and_never_the_game_masters(table, way):
    master, player, nodek = table
    if way == "link":
        assert pass_on(player, master, nodek) == {"person": nodek, "isNew": False, "changes": []}
    else:
        (report,) = master.drop(
            {"nodek.json": player.call("sheet.sending.send", person=nodek)["file"]["text"]}
        )
        assert (report["key"], report["route"]) == ("files.nothing_new", f"#/sheet/{nodek}")
    assert (shown(player)["isOwn"], shown(master, nodek)["isOwn"], shown(master)) == (True, False, None)
    assert ["sheet" in one.call("shell.hall.summaries") for one in (player, master)] == [True, False]


def test_the_game_masters_notes_are_in_no_link_file_or_sheet(table):
    master, player, nodek = table
    file = master.call("sheet.sending.send", person=nodek)["file"]
    assert "zdrajca" not in json.dumps([player.storage, file, shown(master, nodek)])
    wound(player, nodek, 1)
    pass_on(player, master, nodek)
    assert people.load(master.context(), nodek).secret == "zdrajca"


def test_changes_on_both_sides_count_once_and_unsent_ones_are_marked(table):
    master, player, nodek = table
    stale = master.call("sheet.sending.send", person=nodek)["link"]
    assert not shown(player)["hasNews"]
    wound(master, nodek, 3)
    pass_on(master, player, nodek)
    assert not shown(player)["hasNews"]
    wound(player, nodek, 5)
    player.call("sheet.pages.write_note", person=nodek, text="<b>lina</b>")
    wound(master, nodek, 7)
    assert pass_on(master, player, nodek)["changes"] and shown(player)["hasNews"]
    assert pass_on(player, master, nodek)["changes"] and not shown(player)["hasNews"]
    assert player.call("sheet.sending.follow", link=stale)["changes"] == []
    ours, theirs = shown(master, nodek), shown(player)
    assert ours["paper"] == theirs["paper"] and ours["vitals"]["full_life"] - ours["vitals"]["life"] == 15
    assert ours["paper"]["member"]["note"] == "<b>lina</b>"


def test_a_file_does_what_a_link_does(table):
    master, player, nodek = table
    wound(master, nodek, 4)
    file, stranger = master.call("sheet.sending.send", person=nodek)["file"], Client()
    for client in (player, player, stranger):
        assert not client.drop({file["name"]: file["text"]})[0]["refused"]
        assert (shown(client)["vitals"], shown(client)["hasNews"]) == (shown(master, nodek)["vitals"], False)
    wound(player, nodek, 1)
    player.drop({file["name"]: file["text"]})
    assert shown(player)["hasNews"]


def test_a_cut_link_changes_nothing(table):
    master, player, nodek = table
    stored = dict(player.storage)
    with pytest.raises(Refusal, match=r"link\.damaged"):
        player.call("sheet.sending.follow", link=master.call("sheet.sending.send", person=nodek)["link"][:-9])
    assert player.storage == stored


def test_a_removed_sheet_takes_its_person_along_and_can_be_brought_back(table):
    _, player, nodek = table
    before = shown(player)
    player.call("sheet.pages.forget", person=nodek)
    assert player.storage == {}
    player.undo()
    assert shown(player) == before


def test_a_blow_follows_the_fights_rules(table):
    """KG 79: 1 to 5 always hits and 96 up never does. KG 80: the damage die adds from -50 to 50."""
    _, player, nodek = table
    weapon = shown(player)["combat"]["attacks"][0]

    def strike(hit, defence=""):
        return player.call(
            "sheet.blows.strike", person=nodek, attack=0, hit=hit, damage="50", defence=defence
        )

    reach = weapon["toHit"] - 20
    assert [strike("20", str(reach + more))["outcome"] for more in (0, 1)] == ["hit", "miss"]
    assert strike("20")["reaches"] == reach
    assert [strike(die, guard)["outcome"] for die, guard in (("5", "900"), ("96", "-900"), ("00", ""))] == [
        "hit",
        "miss",
        "fumble",
    ]
    assert all(0 <= weapon["damage"][kind] - amount <= 2 for kind, amount in strike("20")["damage"])
    assert strike("20")["damage"] and strike("20", "900")["damage"] == []
