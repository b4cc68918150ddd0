"""The board actions and twists worth a look: those that touch a figure's way or the chest's doorstep."""

from functools import cache
from typing import NamedTuple

from karczma.maze.bots.bitboards import (
    ALL_CELLS,
    ALL_SIDES,
    BOOTS,
    CHEST,
    EVERY_PLANE,
    PLANE_BITS,
    SIDE_BITS,
    SIDES_OF,
    around,
    between,
    cells_of,
    chest_cell,
    rotations,
    shifts,
    slid,
    swapped,
    with_chest_returned,
)
from karczma.maze.bots.model import Node
from karczma.maze.grid import CROSSROADS, SHAPES, SIDES, turned
from karczma.maze.moves import Move, Power, Shift, Swap

_swap = cache(Swap)
_power = cache(Power)

OPENING_SHAPES = tuple(shape for shape in SHAPES if shape.bit_count() >= 3)


class Openings(NamedTuple):
    """Ways to start a turn, as parallel lists: the moves, the board they leave, and the energy they cost."""

    moves: list[tuple[Move, ...]]
    boards: list[int]
    prices: list[int]

    def add(self, moves: list[tuple[Move, ...]], boards: list[int], price: int) -> None:
        self.moves.extend(moves)
        self.boards.extend(boards)
        self.prices.extend([price] * len(boards))


def occupied(node: Node) -> int:
    return sum(1 << pawn.cell for pawn in node.pawns)


def contested(node: Node, sight: int) -> int:
    chest = chest_cell(node.board)
    cells = around(chest, sight - 1)
    for seat, pawn in enumerate(node.pawns):
        cells |= around(pawn.cell, sight - (seat != node.seat)) & between(pawn.cell, chest)
    return cells


def board_actions(node: Node, focus: int, span: int, shapes: tuple[int, ...] = SHAPES) -> Openings:
    """Doing nothing, then the legal actions on `focus`: rotations up to `span` a side, swaps for `shapes`."""
    board = node.board
    found = Openings([()], [board], [0])
    if not node.may_act:
        return found
    energy, figures = node.pawns[node.seat].energy, node.table.figures[node.seat]
    chest, standing = board >> CHEST & ALL_CELLS, occupied(node)
    fixed = standing | chest if node.anchored else standing

    lines = [slide for slide in shifts() if slide.cells & focus and not slide.cells & fixed]
    shifted = slid(board, lines)
    for index, (_, move, *_) in enumerate(lines):
        if not shifted[index] >> CHEST & ALL_CELLS and isinstance(move, Shift):
            shifted[index] = with_chest_returned(board, shifted[index], move)
    found.add([(slide.move,) for slide in lines], shifted, 0)

    if energy >= figures.rotate_cost:
        rings = [
            slide
            for height in range(2, span + 1)
            for width in range(2, span + 1)
            for slide in rotations(height, width)
            if slide[0] & focus and not slide[0] & fixed
        ]
        found.add([(slide.move,) for slide in rings], slid(board, rings), figures.rotate_cost)

    if energy >= figures.swap_cost:
        movable = ALL_CELLS ^ (standing | chest)
        donors = _donors(board, movable, focus, shapes)
        pairs = [
            (cell, donor)
            for cell in cells_of(focus & movable)
            for donor in donors
            if (board >> cell ^ board >> donor) & EVERY_PLANE
        ]
        boards = [swapped(board, cell, donor) for cell, donor in pairs]
        found.add([(_swap(cell, donor),) for cell, donor in pairs], boards, figures.swap_cost)
    return found


def _donors(board: int, movable: int, focus: int, shapes: tuple[int, ...]) -> list[int]:
    """All boots, and one tile of each shape, taken from as far from the chest as may be."""
    planes = [(side, board >> plane * PLANE_BITS) for plane, side in enumerate(SIDES)]
    chest = chest_cell(board)
    remote = [ALL_CELLS & ~(focus | around(chest, gap)) for gap in (5, 3, 0)]
    donors = cells_of(board >> BOOTS & movable)
    for shape in shapes:
        alike = movable
        for side, plane in planes:
            alike &= plane if shape & side else ~plane
        if alike:
            donors.append(next((alike & zone for zone in remote if alike & zone), alike).bit_length() - 1)
    return donors


def add_twists(found: Openings, node: Node, focus: int, indices: list[int]) -> None:
    """For a fairy whose power is ready, follow each of the given openings with each twist in `focus`."""
    if node.table.heroes[node.seat].power != "twist" or node.pawns[node.seat].cooldown:
        return
    for index in indices:
        before, board = found.moves[index], found.boards[index]
        moves, boards = [], []
        for cell in cells_of(focus & ~(occupied(node) | board >> CHEST)):
            sides = SIDES_OF[board >> cell & ALL_SIDES]
            for clockwise in (True, False) if 0 < sides < CROSSROADS else ():
                moves.append((*before, _power(cell, clockwise)))
                boards.append(board ^ SIDE_BITS[sides ^ turned(sides, clockwise)] << cell)
        found.add(moves, boards, found.prices[index])
