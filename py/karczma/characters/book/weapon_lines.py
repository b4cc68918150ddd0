"""Which of the book's groups a line of a race file, such as `Miecze`, stands for."""

from collections.abc import Mapping
from functools import cache, lru_cache

from karczma.characters.gear.catalogue import weapon_groups
from karczma.characters.names import spelling
from karczma.characters.rulebook import Rulebook


@lru_cache(maxsize=1000)
def groups_of_line(name: str, book: Rulebook) -> tuple[str, ...]:
    """An unknown name is a group of its own, which only a user's own weapon can be in."""
    return _known(book).get(spelling(name), (name,))


@cache
def _known(book: Rulebook) -> Mapping[str, tuple[str, ...]]:
    lines = {name: tuple(groups) for name, groups in book.json("outfits.json")["lines"].items()}
    lines |= {group: (group,) for group in weapon_groups(book)}
    return {spelling(name): groups for name, groups in lines.items()}
