"""Characters that were stored or sent as links show the same for ever. The samples never change."""

import json
from pathlib import Path

import pytest

from karczma.app.npc import records
from tests.characters.people import rolled
from tests.client import Client
from tests.stored import reading

FOLDER = Path(__file__).with_name("npc")
LINKS = {case["kind"]: case for case in map(json.loads, (FOLDER / "links.jsonl").read_bytes().splitlines())}


@pytest.mark.parametrize("kind", LINKS)
def test_a_link_shows_its_characters(kind):
    stated = LINKS[kind]["characters"]
    assert reading.linked_characters(LINKS[kind]["link"])[: len(stated)] == stated


def test_a_group_of_version_2_opens_whole():
    client, complaints = reading.restored((FOLDER / "records-v2.json").read_bytes())
    assert (complaints, reading.set_aside(client)) == ([], [])
    assert reading.only_group(client) == LINKS["version 2, whole characters"]["characters"]


def test_ten_thousand_people_in_groups_of_eight_would_fit_the_roster(client):
    people, store = rolled("any", ("any", range(16)), sex="any", copies=1000), client.app.store
    for at in range(0, len(people), 8):
        eight = [one._replace(id=f"{at:012}.{place}") for place, one in enumerate(people[at : at + 8])]
        store.put(
            records.GROUP, records.Group(f"Straż nocna {at}", created=client.now).joined(eight), f"{at:012}"
        )
    assert all(text.isascii() for text in store.texts.values())
    assert 1_000_000 < 10 * records.roster_size(store) <= records.ROSTER_BUDGET


def test_a_link_of_version_3_brings_what_its_backup_does():
    client, _ = reading.restored((FOLDER / "people-v3.json").read_bytes())
    link = (FOLDER / "link-v3.txt").read_text().strip()
    followed = Client().call("npc.links.follow", link=link)["view"]["shown"]["members"]
    assert followed == [{**one, "secret": ""} for one in client.call("npc.generate.show")["shown"]["members"]]
    assert client.call("npc.links.follow", link=link)["changes"] == []
