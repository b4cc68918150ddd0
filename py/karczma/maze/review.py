"""The review of a finished board: each side's prospects, the turns that threw some away, and the turning point.

It sees what the players saw: a hidden trap is bad luck, never a mistake. Its work is bounded by counts.
"""

import math
from collections.abc import Generator, Sequence
from itertools import pairwise
from typing import Literal, NamedTuple

from karczma.dice.chance import Chance
from karczma.maze.bots.judgement import STEP, Judge
from karczma.maze.bots.planning import plan_turn, winning_trail
from karczma.maze.game import Game
from karczma.maze.moves import EndTurn, Move, NextBoard
from karczma.maze.rules.position import Position
from karczma.maze.rules.state import preview
from karczma.maze.search.model import imagine
from karczma.work import within

# One for each of `Features`, fitted to bots' games by `python -m karczma_tools.maze.prospects`.
WEIGHTS = (0.33, -0.27, 3.44, 4.57)
# The least loss of prospects that is worth a word.
NOTABLE = 0.12
# Turns that are searched again for a better one, and those of them that the hard bot is asked about.
_SUSPECTS = 8
_HARD_SUSPECTS = 3
# A board with more positions than this is judged by the easy bot's quicker search.
_CAREFUL_STOPS = 150
# The share of the work that the prospects take.
_PROSPECTS_SHARE = 0.6

Prospects = tuple[float, ...]
Flaw = Literal["missed_win", "mistake", "trap"]


class Features(NamedTuple):
    """What a seat's prospects are estimated from, once the turn in hand has been played out."""

    # The bots' own judgement of the figure, in steps.
    standing: float
    # Turns until its own.
    wait: int
    # It moves next, and can then take the chest.
    threatens: bool
    takes_chest: bool


class Turn(NamedTuple):
    """`start` and `end` index the stops."""

    seat: int
    start: int
    end: int


class Verdict(NamedTuple):
    flaw: Flaw
    # A better turn, if there was one, and the prospects that it would have left its player.
    better: tuple[Move, ...] = ()
    better_prospects: float = 0.0


class Review(NamedTuple):
    # One for each stop.
    prospects: list[Prospects]
    # By the index of the turn.
    verdicts: dict[int, Verdict]
    turning_point: int | None


def boards(game: Game) -> list[Game]:
    """Each board of a match on which anything was played, as a game of its own."""
    breaks = [-1, *(n for n, move in enumerate(game.moves) if isinstance(move, NextBoard)), len(game.moves)]
    return [
        game.first_moves(end).without_first(start + 1) for start, end in pairwise(breaks) if end > start + 1
    ]


def stops(board: Game) -> list[int]:
    """The numbers of moves after which a replay pauses. The end of a turn goes with the move before it."""
    moves = board.moves
    inner = (
        n
        for n in range(1, len(moves))
        if isinstance(moves[n - 1], EndTurn) or not isinstance(moves[n], EndTurn)
    )
    return [0, *inner, len(moves)]


def turns(board: Game) -> list[Turn]:
    counts = stops(board)
    ends = [n for n, count in enumerate(counts[1:-1], 1) if isinstance(board.moves[count - 1], EndTurn)]
    return [
        Turn(board.state_after(counts[start]).position.seat, start, end)
        for start, end in pairwise([0, *ends, len(counts) - 1])
    ]


def review(board: Game) -> Generator[float, None, Review]:
    """Yields its progress every few milliseconds."""
    counts, all_turns = stops(board), turns(board)
    level = "normal" if len(counts) <= _CAREFUL_STOPS else "easy"
    prospects: list[Prospects] = []
    for done, count in enumerate(counts):
        work = prospects_of(board.state_after(count).view(), level)
        prospects.append((yield from within(work, _PROSPECTS_SHARE * done / len(counts), 1)))

    def loss(number: int) -> float:
        seat, start, end = all_turns[number]
        return prospects[start][seat] - prospects[end][seat]

    verdicts: dict[int, Verdict] = {}
    suspects = sorted((n for n in range(len(all_turns)) if loss(n) > NOTABLE / 2), key=loss, reverse=True)
    for done, number in enumerate(suspects[:_SUSPECTS]):
        seat, start, end = all_turns[number]
        turn = board.first_moves(counts[end]).without_first(counts[start])
        levels = ("normal", "hard") if done < _HARD_SUSPECTS else ("normal",)
        judging = _judge(turn, prospects[start][seat], prospects[end][seat], levels, level)
        progress = _PROSPECTS_SHARE + (1 - _PROSPECTS_SHARE) * done / min(len(suspects), _SUSPECTS)
        if verdict := (yield from within(judging, progress, 1)):
            verdicts[number] = verdict
    return Review(prospects, verdicts, _turning_point(all_turns, prospects, board.state.position.finder))


def prospects_of(view: Position, level: str = "normal") -> Generator[None, None, Prospects]:
    """Each seat's chance of this board's chest, if the turn in hand is played out well."""
    seats = range(len(view.players))
    if view.finder is not None:
        return tuple(float(seat == view.finder) for seat in seats)
    if view.over:
        return tuple(1 / len(seats) for _ in seats)
    features = yield from features_of(view, level)
    scores = [sum(weight * value for weight, value in zip(WEIGHTS, each, strict=True)) for each in features]
    odds = [math.exp(score - max(scores)) for score in scores]
    return tuple(each / sum(odds) for each in odds)


def features_of(view: Position, level: str = "normal") -> Generator[None, None, list[Features]]:
    after = _played_on(view, (yield from _plan(view, level)))
    seats = range(len(after.players))
    if after.finder is not None:
        return [Features(0, 0, False, seat == after.finder) for seat in seats]
    node = imagine(after)
    judge, threat = Judge(node.line_up, spite=0), winning_trail(node) is not None
    yield
    return [
        Features(
            judge.score(node.board, node.pawns, seat) / STEP,
            (seat - after.seat) % len(seats),
            threat and seat == after.seat,
            False,
        )
        for seat in seats
    ]


def _plan(view: Position, level: str) -> Generator[None, None, list[Move]]:
    return plan_turn(view, level, Chance("review", view.round, view.seat))


def _played_on(view: Position, moves: Sequence[Move]) -> Position:
    for move in moves:
        view = preview(view, move).position
    return view


def _judge(
    turn: Game, before: float, after: float, levels: Sequence[str], judging_level: str
) -> Generator[None, None, Verdict | None]:
    view = turn.start.view()
    if _met_hidden_trap(turn):
        return Verdict("trap") if before - after >= NOTABLE else None
    best: Verdict | None = None
    for level in levels:
        moves = tuple((yield from _plan(view, level)))
        ending = _played_on(view, moves)
        if ending.finder is not None:
            return Verdict("missed_win", moves, 1.0)
        prospects = (yield from prospects_of(ending, judging_level))[view.seat]
        is_other = (
            moves[0] != turn.moves[0]
            or ending.players[view.seat].cell != turn.state.position.players[view.seat].cell
        )
        if is_other and prospects >= (best.better_prospects if best else after + NOTABLE):
            best = Verdict("mistake", moves, prospects)
    return best


def _met_hidden_trap(turn: Game) -> bool:
    for number, played in enumerate(turn.played):
        seen = {tile.id: tile.kind for tile in turn.state_after(number).view().tiles}
        if any(event["type"] == "trap" and seen[event["tile"]] != event["kind"] for event in played.events):
            return True
    return False


def _turning_point(all_turns: list[Turn], prospects: list[Prospects], finder: int | None) -> int | None:
    """The turn that did most for the one who took the chest."""
    if finder is None:
        return None
    gains = [prospects[end][finder] - prospects[start][finder] for _, start, end in all_turns]
    return gains.index(max(gains)) if max(gains) >= NOTABLE else None
