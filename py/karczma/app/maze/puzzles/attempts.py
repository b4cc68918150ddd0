"""A player's attempt at one puzzle, and what the page is shown of it."""

from contextlib import suppress
from typing import Literal, NamedTuple, TypedDict

from karczma.app.context import Context, Report
from karczma.app.games.dailies import daily_seed, day_of_seed
from karczma.app.maze.board_views import BoardView, board_view
from karczma.app.maze.log import Line, tell
from karczma.app.maze.puzzles.lookup import find_puzzle
from karczma.app.maze.puzzles.missed import missed_puzzle
from karczma.app.maze.puzzles.progress import (
    PuzzleEntry,
    PuzzleStreak,
    daily_streak,
    entry_of,
    following,
    record_of,
    stars_for,
)
from karczma.app.maze.puzzles.records import PuzzleRecord
from karczma.app.store import fingerprint
from karczma.errors import Refusal
from karczma.maze.game import Game
from karczma.maze.moves import parse_move
from karczma.maze.puzzles.duel import Duel
from karczma.maze.puzzles.puzzle import SPARE_TURNS, Puzzle
from karczma.messages import translate

# In an address, it stands for the puzzle of whatever day it is.
TODAY = "daily"


class PuzzleSolved(TypedDict):
    stars: int
    hinted: bool
    next: str | None
    # For a daily that counts towards it.
    streak: PuzzleStreak | None


class PuzzleView(TypedDict):
    stamp: str
    puzzle: PuzzleEntry
    board: BoardView
    # The player's own.
    seat: int
    outcome: Literal["playing", "won", "lost"]
    turn: int
    moves: int
    # The open sides of the tiles that the next shifts bring.
    incoming: list[int]
    log: list[Line]
    solved: PuzzleSolved | None


class Attempt(NamedTuple):
    puzzle: Puzzle | Duel
    record: PuzzleRecord
    game: Game

    @property
    def stamp(self) -> str:
        """Names the moves, so that a move is made only where it was meant."""
        return fingerprint(",".join(map(str, self.game.moves)))


def load_attempt(context: Context, puzzle_id: str) -> Attempt:
    puzzle = missed_puzzle(context.store, puzzle_id) or find_puzzle(
        daily_seed(context) if puzzle_id == TODAY else puzzle_id
    )
    record, game = record_of(context, puzzle.id), puzzle.game(SPARE_TURNS)
    # The stars are worth keeping even if the moves have been tampered with.
    with suppress(Refusal):
        for text in record.moves:
            game = game.after(parse_move(text))
    return Attempt(puzzle, record, game)


def stamped_attempt(context: Context, puzzle_id: str, stamp: str) -> Attempt:
    attempt = load_attempt(context, puzzle_id)
    if attempt.stamp != stamp:
        raise Refusal("game.stale")
    return attempt


def puzzle_view(context: Context, attempt: Attempt) -> PuzzleView:
    puzzle, _, game = attempt
    position = game.state.position
    names = [translate(context.language, f"maze.hero.{player.hero.name}") for player in position.players]
    outcome, no_undo = puzzle.outcome(position), None if game.moves else Report("maze.puzzles.no_undo")
    playable = outcome == "playing" and position.seat == game.start.position.seat
    shifts_left = position.settings.draw_round - position.round - position.acted
    return {
        "stamp": attempt.stamp,
        "puzzle": entry_of(context, puzzle),
        "board": board_view(position, names, playable=playable, no_undo=no_undo),
        "seat": game.start.position.seat,
        "outcome": outcome,
        "turn": puzzle.turn_number(position),
        "moves": len(game.moves),
        "incoming": [tile.sides for tile in position.incoming[: max(1, shifts_left - SPARE_TURNS)]],
        "log": [
            line
            for move, played in zip(game.moves, game.played, strict=True)
            for line in tell(move, played.events, played.state.position)
            if line.what != "draw" and (line.what != "round" or isinstance(puzzle, Puzzle))
        ],
        "solved": _solved(context, attempt) if outcome == "won" else None,
    }


def _solved(context: Context, attempt: Attempt) -> PuzzleSolved:
    puzzle, record, game = attempt
    return {
        "stars": stars_for(puzzle, game.state.position, hinted=record.hinted),
        "hinted": record.hinted,
        "next": following(context, puzzle),
        "streak": daily_streak(context) if day_of_seed(puzzle.id) and record.on_time else None,
    }
