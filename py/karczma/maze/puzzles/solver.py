"""Shortest wins, hints towards one, and a rival's answers."""

from typing import NamedTuple

from karczma.errors import Refusal
from karczma.maze.game import Game
from karczma.maze.moves import Move
from karczma.maze.puzzles.duel import Duel
from karczma.maze.puzzles.puzzle import Puzzle
from karczma.maze.puzzles.replies import reply, solutions
from karczma.maze.rules.position import Position
from karczma.maze.search.model import imagine, moves_of
from karczma.maze.search.wins import WinSearch


class Hint(NamedTuple):
    # How many of the player's moves must be taken back before par can be made. With 0, they are on course.
    moves_back: int
    # A way to the chest from there.
    moves: list[Move]


def solve(position: Position, last_turn: int, search: WinSearch | None = None) -> list[Move] | None:
    """A way to take the chest by the end of `last_turn`. None is a proof that there is none."""
    if position.over or position.round > last_turn:
        return None
    trail = (search or WinSearch()).first_win(imagine(position), last_turn - position.round + 1)
    return None if trail is None else moves_of(trail)


def attempted(puzzle: Puzzle | Duel, attempt: Game, move: Move) -> Game:
    """The attempt with one more move, and with the rival's turn if that comes next."""
    if puzzle.outcome(attempt.state.position) != "playing":
        raise Refusal("maze.game_over")
    attempt = attempt.after(move)
    position = attempt.state.position
    if (
        isinstance(puzzle, Duel)
        and puzzle.outcome(position) == "playing"
        and position.seat != puzzle.start.seat
    ):
        return attempt.after_all(reply(puzzle, position))
    return attempt


def hint(puzzle: Puzzle | Duel, attempt: Game) -> Hint:
    """From the latest point of an unsolved attempt at which par was still to be had."""
    search, own = WinSearch(), attempt.own_moves()

    def way_on(count: int) -> list[Move] | None:
        position = attempt.state_after(count).position
        if count < len(puzzle.solution) and attempt.moves[:count] == puzzle.solution[:count]:
            return list(puzzle.solution[count:])
        if isinstance(puzzle, Puzzle):
            return solve(position, puzzle.par, search)
        return next(solutions(puzzle, position), None) if puzzle.outcome(position) == "playing" else None

    points = enumerate(reversed([*own, len(attempt.moves)]))
    for back, count in points:
        if moves := way_on(count):
            return Hint(back, moves)
    raise Refusal("maze.unknown_puzzle", name=puzzle.id)
