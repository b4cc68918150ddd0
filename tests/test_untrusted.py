import json
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from karczma.errors import Refusal
from karczma.untrusted import MAX_DEPTH, Untrusted, parse_json
from tests.strategies import json_values


def refusal(action):
    with pytest.raises(Refusal) as caught:
        action()
    return caught.value.code, caught.value.values


def test_a_refusal_names_the_field_and_its_limit():
    data = parse_json('{"a": {"levels": [1, 101], "name": "long"}}')["a"]
    assert refusal(lambda: data["levels"].items(2)[1].integer(0, 100)) == (
        "input.out_of_range",
        {"field": "a.levels[1]", "low": 0, "high": 100},
    )
    assert refusal(lambda: data["levels"].items(1)) == ("input.too_many", {"field": "a.levels", "limit": 1})
    assert refusal(lambda: data["name"].text(3)) == ("input.too_long", {"field": "a.name", "limit": 3})
    assert refusal(lambda: data["absent"].flag()) == ("input.invalid", {"field": "a.absent"})


@pytest.mark.parametrize("text", ["true", "1.0", '"1"', "NaN", "null"])
def test_only_a_whole_number_is_an_integer(text):
    assert refusal(lambda: parse_json(text).integer(0, 9))[0] == "input.invalid"


def test_half_a_surrogate_pair_is_no_text():
    assert refusal(lambda: parse_json('"\\ud800"').text(9))[0] == "input.invalid"
    assert parse_json('"\\ud83c\\udfb2"').text(9) == "🎲"


@pytest.mark.parametrize("text", ["[" * 1_000_000, '{"a":' * 5000, '["\\\\",' * 100])
def test_deep_nesting_is_refused_before_it_is_parsed(text):
    assert refusal(lambda: parse_json(text)) == ("input.too_deep", {"limit": MAX_DEPTH})


def test_brackets_within_strings_are_not_nesting():
    value = ['\\"' + "[" * 100, "]]]"]
    assert parse_json(json.dumps(value)).raw == value


@pytest.mark.parametrize("text", ["", "{", "]" * 50 + "[" * 70, "9" * 100_000])
def test_what_is_not_json_is_refused(text):
    assert refusal(lambda: parse_json(text))[0] == "input.not_json"


@given(json_values, st.sampled_from(["flag", "integer", "text", "items", "fields"]))
def test_a_check_gives_its_own_type_or_refuses(value, check):
    arguments, kind = {
        "flag": ((), bool),
        "integer": ((0, 9), int),
        "text": ((9,), str),
        "items": ((9,), list),
        "fields": ((9,), dict),
    }[check]
    with suppress(Refusal):
        assert type(getattr(Untrusted(value), check)(*arguments)) is kind
