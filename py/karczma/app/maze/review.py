"""The replay and review of a finished game: the one on the table, or any whose result kept its moves.

Operations name the game by its `review_key`, and one of its boards by its place among `review.boards`.
"""

from dataclasses import dataclass
from itertools import accumulate, pairwise
from typing import Annotated, NamedTuple, TypedDict

from karczma.app.context import Context, Job, operation
from karczma.app.maze.board_views import BoardEvent, BoardView, board_view, move_events
from karczma.app.maze.log import Line, tell
from karczma.app.maze.previews import PreviewView, plan_lines, preview_view
from karczma.app.maze.records import RESULTS, SESSIONS
from karczma.app.maze.replacing import make_way
from karczma.app.maze.scoring import ON_TABLE, recorded_game
from karczma.app.maze.session import SessionMeta, game_of, hunt_goes_on, seat_names
from karczma.errors import Refusal
from karczma.maze import review
from karczma.maze.game import Game
from karczma.maze.moves import EndTurn, Move
from karczma.shapes import Between, Limit

Index = Annotated[int, Between(0, 100_000)]
Key = Annotated[str, Limit(300)]


class ReviewedTurn(TypedDict):
    seat: int
    round: int
    # The stops before it and after it.
    start: int
    end: int


class Outline(TypedDict):
    board: int
    # The number that each board has in the match, from 1.
    boards: list[int]
    finder: int | None
    # For each stop, the lines of the move that led to it.
    stops: list[list[Line]]
    turns: list[ReviewedTurn]


class Shown(TypedDict):
    view: BoardView
    events: list[BoardEvent]


class VerdictView(TypedDict):
    turn: int
    flaw: review.Flaw
    # The whole of a better turn, to be shown on the position at its start.
    better: PreviewView | None
    betterProspects: float


class Analysis(TypedDict):
    # For each stop, by seat.
    prospects: list[list[float]]
    verdicts: list[VerdictView]
    turningPoint: int | None


class _Finished(NamedTuple):
    game: Game
    names: tuple[str, ...]
    boards: list[Game]


@dataclass
class _LastOpened:
    """Replaying a game for each step through it would be slow."""

    source: object = None
    finished: _Finished | None = None


@operation
def outline(context: Context, key: Key, board: Index | None = None) -> Outline:
    """With no `board`, the last."""
    boards = _open(context, key).boards
    number = len(boards) - 1 if board is None else board
    game = _board(context, key, number)
    counts = review.stops(game)
    return {
        "board": number,
        "boards": [each.start.position.board + 1 for each in boards],
        "finder": game.state.position.finder,
        "stops": [[], *(_lines(game, count) for count in counts[:-1])],
        "turns": [
            {
                "seat": seat,
                "round": game.state_after(counts[start]).position.board_round,
                "start": start,
                "end": end,
            }
            for seat, start, end in review.turns(game)
        ],
    }


@operation
def position(context: Context, key: Key, board: Index, stop: Index) -> Shown:
    """With the events since the stop before."""
    game = _board(context, key, board)
    counts = review.stops(game)
    stop = min(stop, len(counts) - 1)
    events: list[BoardEvent] = []
    for number in range(counts[max(0, stop - 1)], counts[stop]):
        state, made, final = game.played[number]
        events += move_events(game.moves[number], made, state.position, final)
    view = board_view(game.state_after(counts[stop]).view(), _open(context, key).names, playable=False)
    return {"view": view, "events": events}


@operation
def analyse(context: Context, key: Key, board: Index) -> Job[Analysis]:
    game = _board(context, key, board)
    prospects, verdicts, turning_point = yield from review.review(game)
    counts, turns = review.stops(game), review.turns(game)
    return {
        "prospects": [_whole_percents(each) for each in prospects],
        "verdicts": [
            {
                "turn": number,
                "flaw": flaw,
                "better": _whole_turn(game, counts[turns[number].start], better) if better else None,
                "betterProspects": round(better_prospects, 3),
            }
            for number, (flaw, better, better_prospects) in sorted(verdicts.items())
        ],
        "turningPoint": turning_point,
    }


@operation
def play_on(context: Context, key: Key, board: Index, stop: Index) -> bool:
    """Puts a position on the table as a game that gets no result. False if the user kept the running one."""
    finished, game = _open(context, key), _board(context, key, board)
    counts = review.stops(game)
    game = game.first_moves(counts[min(stop, len(counts) - 1)])
    if game.state.position.over:
        raise Refusal("maze.game_over")
    if all(player.bot for player in game.state.position.players):
        # Bots alone would only play the same game again.
        taken_over = game.state.position.copy()
        taken_over.player.bot = None
        game = Game(game.state._replace(position=taken_over))
    if not make_way(context):
        return False
    game = game.after_all(hunt_goes_on(game.state.position))
    SESSIONS.start(
        context, game.start, SessionMeta(finished.names, context.now, practice=True), map(str, game.moves)
    )
    return True


def _open(context: Context, key: str) -> _Finished:
    result = RESULTS.finished(context.store, key)
    running = SESSIONS.current(context)
    session = running if running and key == ON_TABLE + running.stamp else None
    last, source = context.remembered(_LastOpened), result or session
    if last.finished and last.source is source:
        return last.finished
    if result and (recorded := recorded_game(result)):
        game, names = recorded, seat_names([entrant["name"] for entrant in result.entrants])
    elif session:
        game, names = game_of(session), session.meta.names
    else:
        raise Refusal("maze.no_review")
    if not (game.state.position.over and game.moves):
        raise Refusal("maze.no_review")
    last.source, last.finished = source, _Finished(game, names, review.boards(game))
    return last.finished


def _board(context: Context, key: str, number: int) -> Game:
    boards = _open(context, key).boards
    if number >= len(boards):
        raise Refusal("maze.no_review")
    return boards[number]


def _whole_percents(prospects: review.Prospects) -> list[float]:
    """Rounded so that they still add up to 100."""
    edges = [round(100 * total) for total in accumulate(prospects, initial=0.0)]
    return [(high - low) / 100 for low, high in pairwise(edges)]


def _lines(game: Game, number: int) -> list[Line]:
    move, (state, events, _) = game.moves[number], game.played[number]
    if isinstance(move, EndTurn):
        return [Line("end", game.state_after(number).position.seat)]
    return list(tell(move, events, state.position))


def _whole_turn(game: Game, count: int, moves: tuple[Move, ...]) -> PreviewView:
    view = game.state_after(count).view()
    return {**preview_view(view, *moves), "plan": plan_lines(view, moves)}
