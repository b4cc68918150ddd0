"""The bots. One is handed only what a player sees, and its own stream of chance."""

from collections.abc import Generator

from karczma.dice.chance import Chance
from karczma.maze.bots.search import choose
from karczma.maze.game import Game
from karczma.maze.moves import Move


def think(game: Game, level: str) -> Generator[None, None, Move]:
    """Find the next single move of the player on turn, yielding every few milliseconds.

    Nothing is remembered between moves, so a loaded game goes on exactly as the saved one would have.
    """
    view = game.view()
    chance = Chance(game.seed, "bot", view.board, view.round, view.seat)
    return choose(view, level, chance)


def decide(game: Game, level: str) -> Move:
    """`think`, without pauses."""
    thinking = think(game, level)
    while True:
        try:
            next(thinking)
        except StopIteration as done:
            move: Move = done.value
            return move
