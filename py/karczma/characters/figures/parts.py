"""A figure is the sum of its parts, and each part says where it comes from."""

from collections.abc import Iterable
from typing import NamedTuple

from karczma.characters.cells import Die


class Part(NamedTuple):
    # Its words are the message `npc.part.<source>`.
    source: str
    # The race, profession, item or attribute that it comes from.
    owner: str
    value: int
    die: Die | None = None
    # For a term, how many times it counts; for a share, the divisor; for a weapon's figure, m in quarters.
    times: int = 1
    # The constant of a term, the figure that is shared or multiplied, or the minimum.
    basis: int = 0


def total(parts: Iterable[Part]) -> int:
    return sum([part.value for part in parts])


def share(value: int, divisor: int, round_up: bool) -> int:
    return -(-value // divisor) if round_up else value // divisor


def overwritten(parts: list[Part], value: int | None) -> list[Part]:
    """With the difference that makes them add up to a figure typed in, if there is one."""
    return parts if value is None else [*parts, Part("overwritten", "", value - total(parts), basis=value)]
