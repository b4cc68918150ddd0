"""Every tunable number. A game carries its own copy, so tuning never changes a saved game."""

from collections.abc import Mapping
from typing import NamedTuple

from karczma.maze.board.grid import CORNERS

MIN_PLAYERS, MAX_PLAYERS = 2, 4
MAX_CHESTS = 3
# The bots. Saves hold an index into this: append only.
LEVELS = ("easy", "normal", "hard", "goose", "runner", "miser", "imp", "dragon", "fox")


class HeroStats(NamedTuple):
    """One class's numbers.

    `power` is the reach of Blink, Shockwave and Twist, and Sprint's steps; the other powers have no number.
    A power used on one turn is ready again `cooldown` turns later.
    """

    health: int = 2
    swap_cost: int = 3
    rotate_cost: int = 3
    cooldown: int = 3
    power: int = 0


class HeadStart(NamedTuple):
    """Steps and energy added to one's first turn, which evened out the order of play before `fair_chest`."""

    steps: int = 0
    energy: int = 0


_NO_HEAD_STARTS = tuple((HeadStart(),) * players for players in range(MIN_PLAYERS, MAX_PLAYERS + 1))


class Settings(NamedTuple):
    """The defaults are today's rules. Saved games and published puzzles bring earlier ones."""

    steps: int = 2
    # Steps that a board action takes from the same turn's walk.
    action_steps: int = 1
    energy_gain: int = 1
    max_energy: int = 4
    max_bonuses: int = 4
    boots_steps: int = 2
    crystal_energy: int = 2
    # Energy that is lost, or health if there are `wounds`.
    spikes_damage: int = 2
    shockwave_damage: int = 2
    thief_sight: int = 2
    # These three count from the round in which the chest appeared. Nobody may step onto it before the first.
    unlock_round: int = 2
    crumble_round: int = 12
    draw_round: int = 40
    # How many new tiles in 100 are a trap or a bonus.
    trick_percent: int = 15
    max_traps: int = 4
    # Three or four sit clockwise from whoever starts the board. Otherwise seats keep a1, k7, k1 and a7.
    sit_clockwise: bool = True
    # Four sit the other way round, or the last player's pull at a new chest would help the first.
    four_anticlockwise: bool = True
    # Each next chest appears on the same board. Otherwise it has a new one.
    hunt: bool = False
    # A chest appears anchored, where it is fair to all. Otherwise it lies in the middle.
    fair_chest: bool = True
    # The chest may not be moved to the cell that it last left.
    no_way_back: bool = True
    # Two of the tiles beside each hidden trap bear an omen.
    omens: bool = True
    # A portal leads to the far side of the chest. Otherwise it leads home.
    portal_crosses: bool = True
    # Heroes have health, potions restore it, and losing it all sends them home.
    wounds: bool = False
    # For two, three and four players, by order of play on the board.
    head_starts: tuple[tuple[HeadStart, ...], ...] = _NO_HEAD_STARTS
    # By class. An old save has only the classes that there were when it began.
    heroes: Mapping[str, HeroStats] = {
        "warrior": HeroStats(),
        "mage": HeroStats(swap_cost=2, rotate_cost=4, cooldown=8, power=2),
        "thief": HeroStats(rotate_cost=2, cooldown=4, power=2),
        "ninja": HeroStats(swap_cost=4, cooldown=4),
        "battle-mage": HeroStats(swap_cost=2, rotate_cost=0, cooldown=2, power=6),
        "fairy": HeroStats(cooldown=1, power=3),
    }

    def corners(self, players: int, first_seat: int) -> tuple[int, ...]:
        """Where each seat starts, and is thrown back to."""
        if self.sit_clockwise and players > MIN_PLAYERS:
            way = -1 if self.four_anticlockwise and players == MAX_PLAYERS else 1
            return tuple(CORNERS[way * (seat - first_seat) % players] for seat in range(players))
        return tuple(CORNERS[index] for index in (0, 2, 1, 3)[:players])

    def head_start(self, players: int, place: int, in_round: int) -> HeadStart:
        if in_round > 1 or players < MIN_PLAYERS:
            return HeadStart()
        return self.head_starts[players - MIN_PLAYERS][place % players]


DEFAULT_SETTINGS = Settings()
# A hunt is three times as long, so a quick power counts for more in it.
HUNT_SETTINGS = Settings(
    hunt=True,
    unlock_round=1,
    heroes={
        **DEFAULT_SETTINGS.heroes,
        "battle-mage": DEFAULT_SETTINGS.heroes["battle-mage"]._replace(power=4),
    },
)
