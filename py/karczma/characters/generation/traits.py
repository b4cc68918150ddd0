"""A look and a manner in a few words, from `data/traits.json`."""

from collections.abc import Sequence
from functools import cache
from typing import Any, Literal, TypeAlias

from karczma.characters.character import Trait
from karczma.characters.rulebook import Rulebook

TraitKind: TypeAlias = Literal["look", "manner"]
TRAIT_KINDS: tuple[TraitKind, ...] = ("look", "manner")


@cache
def _lists(book: Rulebook) -> Any:
    return book.json("traits.json")


def trait_count(kind: TraitKind, book: Rulebook) -> int:
    return len(_lists(book)[kind])


@cache
def suitable_traits(kind: TraitKind, race_id: str, sex: str, book: Rulebook) -> Sequence[int]:
    """No beard on an elf, and no hair on a reptilion. Of an unknown race neither is assumed."""
    by_race = _lists(book)["features"]
    features = by_race.get(race_id, by_race["other"]).get(sex, ())
    phrases = enumerate(_lists(book)[kind], 1)
    return [number for number, phrase in phrases if phrase.get("needs") in (None, *features)]


def trait_words(kind: TraitKind, trait: Trait, language: str, book: Rulebook) -> str:
    if isinstance(trait, str):
        return trait
    return str(_lists(book)[kind][trait - 1][language]) if trait else ""
