"""A class's annotations are its reader and its writer."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Annotated, Literal, NamedTuple

import pytest
from hypothesis import given
from hypothesis import strategies as st

from karczma.errors import Refusal
from karczma.shapes import Between, Checked, Coded, Limit, OneOf, Tagged, read, write
from karczma.untrusted import Untrusted, dump_json, parse_json


class LongRest(NamedTuple):
    hours: Annotated[int, Between(1, 24)] | None = 8


class Strike(NamedTuple):
    at: tuple[int, Literal["head", "arm"]]


def even(number):
    if number % 2:
        raise ValueError
    return number


Move = Annotated[LongRest | Strike, Tagged("do", {Strike: "hit"})]


class Hero(NamedTuple):
    name: Annotated[str, Limit(5, at_least=1)]
    moves: Annotated[tuple[Move, ...], Limit(3)] = ()
    figures: Mapping[Annotated[str, OneOf(("SF", "ZR"))], int] = {}
    skills: frozenset[str] = frozenset()
    asleep: bool = False
    boots: Annotated[int, Checked(even)] = 2
    colour: Annotated[int, Coded(lambda data: len(data.text(9)), lambda count: "#" * count)] = 0


HERO = Hero("Żbik", (LongRest(), LongRest(None), Strike((2, "arm"))), {"SF": 9}, frozenset("ba"), True, 4, 3)
WRITTEN = {
    "name": "Żbik",
    "moves": [{"do": "long_rest"}, {"do": "long_rest", "hours": None}, {"do": "hit", "at": [2, "arm"]}],
    "figures": {"SF": 9},
    "skills": ["a", "b"],
    "asleep": True,
    "boots": 4,
    "colour": "###",
}


def test_what_is_written_is_read_back():
    assert write(Hero, HERO) == WRITTEN
    assert read(Hero, parse_json(dump_json(WRITTEN))) == HERO


def test_a_dataclass_is_a_record_too():
    @dataclass(frozen=True)
    class Torch:
        name: str
        hours: Annotated[int, Between(0, 6)] = 6

    torches, written = [Torch("new"), Torch("stub", 1)], [{"name": "new"}, {"name": "stub", "hours": 1}]
    assert (write(list[Torch], torches), read(list[Torch], Untrusted(written))) == (written, torches)


def test_defaults_are_left_out_and_unknown_fields_ignored():
    assert write(Hero, Hero("Ala")) == {"name": "Ala"}
    assert read(Hero, Untrusted({"name": "A\nla", "moves": None, "later": 1})) == Hero("A\nla")


@pytest.mark.parametrize(
    ("damage", "code", "field"),
    [
        ({"name": ""}, "invalid", "name"),
        ({"name": "\ud800"}, "invalid", "name"),
        ({"name": "Alojzy"}, "too_long", "name"),
        ({"moves": [{"do": "strike"}]}, "invalid", "moves[0].do"),
        ({"moves": [{"do": "hit", "at": [1]}]}, "invalid", "moves[0].at"),
        ({"moves": [{"do": "hit", "at": [1, "leg"]}]}, "invalid", "moves[0].at[1]"),
        ({"moves": [{"do": "long_rest", "hours": 25}]}, "out_of_range", "moves[0].hours"),
        ({"moves": [{"do": "long_rest"}] * 4}, "too_many", "moves"),
        ({"figures": {"XX": 1}}, "invalid", "figures.XX"),
        ({"figures": {"\ud800": 1}}, "invalid", "figures"),
        ({"figures": {"SF": True}}, "invalid", "figures.SF"),
        ({"asleep": 1}, "invalid", "asleep"),
        ({"boots": 3}, "invalid", "boots"),
        ({"colour": 3}, "invalid", "colour"),
    ],
)
def test_damage_is_refused_by_its_path(damage, code, field):
    with pytest.raises(Refusal) as refused:
        read(Hero, Untrusted(WRITTEN | damage, "hero"))
    assert (refused.value.code, refused.value.values["field"]) == (f"input.{code}", f"hero.{field}")


ANY_JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.sampled_from(["hit", "arm", "long_rest"]),
    lambda inner: st.lists(inner) | st.dictionaries(st.sampled_from(["do", "at", "hours", "SF"]), inner),
    max_leaves=6,
)


@given(st.sampled_from(Hero._fields), ANY_JSON)
def test_anything_is_refused_or_survives_writing(name, raw):
    try:
        hero = read(Hero, Untrusted(WRITTEN | {name: raw}))
    except Refusal:
        return
    assert read(Hero, Untrusted(write(Hero, hero))) == hero


def test_a_union_of_records_needs_a_tag():
    with pytest.raises(TypeError, match="Tagged"):
        write(LongRest | Strike, LongRest())
