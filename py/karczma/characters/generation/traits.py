"""A look and a manner in a few words, from `data/traits.json`."""

from collections.abc import Sequence
from functools import cache
from typing import Literal, TypeAlias

from karczma.characters.character import Trait
from karczma.characters.rulebook import Rulebook

TraitKind: TypeAlias = Literal["look", "manner"]
TRAIT_KINDS: tuple[TraitKind, ...] = ("look", "manner")


def trait_count(kind: TraitKind, book: Rulebook) -> int:
    return len(book.json("traits.json")[kind])


@cache
def suitable_traits(kind: TraitKind, race_id: str, sex: str, book: Rulebook) -> Sequence[int]:
    """No beard on an elf, and no hair on a reptilion. Of an unknown race neither is assumed."""
    by_race = book.json("traits.json")["features"]
    features = by_race.get(race_id, by_race["other"]).get(sex, ())
    phrases = enumerate(book.json("traits.json")[kind], 1)
    return [number for number, phrase in phrases if phrase.get("needs") in (None, *features)]


def trait_words(kind: TraitKind, trait: Trait, language: str, book: Rulebook) -> str:
    if isinstance(trait, str):
        return trait
    return str(book.json("traits.json")[kind][trait - 1][language]) if trait else ""
