"""The tiles: plain, trick (a trap or a bonus) and the chest. A trick says what it does; the turn does it."""

from abc import ABC, abstractmethod
from dataclasses import dataclass, replace
from typing import ClassVar, NamedTuple, Self

from karczma.maze.settings import Settings

# Ids let the page follow a tile as it moves. One is reused only long after its tile was destroyed.
TILE_IDS = 128


class TrickEffect(NamedTuple):
    """What happens to the figure that enters."""

    damage: int = 0
    takes_next_walk: bool = False
    teleports: bool = False
    heals: bool = False
    steps: int = 0
    energy: int = 0


@dataclass(frozen=True)
class Tile:
    kind: ClassVar[str]

    id: int
    sides: int

    def seen(self) -> "Tile":
        """The tile as the players know it."""
        return self

    def with_sides(self, sides: int) -> Self:
        return replace(self, sides=sides)


class Plain(Tile):
    kind = "plain"


class FaceDown(Plain):
    """Stands in, in a preview, for the tile that a shift would bring."""

    kind = "unknown"


class Chest(Tile):
    kind = "chest"


class Trick(Tile, ABC):
    """Works once, and leaves a plain tile."""

    @staticmethod
    @abstractmethod
    def effect(settings: Settings) -> TrickEffect: ...


@dataclass(frozen=True)
class Trap(Trick):
    revealed: bool = False

    def seen(self) -> Tile:
        return self if self.revealed else Plain(self.id, self.sides)


class Spikes(Trap):
    kind = "spikes"

    @staticmethod
    def effect(settings: Settings) -> TrickEffect:
        return TrickEffect(damage=settings.spikes_damage)


class Pit(Trap):
    kind = "pit"

    @staticmethod
    def effect(settings: Settings) -> TrickEffect:
        return TrickEffect(takes_next_walk=True)


class Portal(Trap):
    kind = "portal"

    @staticmethod
    def effect(settings: Settings) -> TrickEffect:
        return TrickEffect(teleports=True)


class Bonus(Trick):
    """Always in plain sight."""


class Potion(Bonus):
    kind = "potion"

    @staticmethod
    def effect(settings: Settings) -> TrickEffect:
        return TrickEffect(heals=True)


class Boots(Bonus):
    kind = "boots"

    @staticmethod
    def effect(settings: Settings) -> TrickEffect:
        return TrickEffect(steps=settings.boots_steps)


class Crystal(Bonus):
    kind = "crystal"

    @staticmethod
    def effect(settings: Settings) -> TrickEffect:
        return TrickEffect(energy=settings.crystal_energy)


# Saves hold an index into this, and a seed draws from it: a change needs a new version of the save.
TRICKS: tuple[type[Trick], ...] = (Spikes, Pit, Portal, Potion, Boots, Crystal)
