"""Which of the book's groups a line of a race file, such as `Miecze`, stands for."""

from collections.abc import Mapping
from functools import cache, lru_cache

from karczma.characters.gear.catalogue import search, weapon_groups, weapons
from karczma.characters.names import english, spelling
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


def groups_meant(name: str, book: Rulebook) -> tuple[str, ...]:
    """By the name of a group, of a line such as `Miecze`, or of a weapon, in either language. Empty if it is unknown.

    >>> from karczma.characters.rulebook import LATEST
    >>> groups_meant("long sword", LATEST) == groups_meant("Miecz długi typowy", LATEST)
    True
    """
    known = {**_other_names(book), **_known(book)}
    if spelling(name) in known or not spelling(name):
        return known.get(spelling(name), ())
    found = search("weapon", name)
    # `Sztylet` is `Sztylet typowy`, though other weapons have the word in their names too.
    begun = [
        one
        for one in found
        if any(spelling(its).startswith(spelling(name)) for its in (one.name, english(one.name)))
    ]
    groups = {one.group for one in begun or found}
    return tuple(groups) if len(groups) == 1 else ()


@cache
def _other_names(book: Rulebook) -> Mapping[str, tuple[str, ...]]:
    names = (*book.json("outfits.json")["lines"], *weapon_groups(book))
    own = {
        spelling(its): (one.group,) for one in weapons(book).values() for its in (english(one.name), one.name)
    }
    return own | {spelling(english(name)): groups_of_line(name, book) for name in names}
