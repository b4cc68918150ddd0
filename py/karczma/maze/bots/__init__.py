"""The bots. One is handed only what a player sees, and its own stream of chance."""

from collections.abc import Generator, Iterator

from karczma.dice.chance import Chance
from karczma.maze.bots.search import plan_turn
from karczma.maze.game import Game, Played, play
from karczma.maze.moves import Move


def plan(game: Game, level: str) -> Generator[None, None, list[Move]]:
    """The rest of the turn as the bot would now play it, yielding every few milliseconds meanwhile.

    Only the first move is sure to be legal: a hidden trap may cut the others short.
    """
    view = game.view()
    return plan_turn(view, level, Chance(game.seed, "bot", view.board, view.round, view.seat))


def think(game: Game, level: str) -> Generator[None, None, Move]:
    """The next move. Nothing is remembered, so a loaded game goes on just as the saved one would have."""
    return (yield from plan(game, level))[0]


def decide(game: Game, level: str) -> Move:
    """`think`, without pauses."""
    thinking = think(game, level)
    while True:
        try:
            next(thinking)
        except StopIteration as done:
            move: Move = done.value
            return move


def play_out(game: Game) -> Iterator[Played]:
    """Each move to the end of the match. Every seat must be a bot's."""
    while not game.position.over:
        level = game.position.player.bot
        assert level is not None
        played = play(game, decide(game, level))
        yield played
        game = played.game
