"""A puzzle for one hero alone, and how an attempt at it stands. It is played by the ordinary rules."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

from karczma.maze.board.tiles import Trap
from karczma.maze.game import Game
from karczma.maze.moves import Move
from karczma.maze.rules.building import build_position
from karczma.maze.rules.position import Position
from karczma.maze.rules.state import GameState
from karczma.maze.settings import HeroStats, Settings

Outcome = Literal["playing", "won", "lost"]

# Turns past par that the page allows, for fewer stars.
SPARE_TURNS = 2

# Every published par was proven with these. They never follow the tuning of matches.
PUZZLE_SETTINGS = Settings(
    steps=2,
    action_steps=1,
    energy_gain=1,
    max_energy=4,
    max_bonuses=4,
    boots_steps=2,
    crystal_energy=2,
    spikes_damage=1,
    shockwave_damage=1,
    thief_sight=2,
    unlock_round=1,
    crumble_round=63,
    draw_round=63,
    trick_percent=0,
    max_traps=4,
    sit_clockwise=False,
    fair_chest=False,
    no_way_back=False,
    omens=False,
    portal_crosses=False,
    wounds=True,
    head_starts=(),
    heroes={
        "warrior": HeroStats(health=3, swap_cost=3, rotate_cost=3, cooldown=3, power=0),
        "mage": HeroStats(health=2, swap_cost=2, rotate_cost=3, cooldown=8, power=2),
        "thief": HeroStats(health=2, swap_cost=3, rotate_cost=3, cooldown=3, power=2),
        "ninja": HeroStats(health=2, swap_cost=3, rotate_cost=3, cooldown=4, power=0),
        "battle-mage": HeroStats(health=2, swap_cost=3, rotate_cost=0, cooldown=2, power=6),
        "fairy": HeroStats(health=2, swap_cost=3, rotate_cost=3, cooldown=1, power=3),
    },
)


class Puzzle(NamedTuple):
    """The board is written as `build_position` reads it."""

    id: str
    # What it teaches or asks, as the key of its title and its lesson.
    idea: str
    hero: str
    par: int
    start: str
    chest: str
    energy: int
    cooldown: int
    rows: tuple[str, ...]
    tricks: Mapping[str, str]
    # One for every turn, spare ones too, so that no shift ever draws a tile by chance.
    incoming: tuple[str, ...]
    solution: tuple[Move, ...] = ()

    def position(self, spare_turns: int = 0) -> Position:
        """A round is a turn, and the game ends when the last allowed has."""
        position = build_position(
            f"{self.hero} {self.start}",
            chest=self.chest,
            rows=self.rows,
            tiles=self.tricks,
            incoming=self.incoming,
            settings=PUZZLE_SETTINGS._replace(draw_round=self.par + spare_turns + 1),
            energy=self.energy,
            in_round=1,
        )
        position.player.cooldown = self.cooldown
        position.tiles = [
            type(tile)(tile.id, tile.sides, revealed=True) if isinstance(tile, Trap) else tile
            for tile in position.tiles
        ]
        return position

    def game(self, spare_turns: int = 0) -> Game:
        return Game(GameState(self.position(spare_turns), seed=0))

    def outcome(self, position: Position) -> Outcome:
        if position.finder is not None:
            return "won"
        return "lost" if position.drawn else "playing"

    def turn_number(self, position: Position) -> int:
        """From 1. A lost attempt stays on its last turn."""
        return position.round - position.drawn
