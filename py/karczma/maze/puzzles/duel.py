"""A puzzle with a rival on the board, and how an attempt at it stands."""

from typing import Literal, NamedTuple

from karczma.maze.game import Game
from karczma.maze.moves import Move
from karczma.maze.puzzles.puzzle import PUZZLE_SETTINGS, Outcome
from karczma.maze.rules.position import Position
from karczma.maze.rules.state import GameState

# Keep the rival from the chest for a turn; take it in two turns whatever they do; take it now, as one could in a game.
Goal = Literal["stop", "force", "missed"]

# Every published duel was proven with these.
DUEL_SETTINGS = PUZZLE_SETTINGS._replace(no_way_back=True, wounds=False, shockwave_damage=2)
# Turns, the rival's among them, after which an attempt is over.
_LENGTH = {"stop": 2, "force": 3, "missed": 1}


class Duel(NamedTuple):
    id: str
    idea: Goal
    # The player is on turn. Enough tiles are shown that no shift draws one by chance.
    start: Position
    solution: tuple[Move, ...] = ()

    @property
    def hero(self) -> str:
        return self.start.player.hero.name

    @property
    def par(self) -> int:
        return (_LENGTH[self.idea] + 1) // 2

    def game(self, spare_turns: int = 0) -> Game:
        """A rival allows no turn to spare."""
        return Game(GameState(self.start, seed=0))

    def turns_played(self, position: Position) -> int:
        return position.turns_played - self.start.turns_played

    def outcome(self, position: Position) -> Outcome:
        if position.finder is not None:
            return "won" if position.finder == self.start.seat else "lost"
        if self.turns_played(position) < _LENGTH[self.idea]:
            return "playing"
        return "won" if self.idea == "stop" else "lost"

    def turn_number(self, position: Position) -> int:
        return min(self.par, self.turns_played(position) // 2 + 1)
