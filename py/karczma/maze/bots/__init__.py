"""The bots. One is handed only what a player sees, and its own stream of chance."""

from collections.abc import Generator, Iterator

from karczma.dice.chance import Chance
from karczma.maze.bots.planning import plan_turn
from karczma.maze.moves import Move
from karczma.maze.rules.state import GameState, Played, play
from karczma.work import finish


def plan(state: GameState, level: str) -> Generator[None, None, list[Move]]:
    """The rest of the turn as the bot would now play it, yielding every few milliseconds meanwhile.

    Only the first move is sure to be legal: a hidden trap may cut the others short.
    """
    view = state.view()
    return plan_turn(view, level, Chance(state.seed, "bot", view.board, view.round, view.seat))


def think(state: GameState, level: str) -> Generator[None, None, Move]:
    """The next move. Nothing is remembered, so a loaded game goes on just as the saved one would have."""
    return (yield from plan(state, level))[0]


def decide(state: GameState, level: str) -> Move:
    return finish(think(state, level))


def play_out(state: GameState) -> Iterator[Played]:
    """Each move to the end of the match. Every seat must be a bot's."""
    while not state.position.over:
        level = state.position.player.bot
        assert level is not None
        played = play(state, decide(state, level))
        yield played
        state = played.state
