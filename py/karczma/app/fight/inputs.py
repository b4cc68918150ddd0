"""Numbers as they are typed at the table."""

from collections.abc import Mapping
from typing import Annotated, TypeAlias

from karczma.errors import Refusal
from karczma.fight.fighters import MAX_NAME
from karczma.shapes import Limit
from karczma.typed_numbers import whole_number

MAX_TYPED = 99_999

Typed: TypeAlias = Annotated[str, Limit(200)]
# By the names of the rolls. A blank one is rolled for the user.
TypedRolls: TypeAlias = dict[str, str]


def number(text: str, field: str, low: int = 0, high: int = MAX_TYPED) -> int:
    """`field` names the message `fight.field.<field>`."""
    if (value := whole_number(text, low, high)) is None:
        raise Refusal("fight.number", field=field, low=low, high=high)
    return value


def optional_number(text: str, field: str, low: int = 0, high: int = MAX_TYPED) -> int | None:
    return number(text, field, low, high) if text.strip() else None


def percentile(text: str) -> int:
    """A real k100. Two dice that both show 0 are a hundred."""
    return 100 if text.strip() == "00" else number(text, "roll", 1, 100)


def rolls_of(typed: Mapping[str, str]) -> dict[str, int]:
    return {name: percentile(text) for name, text in typed.items() if text.strip()}


def one_line(text: str) -> str:
    return " ".join(text.split())[:MAX_NAME]
