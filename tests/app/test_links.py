import zlib

import pytest
from hypothesis import given
from hypothesis import strategies as st

from karczma.app.links import MAX_LINK_LENGTH, bytes_to_link, json_to_link, link_to_bytes, link_to_json
from karczma.errors import Refusal

VALUE = {"name": "Żmija", "dice": list(range(40))}


@given(st.binary(max_size=300))
def test_bytes_come_back(data):
    assert link_to_bytes(bytes_to_link(data)) == data


@given(st.integers(0, len(json_to_link(VALUE)) - 1), st.text(max_size=2))
def test_a_mistyped_link_is_refused_or_reads_the_same(at, typo):
    link = json_to_link(VALUE)
    try:
        assert link_to_json(link[:at] + typo + link[at + 1 :]).raw == VALUE
    except Refusal as refusal:
        assert refusal.code == "link.damaged"


@pytest.mark.parametrize(
    ("link", "code"),
    [
        (json_to_link(VALUE)[:-6], "link.damaged"),
        ("A" * (MAX_LINK_LENGTH + 1), "link.too_long"),
        (bytes_to_link(zlib.compress(b" " * 10_000_000, 9)), "link.damaged"),
        (bytes_to_link(zlib.compress(b"[" * 100_000)), "input.too_deep"),
    ],
    ids=["cut short", "too long", "unpacks to too much", "too deep"],
)
def test_a_bad_link_is_refused(link, code):
    with pytest.raises(Refusal) as caught:
        link_to_json(link)
    assert caught.value.code == code
