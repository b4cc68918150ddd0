"""Every tunable figure. A game carries its own copy, so tuning never changes a saved game."""

from typing import NamedTuple

TRICK_CHANCE = 0.15
MAX_TRAPS = 4
MIN_PLAYERS, MAX_PLAYERS = 2, 4
MAX_CHESTS = 3
LEVELS = ("easy", "normal", "hard")


class Figures(NamedTuple):
    """One class's numbers.

    `power` is Blink's and Shockwave's reach and Sprint's steps; the other powers have no figure.
    A power used on one turn is ready again `cooldown` turns later.
    """

    health: int = 2
    swap_cost: int = 2
    rotate_cost: int = 2
    cooldown: int = 3
    power: int = 0


class Settings(NamedTuple):
    steps: int = 2
    # The very first walk on a board is shorter, which pays for moving first.
    opening_steps: int = 2
    energy_gain: int = 1
    max_energy: int = 4
    max_bonuses: int = 4
    boots_steps: int = 2
    crystal_energy: int = 2
    spikes_damage: int = 1
    shockwave_damage: int = 1
    thief_sight: int = 2
    # Nobody may step onto the chest before this round, whatever boots lie on the way.
    unlock_round: int = 2
    crumble_round: int = 12
    draw_round: int = 40
    # By order of play on the board, not by seat.
    starting_energy: tuple[int, ...] = (0, 0, 0, 0)
    warrior: Figures = Figures(health=3)
    mage: Figures = Figures(swap_cost=1, power=2)
    thief: Figures = Figures(power=2)
    ninja: Figures = Figures()
    battle_mage: Figures = Figures(rotate_cost=1, power=3)
    fairy: Figures = Figures()


DEFAULT_SETTINGS = Settings()
