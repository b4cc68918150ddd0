"""The six classes. Each has one way with the board and one special power; their numbers are settings."""

from abc import ABC, abstractmethod
from typing import TYPE_CHECKING, ClassVar

from karczma.errors import Refusal
from karczma.maze.grid import CELLS, COLUMNS, OPPOSITE, distance, neighbours, turned
from karczma.maze.moves import Power
from karczma.maze.settings import Figures, Settings
from karczma.maze.tiles import Spikes, Trap

if TYPE_CHECKING:
    from karczma.maze.position import Position
    from karczma.maze.turn import Turn


class Hero(ABC):
    name: ClassVar[str]
    power: ClassVar[str]
    passes_figures: ClassVar[bool] = False
    sees_traps: ClassVar[bool] = False
    fears_traps: ClassVar[bool] = True

    def __repr__(self) -> str:
        return f"{type(self).__name__}()"

    def figures(self, settings: Settings) -> Figures:
        figures: Figures = getattr(settings, self.name.replace("-", "_"))
        return figures

    def meet_trap(self, turn: "Turn", trap: Trap) -> None:
        trap.spend(turn, "trap")
        if self.is_halted_by(trap):
            turn.halt()
        trap.affect(turn)

    def is_halted_by(self, trap: Trap) -> bool:
        return True

    def aims(self) -> list[Power]:
        """Every way of using the power that is worth checking."""
        return [Power(cell) for cell in range(CELLS)]

    @abstractmethod
    def check_power(self, position: "Position", move: Power) -> None:
        """Refuse a power that cannot be aimed so."""

    @abstractmethod
    def use_power(self, turn: "Turn", move: Power) -> None: ...


def _target(move: Power) -> int:
    if move.target is None:
        raise Refusal("maze.needs_target")
    return move.target


def _check_reach(position: "Position", cell: int) -> None:
    if distance(position.player.cell, cell) > position.figures.power:
        raise Refusal("maze.out_of_reach", count=position.figures.power)


def _check_wall(position: "Position", cell: int) -> None:
    if cell not in neighbours(position.player.cell):
        raise Refusal("maze.not_adjacent")
    if position.is_open(position.player.cell, cell):
        raise Refusal("maze.no_wall")


def _check_free(position: "Position", cell: int) -> None:
    if position.seat_at(cell) is not None:
        raise Refusal("maze.occupied")
    if cell == position.chest:
        raise Refusal("maze.power_on_chest")


class Warrior(Hero):
    """Tough: spikes do not end his walk. Smash opens the wall to a neighbouring tile for good."""

    name = "warrior"
    power = "smash"

    def is_halted_by(self, trap: Trap) -> bool:
        return not isinstance(trap, Spikes)

    def check_power(self, position: "Position", move: Power) -> None:
        _check_wall(position, _target(move))

    def use_power(self, turn: "Turn", move: Power) -> None:
        here, there, tiles = turn.player.cell, _target(move), turn.position.tiles
        side = neighbours(here)[there]
        turn.reshape("smash", {here: tiles[here].sides | side, there: tiles[there].sides | OPPOSITE[side]})


class Mage(Hero):
    """Swaps cheaply. Blink jumps to a free tile nearby."""

    name = "mage"
    power = "blink"

    def check_power(self, position: "Position", move: Power) -> None:
        _check_reach(position, _target(move))
        _check_free(position, _target(move))

    def use_power(self, turn: "Turn", move: Power) -> None:
        turn.enter(_target(move), "blink")


class Thief(Hero):
    """Reveals traps nearby and disarms those entered. Sprint gives more steps."""

    name = "thief"
    power = "sprint"
    sees_traps = True
    fears_traps = False

    def meet_trap(self, turn: "Turn", trap: Trap) -> None:
        trap.spend(turn, "disarm")

    def aims(self) -> list[Power]:
        return [Power()]

    def check_power(self, position: "Position", move: Power) -> None:
        if position.halted:
            raise Refusal("maze.halted")

    def use_power(self, turn: "Turn", move: Power) -> None:
        turn.position.steps += turn.figures.power


class Ninja(Hero):
    """Passes through figures. Vault is one step through a wall."""

    name = "ninja"
    power = "vault"
    passes_figures = True

    def check_power(self, position: "Position", move: Power) -> None:
        _check_wall(position, _target(move))
        _check_free(position, _target(move))

    def use_power(self, turn: "Turn", move: Power) -> None:
        turn.enter(_target(move), "vault")


class BattleMage(Mage, Warrior):
    """Rotates cheaply. Shockwave hurts a rival nearby and pushes them away."""

    name = "battle-mage"
    power = "shockwave"

    is_halted_by = Hero.is_halted_by

    def check_power(self, position: "Position", move: Power) -> None:
        if position.seat_at(_target(move)) in (None, position.seat):
            raise Refusal("maze.needs_rival")
        _check_reach(position, _target(move))

    def use_power(self, turn: "Turn", move: Power) -> None:
        position, cell = turn.position, _target(move)
        seat = position.seat_at(cell)
        assert seat is not None
        if turn.hurt(seat, turn.settings.shockwave_damage):
            return
        for behind in pushed_towards(turn.player.cell, cell):
            if position.is_open(cell, behind) and position.is_free(behind):
                turn.place(seat, behind, "push")
                return


def pushed_towards(source: int, cell: int) -> list[int]:
    """Straight away from `source`, along the longer axis. On a diagonal the row is tried first."""
    down, across = cell // COLUMNS - source // COLUMNS, cell % COLUMNS - source % COLUMNS
    ways = []
    if abs(across) >= abs(down):
        ways.append(cell + (1 if across > 0 else -1))
    if abs(down) >= abs(across):
        ways.append(cell + (COLUMNS if down > 0 else -COLUMNS))
    return [way for way in ways if way in neighbours(cell)]


class Fairy(Mage, Thief):
    """Floats over traps, which stay as they are. Twist gives any free tile a quarter turn."""

    name = "fairy"
    power = "twist"
    sees_traps = False

    def meet_trap(self, turn: "Turn", trap: Trap) -> None:
        pass

    def aims(self) -> list[Power]:
        return [Power(cell, clockwise) for cell in range(CELLS) for clockwise in (True, False)]

    def check_power(self, position: "Position", move: Power) -> None:
        _check_free(position, _target(move))

    def use_power(self, turn: "Turn", move: Power) -> None:
        cell = _target(move)
        turn.reshape("twist", {cell: turned(turn.position.tiles[cell].sides, move.clockwise)})


# Saves hold an index into this: append only.
HEROES: dict[str, Hero] = {
    hero.name: hero for hero in (Warrior(), Mage(), Thief(), Ninja(), BattleMage(), Fairy())
}
