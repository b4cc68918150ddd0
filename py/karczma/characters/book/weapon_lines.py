"""Which of the book's groups a line of a race file, such as `Miecze`, stands for."""

from collections.abc import Mapping
from functools import cache, lru_cache

from karczma.characters.editions import read_json
from karczma.characters.gear.catalogue import weapon_groups
from karczma.characters.names import spelling


@lru_cache(maxsize=1000)
def groups_of_line(name: str, edition: int) -> tuple[str, ...]:
    """An unknown name is a group of its own, which only a user's own weapon can be in."""
    return _known(edition).get(spelling(name), (name,))


@cache
def _known(edition: int) -> Mapping[str, tuple[str, ...]]:
    lines = {name: tuple(groups) for name, groups in read_json("outfits.json", edition)["lines"].items()}
    lines |= {group: (group,) for group in weapon_groups(edition)}
    return {spelling(name): groups for name, groups in lines.items()}
