"""The board actions and remote powers worth a look: those that touch a figure's way or the chest's doorstep."""

from typing import NamedTuple

from karczma.maze.board.grid import SHAPES, SIDES
from karczma.maze.heroes.powers import uses_on
from karczma.maze.moves import Move, Swap
from karczma.maze.search.bitboards import (
    ALL_CELLS,
    BOOTS,
    CHEST,
    EVERY_PLANE,
    PLANE_BITS,
    SIDE_BITS,
    around,
    between,
    cells_of,
    chest_cell,
    rotations,
    shifted,
    shifts,
    slid,
    swapped,
)
from karczma.maze.search.model import ImaginedSurroundings, Node, occupied


class Openings(NamedTuple):
    """Ways to start a turn, as parallel lists: the moves, the board they leave, and the energy they cost."""

    moves: list[tuple[Move, ...]]
    boards: list[int]
    prices: list[int]

    def add(self, moves: list[tuple[Move, ...]], boards: list[int], price: int) -> None:
        self.moves.extend(moves)
        self.boards.extend(boards)
        self.prices.extend([price] * len(boards))

    def only(self, kept: list[int]) -> "Openings":
        moves, boards, prices = self
        return Openings([moves[i] for i in kept], [boards[i] for i in kept], [prices[i] for i in kept])


def contested(node: Node, sight: int) -> int:
    chest = chest_cell(node.board)
    cells = around(chest, sight - 1)
    for seat, pawn in enumerate(node.pawns):
        cells |= around(pawn.cell, sight - (seat != node.seat)) & between(pawn.cell, chest)
    return cells


def board_actions(node: Node, focus: int, span: int, energy: int) -> Openings:
    """Doing nothing, then the legal actions on `focus`: rotations up to `span` a side, and swaps, within `energy`."""
    board = node.board
    found = Openings([()], [board], [0])
    if not node.may_act:
        return found
    stats = node.stats
    chest, standing = board >> CHEST & ALL_CELLS, occupied(node.pawns)
    fixed = standing | chest if node.anchored else standing

    lines = [slide for slide in shifts() if slide.cells & focus and not slide.cells & fixed]
    found.add(
        [(slide.move,) for slide in lines], shifted(board, lines, node.incoming[0] if node.incoming else 0), 0
    )

    if energy >= stats.rotate_cost:
        rings = [
            slide
            for height in range(2, span + 1)
            for width in range(2, span + 1)
            for slide in rotations(height, width)
            if slide[0] & focus and not slide[0] & fixed
        ]
        found.add([(slide.move,) for slide in rings], slid(board, rings), stats.rotate_cost)

    if node.barred is not None and not node.anchored:
        found = found.only([i for i, each in enumerate(found.boards) if not each >> CHEST + node.barred & 1])

    if energy >= stats.swap_cost:
        movable = ALL_CELLS ^ (standing | chest)
        donors = _donors(board, movable, focus)
        pairs = [
            (cell, donor)
            for cell in cells_of(focus & movable)
            for donor in donors
            if (board >> cell ^ board >> donor) & EVERY_PLANE
        ]
        boards = [swapped(board, cell, donor) for cell, donor in pairs]
        found.add([(Swap(cell, donor),) for cell, donor in pairs], boards, stats.swap_cost)
    return found


def _donors(board: int, movable: int, focus: int) -> list[int]:
    """All boots, and one tile of each shape, taken from as far from the chest as may be."""
    planes = [(side, board >> plane * PLANE_BITS) for plane, side in enumerate(SIDES)]
    chest = chest_cell(board)
    remote = [ALL_CELLS & ~(focus | around(chest, gap)) for gap in (5, 3, 0)]
    donors = cells_of(board >> BOOTS & movable)
    for shape in SHAPES:
        alike = movable
        for side, plane in planes:
            alike &= plane if shape & side else ~plane
        if alike:
            donors.append(next((alike & zone for zone in remote if alike & zone), alike).bit_length() - 1)
    return donors


def add_remote_powers(found: Openings, node: Node, focus: int, indices: list[int]) -> None:
    """If the power is remote and ready, follow each of the given openings with each use of it in `focus`."""
    power = node.hero.power
    if not power.remote or node.pawns[node.seat].cooldown:
        return
    for index in indices:
        before, board = found.moves[index], found.boards[index]
        near = ImaginedSurroundings(node, node.start._replace(board=board))
        moves, boards = [], []
        for move in (move for cell in cells_of(focus) for move in uses_on(cell)):
            if power.refusal(near, move) is None:
                ((cell, sides),) = power.effect(near, move).reshaped
                if change := sides ^ near.sides_at(cell):
                    moves.append((*before, move))
                    boards.append(board ^ SIDE_BITS[change] << cell)
        found.add(moves, boards, found.prices[index])
