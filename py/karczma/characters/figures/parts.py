"""A figure is the sum of its parts, and each part says where it comes from."""

from collections.abc import Iterable
from typing import NamedTuple

from karczma.characters.cells import Die
from karczma.characters.effects import Effect, changes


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
    # Of an effect, its source.
    origin: str = ""


def total(parts: Iterable[Part]) -> int:
    return sum([part.value for part in parts])


def share(value: int, divisor: int, round_up: bool) -> int:
    return -(-value // divisor) if round_up else value // divisor


def overwritten(parts: list[Part], value: int | None) -> list[Part]:
    """With the difference that makes them add up to a figure typed in, if there is one."""
    return parts if value is None else [*parts, Part("overwritten", "", value - total(parts), basis=value)]


def affected(
    parts: list[Part], effects: Iterable[Effect], *targets: str, least: int | None = 0
) -> list[Part]:
    """With what each effect changes, and what then lifts the figure back to `least`."""
    before = total(parts)
    parts = parts + [
        Part("effect", effect.label, change, origin=effect.source)
        for effect, change in changes(before, effects, *targets)
    ]
    lift = 0 if least is None else min(least, before) - total(parts)
    return [*parts, Part("least", "", lift, basis=least or 0)] if lift > 0 else parts
