"""What is typed into the party's forms. A refusal names its field, so that the page can show it there."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Annotated, TypeAlias

from karczma.errors import Refusal
from karczma.shapes import Limit
from karczma.typed_numbers import whole_number

Typed: TypeAlias = Annotated[str, Limit(60)]


@contextmanager
def in_field(name: str) -> Iterator[None]:
    try:
        yield
    except Refusal as refusal:
        refusal.values.setdefault("input", name)
        raise


def number_in(name: str, text: str, low: int, high: int) -> int:
    number = whole_number(text, low, high)
    if number is None:
        raise Refusal("party.number", input=name, low=low, high=high)
    return number


def title_in(name: str, text: str) -> str:
    if not text.split():
        raise Refusal("party.blank", input=name)
    return " ".join(text.split())
