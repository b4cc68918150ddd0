"""What a move would do, as far as its player can know: the picture of a preview, and the words of a hint."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from typing import NotRequired, TypedDict

from karczma.app.maze.board_views import Corridors, Route, TileView, corridors_view, routes_view, tiles_view
from karczma.app.maze.log import Line, naming_line, tell
from karczma.errors import Refusal
from karczma.maze.board.grid import CELLS
from karczma.maze.moves import BoardAction, EndTurn, Move, Rotate, UsePower, Walk
from karczma.maze.rules.events import Event
from karczma.maze.rules.legality import action_cells, check, refusal, routes
from karczma.maze.rules.position import Position
from karczma.maze.rules.state import FinalReason, preview

_THROWN = ("portal", "knockout")


class ReasonView(TypedDict):
    """Why a hint's turn is good. `seat` is the rival whom it concerns."""

    why: str
    seat: int | None
    gain: int


class PreviewView(TypedDict):
    move: str
    lines: tuple[Line, ...]
    events: list[Event]
    final: FinalReason | None
    tiles: list[TileView]
    corridors: Corridors
    # Each seat's cell.
    pawns: list[int]
    chest: int
    steps: int
    routes: list[Route]
    # The cells whose tiles a board action moves, each to the next.
    cells: tuple[int, ...]
    # The mover's way, from where they stand.
    path: list[int]
    # The cells that a power is aimed at.
    aimed: list[int]
    # The same move the other way round.
    reversal: str | None
    # A hint names each move of its turn. The first is the one previewed.
    plan: NotRequired[list[Line]]
    reason: NotRequired[ReasonView]


def preview_view(view: Position, move: Move, *later: Move) -> PreviewView:
    """With `later` moves of the same turn, it shows them all at once."""
    after, final = view, None
    events: list[Event] = []
    lines: list[Line] = []
    moves = (move, *later)
    # What follows the end of a turn is another player's business.
    for each in (each for each in moves if not isinstance(each, EndTurn)):
        after, made, reason = preview(after, each)
        events, lines, final = events + made, lines + list(tell(each, made, after)), final or reason
    own = (event for event in events if event["type"] == "move" and event["seat"] == view.seat)
    path = [event["to"] for event in own if event["type"] == "move" and event["how"] not in _THROWN]
    return {
        "move": str(move),
        "lines": tuple(lines) or (Line("end", view.seat),),
        "events": events,
        "final": final if events else "end",
        "tiles": tiles_view(after),
        "corridors": corridors_view(after),
        "pawns": [player.cell for player in after.players],
        "chest": after.chest,
        "steps": after.steps,
        "routes": [] if later else routes_view(after),
        "cells": next((action_cells(each) for each in moves if isinstance(each, BoardAction)), ()),
        "path": [view.here, *path] if path else [],
        "aimed": [
            view.here if each.target is None else each.target for each in moves if isinstance(each, UsePower)
        ],
        "reversal": _reversal(view, move),
    }


def approach_view(view: Position, cell: int) -> PreviewView:
    """The preview of a walk to a cell, or the reason why there is none."""
    if view.seat_at(cell) is not None:
        raise Refusal("maze.already_here") if cell == view.here else Refusal("maze.occupied")
    tireless = view.copy()
    tireless.steps, tireless.round = CELLS, view.settings.unlock_round
    walk = routes(view).get(cell) or routes(tireless).get(cell)
    if walk is None:
        check(view, Walk(()))
        raise Refusal("maze.no_way")
    return preview_view(view, walk)


def hint_view(view: Position, moves: Sequence[Move]) -> PreviewView:
    """The first of a turn's moves as a preview, with the rest in words."""
    return {**preview_view(view, moves[0]), "plan": plan_lines(view, moves)}


def plan_lines(view: Position, moves: Sequence[Move]) -> list[Line]:
    lines: list[Line] = []
    # The plan may count on a tile that is still face down.
    with suppress(Refusal):
        for move in moves:
            if isinstance(move, EndTurn):
                break
            view, events, _ = preview(view, move)
            lines.append(naming_line(tell(move, events, view)))
    return lines or [Line("end", view.seat)]


def _reversal(view: Position, move: Move) -> str | None:
    if not isinstance(move, Rotate | UsePower):
        return None
    other = replace(move, clockwise=not move.clockwise)
    return str(other) if str(other) != str(move) and refusal(view, other) is None else None
