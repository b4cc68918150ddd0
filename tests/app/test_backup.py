"""Backups, dropped files and stored records, across all the tools."""

import json
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from karczma.app.bundles import write_bundle
from karczma.app.shell.constants import MAX_FILE_BYTES
from karczma.app.tools import TOOLS, find_tool
from tests.client import Client
from tests.regular import as_restored, look_everywhere, regular
from tests.strategies import damaged

STORED = Path(__file__).parents[1] / "stored"
REGULAR, FILES = regular()
RECORDS = {key: json.loads(text) for key, text in REGULAR.storage.items()}
RESTORED = as_restored(REGULAR.storage)


def keys(reports):
    return [report["key"] for report in reports]


def test_a_backup_restores_everything_and_twice_changes_nothing(client):
    assert keys(client.drop({"backup": FILES["backup.json"]})) == ["files.merged"]
    assert client.storage == RESTORED
    assert keys(client.drop({"backup": FILES["backup.json"]})) == ["files.nothing_new"]
    assert client.storage == RESTORED


def test_a_backup_merges_with_newer_work_and_can_be_undone():
    client = Client(dict(REGULAR.storage))
    (group,) = (key.partition("/")[2] for key in client.storage if key.startswith("npc.group/"))
    client.call("npc.roster.rename", group=group, name="Renamed")
    client.call("maze.play.start", entrants=[{"hero": "thief"}, {"hero": "mage"}])
    before = dict(client.storage)
    client.drop({"backup": FILES["backup.json"]})
    assert client.storage[f"npc.group/{group}"] == before[f"npc.group/{group}"]
    assert sum(key.startswith("npc.group/") for key in client.storage) == 1
    assert client.storage["maze.game"] == REGULAR.storage["maze.game"]
    merged = dict(client.storage)
    assert keys(client.drop({"backup": FILES["backup.json"]})) == ["files.nothing_new"]
    assert client.storage == merged
    client.undo()
    assert client.storage == before


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "cp1250"])
def test_a_backup_saved_again_by_an_editor_reads_the_same(client, encoding):
    text = json.dumps(json.loads(FILES["backup.json"]), indent=2, ensure_ascii=False).replace("\n", "\r\n")
    client.drop({"backup": f"\r\n{text}\r\n\x1a".encode(encoding)})
    assert client.storage == RESTORED


def test_files_are_known_by_content_and_a_bad_one_spoils_nothing(client):
    bad = {
        "other.json": (b'{"a": 1}', "error.file.foreign"),
        "cut.json": (FILES["backup.json"][:900], "error.input.not_json"),
        "deep.json": (b"[" * 100_000, "error.input.too_deep"),
        "future.json": (b'{"format": "karczma", "version": 2}', "error.record.newer"),
        "huge.txt": (b" " * (MAX_FILE_BYTES + 1), "error.file.too_large"),
    }
    nameless = {f"file{index}": content for index, content in enumerate(FILES.values())}
    reports = client.drop({name: content for name, (content, _) in bad.items()} | nameless)
    assert keys(reports[: len(bad)]) == [key for _, key in bad.values()]
    assert [report["route"] for report in reports[len(bad) :] if not report["refused"]] == [
        *["#/npc"] * 3,
        *["#/scoundrel"] * 2,
        "#/maze",
        "#/fight",
        None,
    ]


def test_what_cannot_be_read_travels_in_a_backup_untouched(client):
    unread = {"scoundrel.game": '{"v":1,"da\ud800', "maze.game": '{"v":99,"data":1}', "poker.game": "{}"}
    backup = Client(dict(unread)).call("shell.backup.export")["text"]
    client.drop({"backup": backup})
    assert sorted(client.storage.values()) == sorted(unread.values())
    aside = client.call("shell.backup.overview")["aside"]
    assert {record["original"]: record["reason"] for record in aside} == {
        "scoundrel.game": "damaged",
        "maze.game": "newer",
        "poker.game": "newer",
    }
    assert keys(client.drop({"backup": backup})) == ["files.nothing_new"]


def test_a_set_aside_record_comes_back_where_it_can_be_read(client):
    key = "aside/newer/00000000/maze.game"
    file = {"name": "aside.json", "text": write_bundle({}, {key: REGULAR.storage["maze.game"]})}
    client.drop({file["name"]: file["text"]})
    assert client.storage == {"maze.game": REGULAR.storage["maze.game"]}


@given(st.sampled_from(sorted(RECORDS)).flatmap(lambda key: st.tuples(st.just(key), damaged(RECORDS[key]))))
def test_a_damaged_record_is_read_or_set_aside_and_every_page_still_opens(harm):
    key, text = harm[0], json.dumps(harm[1])
    client = Client({**REGULAR.storage, key: text})
    look_everywhere(client)
    client.call("shell.backup.export")
    assert key in client.storage or text in client.storage.values()
    assert client.storage.keys() >= RECORDS.keys() - {key}


@given(st.data(), st.sampled_from([name for name in FILES if name.endswith(".json")]))
def test_a_damaged_file_is_read_or_refused(data, name):
    client = Client()
    (report,) = client.drop({name: json.dumps(data.draw(damaged(json.loads(FILES[name]))))})
    assert not (report["refused"] and client.storage)
    look_everywhere(client)


def test_every_version_of_every_record_has_a_sample_that_opens_whole():
    sampled = set()
    for path in STORED.rglob("*-v[0-9]*.json"):
        client, records = Client(), json.loads(path.read_bytes())["records"]
        (report,) = client.drop({path.name: path.read_bytes()})
        # An upgrade may bring further records.
        assert (report["refused"], report["warnings"], records.keys() - client.storage.keys()) == (
            False,
            [],
            set(),
        )
        sampled |= {(key.partition("/")[0], record["v"]) for key, record in records.items()}
    kinds = [kind for tool in TOOLS for kind in find_tool(tool).kinds]
    assert sampled == {(kind.name, version + 1) for kind in kinds for version in range(kind.version)}


def test_a_record_that_was_set_aside_is_listed_by_its_name():
    client = Client({"npc.group/a1": '{"v":99,"data":{"name":"Stra\\u017c \\"A\\"","members":['})
    client.call("shell.backup.export")
    (record,) = client.call("shell.backup.overview")["aside"]
    assert (record["kind"]["key"], record["name"]) == ("npc.label.groups", 'Straż "A"')
