"""A puzzle by its id: one of the course, a duel, or `daily-YYYY-MM-DD`."""

from datetime import date

from karczma.app.games.dailies import day_of_seed
from karczma.errors import Refusal
from karczma.maze.puzzles.duel import Duel
from karczma.maze.puzzles.published import course, daily, duels
from karczma.maze.puzzles.puzzle import Puzzle

MAX_ID_LENGTH = 100


def find_puzzle(puzzle_id: str) -> Puzzle | Duel:
    if day := day_of_seed(puzzle_id):
        return daily(date.fromisoformat(day).toordinal())._replace(id=puzzle_id)
    puzzle = course().get(puzzle_id) or duels().get(puzzle_id)
    if puzzle is None:
        raise Refusal("maze.unknown_puzzle", name=puzzle_id[:40])
    return puzzle
