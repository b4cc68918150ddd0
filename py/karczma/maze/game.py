"""A game is its start and its moves. Its state, its log and undo all follow from them.

>>> from karczma.maze.moves import parse_move
>>> from karczma.maze.rules.state import Seat, new_state
>>> game = Game(new_state("karczma", [Seat("thief"), Seat("mage")])).after(parse_move("power"))
>>> game.state.position.steps - game.undone().state.position.steps
2
"""

from collections.abc import Iterable
from dataclasses import dataclass, field

from karczma.errors import Refusal
from karczma.maze.moves import Move
from karczma.maze.rules.state import GameState, Played, play


@dataclass(frozen=True)
class Game:
    """Make one as `Game(start)`, and add moves with `after`."""

    start: GameState
    moves: tuple[Move, ...] = ()
    # What each move led to, kept so that nothing is replayed twice.
    played: tuple[Played, ...] = field(default=(), compare=False, repr=False)

    def __post_init__(self) -> None:
        if len(self.played) != len(self.moves):
            raise ValueError("moves are added with after()")

    @property
    def state(self) -> GameState:
        return self.state_after(len(self.moves))

    @property
    def can_undo(self) -> bool:
        return bool(self.played) and self.played[-1].undoable

    def state_after(self, count: int) -> GameState:
        return self.played[count - 1].state if count else self.start

    def own_moves(self) -> list[int]:
        """The numbers, from 0, of the moves made by the seat that began."""
        seat = self.start.position.seat
        return [n for n in range(len(self.moves)) if self.state_after(n).position.seat == seat]

    def after(self, move: Move) -> "Game":
        """The game with one more move, or its refusal."""
        return self.after_all((move,))

    def after_all(self, moves: Iterable[Move]) -> "Game":
        made, played, state = list(self.moves), list(self.played), self.state
        for move in moves:
            played.append(play(state, move))
            made.append(move)
            state = played[-1].state
        return Game(self.start, tuple(made), tuple(played))

    def undone(self) -> "Game":
        if not self.can_undo:
            raise Refusal("game.nothing_to_undo")
        return self.first_moves(len(self.moves) - 1)

    def first_moves(self, count: int) -> "Game":
        """The game as it was after `count` moves."""
        return Game(self.start, self.moves[:count], self.played[:count])

    def without_first(self, count: int) -> "Game":
        """The same game, starting where it stood after `count` moves."""
        return Game(self.state_after(count), self.moves[count:], self.played[count:])
