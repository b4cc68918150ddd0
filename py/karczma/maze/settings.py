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


class HeadStart(NamedTuple):
    """What makes up for moving later: extra steps and energy on one's first turn on a board."""

    steps: int = 0
    energy: int = 0


class Settings(NamedTuple):
    steps: int = 2
    # Steps that a board action takes from the same turn's walk.
    action_steps: int = 1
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
    # For two, three and four players, by order of play on the board.
    head_starts: tuple[tuple[HeadStart, ...], ...] = (
        (HeadStart(), HeadStart(1, 1)),
        (HeadStart(), HeadStart(0, 1), HeadStart(1, 1)),
        (HeadStart(), HeadStart(0, 1), HeadStart(1, 0), HeadStart(1, 1)),
    )
    warrior: Figures = Figures(health=3)
    mage: Figures = Figures(swap_cost=1, power=2)
    thief: Figures = Figures(power=2)
    ninja: Figures = Figures()
    battle_mage: Figures = Figures(rotate_cost=1, power=3)
    fairy: Figures = Figures()


DEFAULT_SETTINGS = Settings()
