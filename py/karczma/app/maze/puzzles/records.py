"""What is kept of each puzzle that has been tried. Moves stay as text, so that reading it needs no rules."""

from functools import partial
from typing import Annotated, NamedTuple

from karczma.app.store import Kind
from karczma.maze.moves import MAX_MOVE_LENGTH
from karczma.shapes import Between, Limit, read

MAX_STARS = 3
# Far more than the turns of any puzzle can hold.
_MAX_MOVES = 200


class PuzzleRecord(NamedTuple):
    # The best so far; 0 if it has not been solved.
    stars: Annotated[int, Between(0, MAX_STARS)] = 0
    # A daily puzzle was solved on its own day, and counts towards the streak.
    on_time: bool = False
    # The latest attempt, whether it has had a hint, and the day of its first move.
    moves: Annotated[tuple[Annotated[str, Limit(MAX_MOVE_LENGTH)], ...], Limit(_MAX_MOVES)] = ()
    hinted: bool = False
    begun: Annotated[str, Limit(10)] = ""


def _merge(one: PuzzleRecord, other: PuzzleRecord) -> PuzzleRecord:
    return max(one, other)._replace(on_time=one.on_time or other.on_time)


PUZZLE: Kind[PuzzleRecord] = Kind(
    "maze.puzzle", partial(read, PuzzleRecord), PuzzleRecord._asdict, merge=_merge, label="maze.puzzles.count"
)
