"""How near to death someone is, in a fight and out of one."""

from typing import Literal, TypeAlias

Health: TypeAlias = Literal["standing", "agony", "mortal", "dead"]


def health_at(left: int, life: int, unliving: bool) -> Health:
    """`left` is current ŻYW, and `life` the full one. The unliving know no agony."""
    if left > 0:
        return "standing"
    if left <= -life or unliving:
        return "dead"
    return "mortal" if 2 * left < -life else "agony"
