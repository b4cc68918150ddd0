"""Numbers as they are typed at the table."""

from collections.abc import Mapping
from typing import Annotated, TypeAlias

from karczma.errors import Refusal
from karczma.shapes import Limit

MAX_TYPED = 99_999

Typed: TypeAlias = Annotated[str, Limit(200)]
# By the names of the rolls. A blank one is rolled for the user.
TypedRolls: TypeAlias = dict[str, str]


def number(text: str, field: str, low: int = 0, high: int = MAX_TYPED) -> int:
    """`field` names the message `fight.field.<field>`."""
    plain = "".join(text.split()).replace("−", "-").replace("–", "-").removeprefix("+")
    digits = plain.removeprefix("-")
    if not (digits.isascii() and digits.isdigit() and len(digits) < 12 and low <= int(plain) <= high):
        raise Refusal("fight.number", field=field, low=low, high=high)
    return int(plain)


def optional_number(text: str, field: str, low: int = 0, high: int = MAX_TYPED) -> int | None:
    return number(text, field, low, high) if text.strip() else None


def rolls_of(typed: Mapping[str, str]) -> dict[str, int]:
    """Two tens that both show 0 are a hundred."""
    return {
        name: 100 if text.strip() == "00" else number(text, "roll", 1, 100)
        for name, text in typed.items()
        if text.strip()
    }
