"""Keeps the people of one group apart, so that a table can tell who is meant."""

from collections.abc import Iterable, Sequence

from karczma.characters.character import Character
from karczma.characters.generation.traits import TRAIT_KINDS, TraitKind

# Nobody tells more people than this apart, so past it names and traits fall as they may.
MAX_TOLD_APART = 60


class Variety:
    def __init__(self, others: Iterable[Character] = ()) -> None:
        self.names: set[str] = set()
        self._seen = 0
        self._traits: set[tuple[str, int | str]] = set()
        for character in others:
            self.add(character)

    def add(self, character: Character) -> None:
        self.names.add(character.person.name)
        self._seen += 1
        if self._seen < MAX_TOLD_APART:
            self._traits.update(zip(TRAIT_KINDS, (character.look, character.manner), strict=True))

    def opening(self, openings: Sequence[str], fraction: float) -> float:
        """The fraction that picks an opening with a new first letter, or failing that a new first syllable."""
        if self._seen >= MAX_TOLD_APART:
            return fraction
        initials = {name[:1] for name in self.names}
        free = [at for at, one in enumerate(openings) if one[0] not in initials] or [
            at for at, one in enumerate(openings) if not any(name.startswith(one) for name in self.names)
        ]
        return _narrowed(fraction, free, len(openings))

    def trait(self, kind: TraitKind, options: Sequence[int], fraction: float) -> float:
        if self._seen >= MAX_TOLD_APART:
            return fraction
        free = [at for at, trait in enumerate(options) if (kind, trait) not in self._traits]
        return _narrowed(fraction, free, len(options))


def _narrowed(fraction: float, free: Sequence[int], count: int) -> float:
    return (free[int(fraction * len(free))] + 0.5) / count if free else fraction
