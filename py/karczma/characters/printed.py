"""A stat block as it is printed: finished attacks, which no rule works out again.

Its other figures are typed over the character's own.
"""

from typing import Annotated, NamedTuple, TypeAlias

from karczma.characters.gear.items import Count, Positive
from karczma.shapes import Limit, OneOf

_Word: TypeAlias = Annotated[str, Limit(200)]
_ByType: TypeAlias = Annotated[tuple[tuple[Annotated[str, OneOf(("kl", "tn", "ob"))], int], ...], Limit(3)]


class PrintedAttack(NamedTuple):
    name: _Word = ""
    to_hit: int = 0
    damage: _ByType = ()
    delay: Positive = 1
    attacks: Positive = 1
    per_rounds: Positive = 1
    limbs: Positive = 1
    ranged: bool = False
    # Natural attacks all strike in each round. Of weapons, only the one in hand does.
    natural: bool = False
    # The weapon's own damage, before skill and strength, which says how far the damage roll moves it.
    own_damage: _ByType = ()
    proficiency: int = 0
    ready_delay: Count = 0
    halves_shield: bool = False
    critical_times: Positive = 1
    range: Count = 0


class Printed(NamedTuple):
    # With any of these, they stand in place of bare hands, and only the figures that were typed are known.
    attacks: Annotated[tuple[PrintedAttack, ...], Limit(20)] = ()
    # TR, damage, delay and number typed over the attacks that the character has, by their names.
    corrected: Annotated[tuple[PrintedAttack, ...], Limit(20)] = ()
    level: Count = 0
    # The parts of the defence that armour and a shield give. With no figure for armour, all of it is armour's.
    armour_defence: int | None = None
    shield_defence: int = 0
    # The percentage of wounds of a type that is taken after armour.
    takes: _ByType = ()
    unliving: bool = False
    # For its picture: a race, and any professions.
    looks: Annotated[tuple[_Word, ...], Limit(11)] = ()
