"""Chooses a move: whichever leaves the bot nearest the chest."""

from collections.abc import Generator

from karczma.dice.chance import Chance
from karczma.maze.game import preview
from karczma.maze.grid import distance
from karczma.maze.legality import powers, refusal, routes
from karczma.maze.moves import SHIFTS, EndTurn, Move, NextBoard
from karczma.maze.position import Position


def choose(view: Position, level: str, chance: Chance) -> Generator[None, None, Move]:
    if view.finder is not None:
        return NextBoard()
    best: Move = EndTurn()
    nearest = distance(view.player.cell, view.chest)
    shifts = [shift for shift in SHIFTS if refusal(view, shift) is None]
    moves: list[Move] = [*routes(view).values(), *chance.shuffled(shifts), *powers(view)]
    for move in moves:
        after = preview(view, move).position
        gap = min(distance(cell, after.chest) for cell in (after.player.cell, *routes(after)))
        if gap < nearest:
            best, nearest = move, gap
        yield
    return best
