"""The tiles: plain, trick (a trap or a bonus) and the chest. Each knows what entering it does."""

from abc import ABC, abstractmethod
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, ClassVar, Self

if TYPE_CHECKING:
    from karczma.maze.turn import Turn

# Ids let the page follow a tile as it moves. One is reused only long after its tile was destroyed.
TILE_IDS = 128


@dataclass(frozen=True)
class Tile(ABC):
    kind: ClassVar[str]

    id: int
    sides: int

    @abstractmethod
    def enter(self, turn: "Turn") -> None:
        """The player on turn has come here of their own will."""

    def seen(self) -> "Tile":
        """The tile as the players know it."""
        return self

    def with_sides(self, sides: int) -> Self:
        return replace(self, sides=sides)


class Plain(Tile):
    kind = "plain"

    def enter(self, turn: "Turn") -> None:
        pass


class FaceDown(Plain):
    """Stands in, in a preview, for the tile that a shift would bring."""

    kind = "unknown"


class Chest(Tile):
    kind = "chest"

    def enter(self, turn: "Turn") -> None:
        turn.take_chest()


class Trick(Tile):
    """Works once, and leaves a plain tile."""

    @abstractmethod
    def affect(self, turn: "Turn") -> None: ...

    def spend(self, turn: "Turn", event: str) -> None:
        cell = turn.player.cell
        turn.position.tiles[cell] = Plain(self.id, self.sides)
        turn.report(event, seat=turn.seat, cell=cell, tile=self.id, kind=self.kind)


@dataclass(frozen=True)
class Trap(Trick):
    revealed: bool = False

    def enter(self, turn: "Turn") -> None:
        turn.player.hero.meet_trap(turn, self)

    def seen(self) -> Tile:
        return self if self.revealed else Plain(self.id, self.sides)


class Spikes(Trap):
    kind = "spikes"

    def affect(self, turn: "Turn") -> None:
        turn.hurt(turn.seat, turn.settings.spikes_damage)


class Pit(Trap):
    kind = "pit"

    def affect(self, turn: "Turn") -> None:
        turn.player.stuck = True


class Portal(Trap):
    kind = "portal"

    def affect(self, turn: "Turn") -> None:
        turn.send_home(turn.seat, "portal")


class Bonus(Trick):
    def enter(self, turn: "Turn") -> None:
        self.spend(turn, "bonus")
        self.affect(turn)


class Potion(Bonus):
    kind = "potion"

    def affect(self, turn: "Turn") -> None:
        turn.player.health = turn.figures.health


class Boots(Bonus):
    kind = "boots"

    def affect(self, turn: "Turn") -> None:
        if not turn.position.halted:
            turn.position.steps += turn.settings.boots_steps


class Crystal(Bonus):
    kind = "crystal"

    def affect(self, turn: "Turn") -> None:
        turn.gain_energy(turn.settings.crystal_energy)


# Saves hold an index into this: append only.
TRICKS: tuple[type[Trick], ...] = (Spikes, Pit, Portal, Potion, Boots, Crystal)
