"""The clue to hidden traps: two of the tiles beside each bear an omen, so a trap always touches two omens."""

from collections import Counter
from collections.abc import Iterable, Mapping
from itertools import combinations

from karczma.maze.board.grid import neighbours
from karczma.maze.board.tiles import TRICKS, Trap


def omens_of(hidden: Mapping[int, Trap]) -> frozenset[int]:
    found: set[int] = set()
    for cell, trap in hidden.items():
        pairs = list(combinations(neighbours(cell), 2))
        # The choice travels with the trap, and its kind keeps it secret.
        found.update(pairs[(trap.id + TRICKS.index(type(trap))) % len(pairs)])
    return frozenset(found)


def between_omens(omens: Iterable[int]) -> set[int]:
    """The cells that touch two or more."""
    touched = Counter(cell for omen in omens for cell in neighbours(omen))
    return {cell for cell, count in touched.items() if count > 1}
