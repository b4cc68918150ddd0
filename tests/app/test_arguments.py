"""An operation's annotations check its arguments, and become the page's types."""

from typing import Annotated, Generic, Literal, NamedTuple, NotRequired, TypedDict, TypeVar

import pytest

from karczma.app.arguments import arguments_reader
from karczma.app.context import Job
from karczma.errors import Refusal
from karczma.shapes import Between, Limit, Shape
from karczma.sitebuild.page_types import Declarations
from karczma.untrusted import Untrusted

Item = TypeVar("Item")


class Seat(TypedDict):
    hero: Literal["mage", "thief"]
    name: NotRequired[Annotated[str, Limit(5)]]
    bot: NotRequired[str | None]


class Cell(NamedTuple):
    row: int
    column: int


class Reply(TypedDict, Generic[Item]):
    view: Item | None
    cells: tuple[Cell, ...]


def start(
    context,
    seats: Annotated[list[Seat], Limit(2)],
    chests: Annotated[int, Between(1, 3)] = 1,
    form: Annotated[Untrusted, Shape(dict[str, bool])] | None = None,
) -> Job[Reply[Seat]]: ...


def read(**args):
    return arguments_reader(start)(Untrusted(args))


def test_arguments_are_read_as_declared():
    seats = [{"hero": "mage", "name": None, "bot": None, "other": 1}, {"hero": "thief", "name": "Ala"}]
    assert read(seats=seats) == {"seats": [{"hero": "mage", "bot": None}, {"hero": "thief", "name": "Ala"}]}
    assert read(seats=[], chests=3, form={"a": 1})["form"].raw == {"a": 1}


@pytest.mark.parametrize(
    ("args", "code", "field"),
    [
        ({}, "input.invalid", "seats"),
        ({"seats": [{"hero": "bard"}]}, "input.invalid", "seats[0].hero"),
        ({"seats": [{"hero": "mage", "name": "Alojzy"}]}, "input.too_long", "seats[0].name"),
        ({"seats": [{"hero": "mage", "bot": "x" * 1001}]}, "input.too_long", "seats[0].bot"),
        ({"seats": [{"hero": "mage"}] * 3}, "input.too_many", "seats"),
        ({"seats": [], "chests": 4}, "input.out_of_range", "chests"),
        ({"seats": [], "chests": True}, "input.invalid", "chests"),
    ],
)
def test_a_wrong_argument_is_refused_by_name(args, code, field):
    with pytest.raises(Refusal) as refused:
        read(**args)
    assert (refused.value.code, refused.value.values["field"]) == (code, field)


def test_the_page_gets_the_same_shapes():
    declarations = Declarations()
    declarations.add_operation("game.start", start)
    lines = [line.strip().replace("Py.tests.", "") for line in declarations.text().splitlines()]
    assert 'type Seat = { "hero": ("mage" | "thief"); "name"?: string; "bot"?: (string | null) };' in lines
    assert 'type Reply<Item> = { "view": (Item | null); "cells": [row: number, column: number][] };' in lines
    arguments = '{ "seats": Seat[]; "chests"?: number; "form"?: (Record<string, boolean> | null) }'
    assert f'"game.start": {{ args: {arguments}; result: Reply<Seat> }};' in lines


def test_an_untyped_result_is_refused():
    def vague(context) -> dict[str, object]: ...

    with pytest.raises(TypeError, match="vague has no type"):
        Declarations().add_operation("vague", vague)
