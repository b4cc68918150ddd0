"""A name, a height and a weight for a character of a bundled race."""

from collections.abc import Sequence
from functools import cache
from math import sqrt
from typing import cast

from karczma.characters import bundled
from karczma.characters.character import Person
from karczma.characters.rulebook import LATEST, Rulebook

# The share of a race that is below its usual range; as many are above it.
UNUSUAL = 0.15


@cache
def _syllables(book: Rulebook) -> dict[str, dict[str, list[str]]]:
    sets = book.json("names.json")
    return {race: {part: cast(str, text).split() for part, text in own.items()} for race, own in sets.items()}


def name_openings(race_id: str, book: Rulebook = LATEST) -> Sequence[str]:
    return _syllables(book)[race_id]["start"]


def invent_name(race_id: str, sex: str, fractions: Sequence[float], book: Rulebook = LATEST) -> str:
    """Three fractions choose the opening, the middle (half of the names have none) and the ending."""
    syllables = _syllables(book)[race_id]
    middles = syllables["middle"] + [""] * len(syllables["middle"])
    parts = zip((syllables["start"], middles, syllables[sex]), fractions, strict=True)
    return "".join([options[int(fraction * len(options))] for options, fraction in parts])


def measure(limits: Sequence[int], fraction: float) -> int:
    """The size that this fraction of the race is below."""
    least, low, high, most = limits
    if fraction < UNUSUAL:
        return round(least + (low - least) * sqrt(fraction / UNUSUAL))
    if fraction > 1 - UNUSUAL:
        return round(most - (most - high) * sqrt((1 - fraction) / UNUSUAL))
    return round(low + (high - low) * (fraction - UNUSUAL) / (1 - 2 * UNUSUAL))


def describe_person(
    race_id: str, sex: str, name: str, stature: float, girth: float, book: Rulebook = LATEST
) -> Person:
    """The tall tend to be heavy: weight follows stature more than it does girth."""
    height = measure(bundled.size_range(race_id, sex, "height", book), stature)
    mass = measure(bundled.size_range(race_id, sex, "mass", book), 0.6 * stature + 0.4 * girth)
    return Person(name, sex, height, mass)
