import json

import pytest

from karczma.app.store import Kind, Store, parse_aside_key

NOTE = Kind("test.note", lambda data: data.text(20), lambda text: text)
# The same record in a later release, which wraps the text in an object.
NOTE_V2 = Kind(
    "test.note",
    lambda data: data["text"].text(20),
    lambda text: {"text": text},
    version=2,
    migrations={1: lambda data: {"text": data.text(20)}},
)


def store_with(texts):
    store = Store()
    store.sync(texts)
    return store


def test_a_record_carries_its_version_and_an_older_one_is_migrated():
    store = Store()
    store.put(NOTE, "żółw", "a")
    _, writes = store.commit()
    assert json.loads(writes["test.note/a"]) == {"v": 1, "data": "żółw"}
    assert store_with(writes).all(NOTE_V2) == {"a": "żółw"}


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ('{"v":1,"da', "damaged"),
        ('{"v":1,"data":5}', "damaged"),
        ("[" * 99, "damaged"),
        ('{"v":2,"data":{}}', "newer"),
    ],
)
@pytest.mark.parametrize("touch", ["all", "put", "delete"])
def test_an_unreadable_record_is_set_aside_whatever_touches_it(text, reason, touch):
    store = store_with({"test.note/bad": text, "test.note/good": '{"v":1,"data":"ok"}'})
    getattr(store, touch)(NOTE, *{"all": (), "put": ("new", "bad"), "delete": ("bad",)}[touch])
    first_key, first_text = next(iter(store.commit()[1].items()))
    assert (parse_aside_key(first_key), first_text) == ((reason, "test.note/bad"), text)
    assert store.get(NOTE, "good") == "ok"


def test_another_tabs_write_replaces_the_cached_item():
    store = store_with({"test.note": '{"v":1,"data":"old"}'})
    assert store.get(NOTE) == "old"
    store.sync({"test.note": '{"v":1,"data":"new"}'})
    assert store.get(NOTE) == "new"
    assert store.commit() == ({}, {})
