"""A fight that release 2 stored as moves shows for ever what it showed then. The samples never change."""

import json
from pathlib import Path

import pytest

from tests.app.fight.master import Master
from tests.client import Client

FOLDER = Path(__file__).with_name("fight")
CASES = [json.loads(line) for line in (FOLDER / "release-2.jsonl").read_bytes().splitlines()]
TYPED_OVER = json.loads((FOLDER / "release-2-typed-over.json").read_bytes())


def shown(master):
    """As much of the page as both releases have."""

    def line(one):
        blow = one.get("blow")
        if not blow:
            return [one["what"], one["who"], one.get("change"), *map(one["values"].get, ("roll", "needed"))]
        harms = [[harm["victim"], harm["spread"], harm["wounds"]] for harm in blow["harms"]]
        return [
            *map(blow.get, ("attacker", "targetName", "moment", "toHit", "defence", "roll", "corrected")),
            harms,
        ]

    fight = master.fight
    return {
        "round": fight["round"],
        "order": fight["order"],
        "fighters": [
            [*map(one.get, ("name", "side", "player", "left", "life", "earned"))] for one in fight["fighters"]
        ],
        "log": [line(one) for one in master.client.call("fight.play.whole_log")],
    }


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["seed"])
def test_it_is_converted_once_to_what_it_showed_and_can_still_be_undone(case):
    master = Master(Client(dict(case["storage"])))
    assert shown(master) == case["shown"]
    stored = dict(master.client.storage)
    assert json.loads(stored["fight.game"])["v"] == 2
    master.client.reload()
    assert (shown(master.resume()), master.client.storage) == (case["shown"], stored)
    assert shown(master.send("play.undo"))["fighters"] == case["undone"]


def test_a_saved_one_opens_alike_and_twice_changes_nothing(client):
    client.drop({"fight.json": (FOLDER / "game-v1.json").read_bytes()})
    stored = dict(client.storage)
    client.drop({"fight.json": (FOLDER / "game-v1.json").read_bytes()})
    assert client.storage == stored
    fight = Master(client).fight
    lives = [[one["name"], one["left"]] for one in fight["fighters"]]
    assert [fight["round"], fight["order"], lives] == json.loads((FOLDER / "expected.txt").read_bytes())


def test_the_hall_offers_one_without_replaying_it():
    clients = [Client(dict(case["storage"])) for case in CASES]
    assert ["fight" in client.call("shell.hall.summaries") for client in clients] == [True, False, True, True]
    assert [client.storage["fight.game"] for client in clients] == [
        case["storage"]["fight.game"] for case in CASES
    ]


def test_a_fight_of_version_2_opens_with_its_log_and_can_be_undone(client):
    client.drop({"fight.json": (FOLDER / "game-v2.json").read_bytes()})
    master = Master(client)
    assert [line["what"] for line in master.fight["log"]] == ["round", "blow", "condition", "condition"]
    assert [master.fighter(1)["left"], master.send("play.undo").fighter(1)["left"]] == [92, 42]


def typed_over(moment):
    """A guard with 900 PD was made "Sierżant" with 777 ŻYW, wounded by 400, and given 500 PD at the end."""
    return Master(Client(dict(TYPED_OVER[moment])))


def lives(master):
    return [[one["name"], one["left"], one["life"]] for one in master.fight["fighters"]]


def opened(master, file):
    master.client.drop({"file.json": json.dumps(TYPED_OVER[file])})
    return master.resume()


@pytest.mark.parametrize("moment", ["running", "ended"])
def test_a_name_and_figures_typed_over_a_member_show_in_that_fight_alone(moment):
    master, own = typed_over(moment), typed_over("before").stored("Guards")[0]
    assert lives(master) == TYPED_OVER["shown"] == lives(Master(Client(master.client.storage)))
    master.send("play.start")
    assert [(one.person.name, one.effects) for one in master.stored("Guards").values()] == [
        (own.person.name, ()),
        ("Urzak", ()),
    ]


def test_what_was_typed_over_a_member_outlasts_undoing_the_end_and_goes_with_its_own_step():
    master, own = typed_over("ended").send("play.undo"), typed_over("before").stored("Guards")[0]
    assert lives(master.begin()) == TYPED_OVER["shown"]
    assert [len(one["conditions"]) for one in master.fight["fighters"]] == [1, 1, 1]
    for _ in range(4):
        master.send("play.undo")
    assert lives(master)[0] == [own.person.name, own.life, own.life]


def test_a_member_s_new_name_takes_the_place_of_the_one_typed_for_the_fight():
    master = typed_over("running")
    master.client.call("npc.members.write", member=master.fighter(0)["person"], field="name", text="Borg")
    assert master.resume().fighter(0)["name"] == "Borg"


@pytest.mark.parametrize(
    ("device", "files"),
    [
        ("ended", []),
        ("ended", ["file"]),
        ("before", ["file"]),
        ("before", ["file", "file"]),
        ("before", ["backup"]),
    ],
)
def test_undoing_the_end_takes_back_only_experience_that_was_given_there(device, files):
    master = typed_over(device)
    for place, file in enumerate(files):
        # The user says truly whether a lone file's PD are here, and agrees to all else.
        master.client.answer = (device, file, place) != ("before", "file", 0)
        opened(master, file)
    assert master.send("play.undo").stored("Guards")[0].experience == 900
    assert master.send("ending.finish", awards={"0": "500"}).stored("Guards")[0].experience == 1400


@pytest.mark.parametrize(("device", "has_them"), [("ended", True), ("before", False)])
def test_a_lone_file_opened_after_another_fight_asks_whether_its_experience_was_given(device, has_them):
    master = typed_over(device)
    master.client.answer = has_them
    for _ in range(2):
        master.send("play.start")
        opened(master, "file")
        assert master.stored("Guards")[0].experience == 1400
        master.send("play.undo")
        assert master.send("ending.finish", awards={"0": "500"}).stored("Guards")[0].experience == 1400
