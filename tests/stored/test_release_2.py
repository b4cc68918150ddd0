"""What release 2 stored and shared shows the same names and figures for ever. Never change this file."""

import json
from pathlib import Path

import pytest

from tests.stored import reading

FOLDER = Path(__file__).with_name("release-2")
BACKUP = (FOLDER / "release-2-backup.json").read_bytes()
EXPECTED = json.loads((FOLDER / "release-2-expected.json").read_bytes())


def test_the_backup_opens_whole():
    client, complaints = reading.restored(BACKUP)
    client.language = "pl"
    assert complaints == []
    assert reading.groups(client) == EXPECTED["groups"]
    assert reading.fight(client) == EXPECTED["fight"]
    assert reading.groups(client) == EXPECTED["groups"], "opening the fight changes nobody"
    assert reading.maze_players(client) == EXPECTED["maze"]["names"]
    assert reading.named_rolls(client) == [EXPECTED["named_roll"]]
    assert EXPECTED["own_creature"] in reading.creatures(client)
    assert reading.set_aside(client) == []


@pytest.mark.parametrize("case", EXPECTED["links"], ids=lambda case: case["names"][-1])
def test_a_link_shows_its_characters(case):
    stated = {one["name"]: one for group in EXPECTED["groups"].values() for one in group}
    assert reading.linked_characters(case["link"]) == [
        {"name": name, "numbers": stated[name]["attributes"] + stated[name]["resistances"]}
        for name in case["names"]
    ]


def test_the_maze_link_seats_its_players():
    assert reading.linked_maze_players(EXPECTED["maze"]["link"]) == EXPECTED["maze"]["names"]
