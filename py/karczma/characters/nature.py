"""What a monster has and no other character does."""

from typing import Annotated, NamedTuple, TypeAlias

from karczma.characters.gear.items import Count, Name, Weapon
from karczma.shapes import Between, Checked, Limit, OneOf

MAX_ATTACKS = 6
HARMED_BY = ("any", "half_unless_silver", "silver", "magic", "strong_magic", "artifact")

_Taken: TypeAlias = Annotated[int, Between(0, 200)]


def _by_level(pairs: tuple[tuple[int, int], ...]) -> tuple[tuple[int, int], ...]:
    return tuple(sorted(dict(pairs).items()))


class NaturalAttack(NamedTuple):
    # It is a proficiency of its own: the weapon's group is its name.
    weapon: Weapon
    bonus: int = 0
    limbs: Annotated[int, Between(1, 10)] = 1
    # Its defence adds to that of the others so marked.
    together: bool = False
    poison: bool = False


class Nature(NamedTuple):
    # The bundled entries whose pictures it has. The creature is empty for a template over a playable race.
    creature: Name = ""
    template: Name = ""
    attacks: Annotated[tuple[NaturalAttack, ...], Limit(MAX_ATTACKS)] = ()
    # The percentage of piercing and of cutting wounds that it takes.
    takes: tuple[_Taken, _Taken] = (100, 100)
    unliving: bool = False
    harmed_by: Annotated[str, OneOf(HARMED_BY)] = "any"
    antimagic: Annotated[int, Between(0, 100)] = 0
    # A weapon of the catalogue that it had in life, and can still take up.
    spare_weapon: Name = ""
    # The PD that the book prints for it, each with its level.
    worth: Annotated[tuple[tuple[Count, Count], ...], Limit(10), Checked(_by_level)] = ()
    # How it was rolled, so that it can be rolled again at another level.
    recipe: Annotated[str, Limit(400)] = ""
