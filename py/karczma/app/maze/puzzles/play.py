"""Playing a puzzle: moves, free undo, previews and hints."""

from typing import Annotated, NotRequired, TypedDict

from karczma.app.context import Context, operation
from karczma.app.games.dailies import is_on_time, today
from karczma.app.maze.board_views import BoardEvent, move_events
from karczma.app.maze.previews import PreviewView, approach_view, hint_view, preview_view
from karczma.app.maze.puzzles.attempts import Attempt, PuzzleView, load_attempt, puzzle_view, stamped_attempt
from karczma.app.maze.puzzles.lookup import MAX_ID_LENGTH
from karczma.app.maze.puzzles.progress import stars_for
from karczma.app.maze.puzzles.records import PUZZLE
from karczma.errors import Refusal
from karczma.maze.board.grid import CELLS
from karczma.maze.game import Game
from karczma.maze.moves import MAX_MOVE_LENGTH, parse_move
from karczma.maze.puzzles import solver
from karczma.maze.rules.events import Event
from karczma.shapes import Between, Limit

PuzzleId = Annotated[str, Limit(MAX_ID_LENGTH)]
MoveText = Annotated[str, Limit(MAX_MOVE_LENGTH)]


class PuzzleFrame(TypedDict):
    view: PuzzleView
    events: list[BoardEvent]


class PuzzleReply(PuzzleFrame):
    # When a rival has answered, each move but the last, to be shown one by one.
    before: NotRequired[list[PuzzleFrame]]


class PuzzleHint(TypedDict):
    # Moves to take back before par can be made. Only with 0 is there a preview.
    movesBack: int
    preview: PreviewView | None


@operation
def show(context: Context, puzzle: PuzzleId) -> PuzzleReply:
    return {"view": puzzle_view(context, load_attempt(context, puzzle)), "events": []}


@operation
def act(context: Context, puzzle: PuzzleId, stamp: str, move: MoveText) -> PuzzleReply:
    attempt = stamped_attempt(context, puzzle, stamp)
    game = solver.attempted(attempt.puzzle, attempt.game, parse_move(move))
    record, position, earlier = attempt.record, game.state.position, len(attempt.game.moves)
    record = record._replace(begun=record.begun if earlier else today(context))
    if attempt.puzzle.outcome(position) == "won":
        record = record._replace(
            stars=max(record.stars, stars_for(attempt.puzzle, position, hinted=record.hinted)),
            on_time=record.on_time or is_on_time(attempt.puzzle.id, record.begun, today(context)),
        )
    attempt = attempt._replace(record=record)
    frames: list[PuzzleFrame] = []
    for number in range(earlier, len(game.moves)):
        state, events, _ = game.played[number]
        # Running out of turns is no draw.
        shown: list[Event] = [event for event in events if event["type"] != "draw"]
        view = puzzle_view(context, attempt._replace(game=game.first_moves(number + 1)))
        frames.append({"view": view, "events": move_events(game.moves[number], shown, state.position, None)})
    *before, last = frames
    return {**_keep(context, attempt, game, last["events"]), "before": before}


@operation
def undo(
    context: Context, puzzle: PuzzleId, stamp: str, moves: Annotated[int, Between(1, 1000)] = 1
) -> PuzzleReply:
    """Any move can be taken back, since none shows anything new. A rival's answer goes with it."""
    attempt = stamped_attempt(context, puzzle, stamp)
    if not attempt.game.moves:
        raise Refusal("game.nothing_to_undo")
    kept = attempt.game.own_moves()[-moves:][0]
    return _keep(context, attempt, attempt.game.first_moves(kept), [{"type": "undo"}])


@operation
def restart(context: Context, puzzle: PuzzleId, stamp: str) -> PuzzleReply:
    """A hint is forgotten only once the puzzle has been solved."""
    attempt = stamped_attempt(context, puzzle, stamp)
    record = attempt.record._replace(hinted=attempt.record.hinted and not attempt.record.stars)
    return _keep(context, attempt._replace(record=record), attempt.game.first_moves(0), [{"type": "undo"}])


@operation
def preview(context: Context, puzzle: PuzzleId, stamp: str, move: MoveText) -> PreviewView:
    return preview_view(stamped_attempt(context, puzzle, stamp).game.state.position, parse_move(move))


@operation
def approach(
    context: Context, puzzle: PuzzleId, stamp: str, cell: Annotated[int, Between(0, CELLS - 1)]
) -> PreviewView:
    return approach_view(stamped_attempt(context, puzzle, stamp).game.state.position, cell)


@operation
def hint(context: Context, puzzle: PuzzleId, stamp: str) -> PuzzleHint:
    """The next move towards par, which the page gives away a little at a time."""
    attempt = stamped_attempt(context, puzzle, stamp)
    position = attempt.game.state.position
    if attempt.puzzle.outcome(position) == "won":
        raise Refusal("maze.game_over")
    moves_back, moves = solver.hint(attempt.puzzle, attempt.game)
    context.store.put(PUZZLE, attempt.record._replace(hinted=True), attempt.puzzle.id)
    shown = None if moves_back else hint_view(position, moves[:1])
    return {"movesBack": moves_back, "preview": shown}


def _keep(context: Context, attempt: Attempt, game: Game, events: list[BoardEvent]) -> PuzzleReply:
    record = attempt.record._replace(moves=tuple(map(str, game.moves)))
    context.store.put(PUZZLE, record, attempt.puzzle.id)
    return {"view": puzzle_view(context, Attempt(attempt.puzzle, record, game)), "events": events}
