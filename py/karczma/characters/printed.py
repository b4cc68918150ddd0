"""A stat block as it is printed: finished attacks, which no rule works out again.

Its other figures are typed over the character's own.
"""

from typing import Annotated, NamedTuple

from karczma.characters.gear.items import Damage, Name, Positive
from karczma.shapes import Limit


class PrintedAttack(NamedTuple):
    name: Name = ""
    to_hit: int = 0
    damage: Damage = ()
    delay: Positive = 1
    attacks: Positive = 1
    per_rounds: Positive = 1
    limbs: Positive = 1
    ranged: bool = False
    # Natural attacks all strike in each round. Of weapons, only the one in hand does.
    natural: bool = False


class Printed(NamedTuple):
    attacks: Annotated[tuple[PrintedAttack, ...], Limit(20)] = ()
