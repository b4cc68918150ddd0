"""What keeps wounds off a creature, besides its armour (KG 98; KMG 146, 169-171, 248)."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import Literal, NamedTuple, TypeAlias

HarmedBy: TypeAlias = Literal["any", "half_unless_silver", "silver", "magic", "strong_magic", "artifact"]
Grade: TypeAlias = Literal["plain", "silvered", "silver", "magic", "strong_magic", "artifact"]

GRADES: tuple[Grade, ...] = ("plain", "silvered", "silver", "magic", "strong_magic", "artifact")
# The percentage of its wounds that each grade gives. Silver plate gives half of what silver does (KMG 97).
SHARES: Mapping[HarmedBy, tuple[int, ...]] = {
    "any": (100, 100, 100, 100, 100, 100),
    "half_unless_silver": (50, 50, 100, 100, 100, 100),
    "silver": (0, 50, 100, 100, 100, 100),
    "magic": (0, 0, 0, 100, 100, 100),
    "strong_magic": (0, 0, 0, 0, 100, 100),
    "artifact": (0, 0, 0, 0, 0, 100),
}
# Breath and gas, fire and cold, polymorphy: what a suit of armour helps against.
COVERED_RESISTANCES = (7, 8, 10)


class Edge(NamedTuple):
    """What an attack is made of."""

    grade: Grade = "plain"
    # The weapon's. 0 for claws, fists and whatever else has none: no hide is too hard for those.
    durability: int = 0


class Wards(NamedTuple):
    # The percentage of wounds of a type that is taken after armour, where it is not 100.
    takes: Mapping[str, int] = MappingProxyType({})
    harmed_by: HarmedBy = "any"
    # A weapon of less durability does it no harm, unless strongly magical.
    hardness: int = 0
    # The numbers of the resistances whose dangers do not touch it at all.
    immune: frozenset[int] = frozenset()
    antimagic: int = 0
    # Taken off the wounds of whatever a resistance saves against.
    barrier: int = 0
    # Armour made to measure divides the wounds of COVERED_RESISTANCES.
    cover: int = 1
    # Wounds healed at the end of each round; in agony too, if it `rises`.
    regeneration: int = 0
    rises: bool = False
    # It has a second try at a save against fear.
    brave: bool = False

    def share_taken(self, edge: Edge, kind: str) -> int:
        """The percentage of a blow's wounds, after armour.

        >>> Wards({"kl": 50}, "silver").share_taken(Edge("silvered"), "kl")
        25
        """
        grade = GRADES.index(edge.grade)
        if 0 < edge.durability < self.hardness and grade < GRADES.index("strong_magic"):
            return 0
        return self.takes.get(kind, 100) * SHARES[self.harmed_by][grade] // 100

    def spare(self, figure: str) -> bool:
        """Whether it is a resistance that they need never test."""
        return figure.startswith("Odp") and int(figure[3:]) in self.immune

    def wounds_from(self, resistance: int, wounds: int) -> int:
        """What is left of a spell's or a breath's wounds. `resistance` is the number that saves against it."""
        if resistance in self.immune:
            return 0
        return max(0, wounds // (self.cover if resistance in COVERED_RESISTANCES else 1) - self.barrier)
