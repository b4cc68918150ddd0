"""The game as a search imagines it: small immutable records, built from a player's view.

It asks the same tiles, classes and powers as the rules do. Tests hold the two to the same outcomes.
"""

from dataclasses import dataclass, field
from typing import NamedTuple

from karczma.maze.board.grid import OPPOSITE, neighbours
from karczma.maze.heroes.classes import Hero
from karczma.maze.moves import Move, Walk
from karczma.maze.rules.position import Position
from karczma.maze.search.bitboards import (
    ALL_SIDES,
    SIDE_BITS,
    SIDES_OF,
    around,
    chest_cell,
    encode,
    tile_bits,
)
from karczma.maze.settings import HeroStats, Settings


@dataclass(frozen=True, slots=True)
class LineUp:
    """What no move changes."""

    settings: Settings = field(hash=False)
    heroes: tuple[Hero, ...]
    stats: tuple[HeroStats, ...]
    first_seat: int
    corners: tuple[int, ...]


class Pawn(NamedTuple):
    cell: int
    health: int
    energy: int
    cooldown: int
    stuck: bool


Pawns = tuple[Pawn, ...]
# Cells stepped onto and moves made. None follows boots, whose steps only a further walk can spend.
Trail = tuple[int | Move | None, ...]


class Progress(NamedTuple):
    """A turn as far as it has been played."""

    trail: Trail
    board: int
    pawns: Pawns
    steps: int
    halted: bool


class Node(NamedTuple):
    line_up: LineUp
    board: int
    pawns: Pawns
    seat: int
    round: int
    anchor_turns: int
    steps: int
    may_act: bool
    halted: bool
    # The tiles that shifts are known to bring.
    incoming: tuple[int, ...] = ()
    # The cell to which the chest may not be moved.
    barred: int | None = None

    @property
    def hero(self) -> Hero:
        return self.line_up.heroes[self.seat]

    @property
    def stats(self) -> HeroStats:
        return self.line_up.stats[self.seat]

    @property
    def anchored(self) -> bool:
        return self.anchor_turns > 0 or self.round >= self.line_up.settings.crumble_round

    @property
    def steps_after_action(self) -> int:
        return max(0, self.steps - self.line_up.settings.action_steps) if self.may_act else self.steps

    @property
    def start(self) -> Progress:
        return Progress((), self.board, self.pawns, self.steps, self.halted)


class ImaginedSurroundings:
    """What a power is shown of an imagined turn."""

    __slots__ = ("_board", "_occupied", "chest", "halted", "here", "power_strength")

    def __init__(self, node: Node, progress: Progress) -> None:
        self._board, self._occupied = progress.board, occupied(progress.pawns)
        self.here, self.chest = progress.pawns[node.seat].cell, chest_cell(progress.board)
        self.halted, self.power_strength = progress.halted, node.stats.power

    def sides_at(self, cell: int) -> int:
        return SIDES_OF[self._board >> cell & ALL_SIDES]

    def is_open(self, cell: int, other: int) -> bool:
        return is_open(self._board, cell, other, neighbours(cell)[other])

    def is_occupied(self, cell: int) -> bool:
        return bool(self._occupied >> cell & 1)


def imagine(view: Position) -> Node:
    heroes = tuple(player.hero for player in view.players)
    stats = tuple(view.stats_of(seat) for seat in range(len(heroes)))
    return Node(
        LineUp(view.settings, heroes, stats, view.first_seat, view.corners),
        encode(view.tiles),
        tuple(Pawn(each.cell, each.health, each.energy, each.cooldown, each.stuck) for each in view.players),
        view.seat,
        view.round,
        view.anchor_turns,
        view.steps,
        not (view.acted or view.walked),
        view.halted,
        tuple(tile_bits(tile) for tile in view.incoming),
        view.barred,
    )


def moves_of(trail: Trail) -> list[Move]:
    moves: list[Move] = []
    path: list[int] = []
    for item in (*trail, None):
        if isinstance(item, int):
            path.append(item)
            continue
        if path:
            moves.append(Walk(tuple(path)))
            path = []
        if item is not None:
            moves.append(item)
    return moves


def with_pawn(pawns: Pawns, seat: int, pawn: Pawn) -> Pawns:
    return (*pawns[:seat], pawn, *pawns[seat + 1 :])


def occupied(pawns: Pawns) -> int:
    cells = 0
    for pawn in pawns:
        cells |= 1 << pawn.cell
    return cells


def is_open(board: int, cell: int, other: int, side: int) -> bool:
    return bool(board >> cell & SIDE_BITS[side] and board >> other & SIDE_BITS[OPPOSITE[side]])


def after_action(node: Node, board: int, price: int, draws_tile: bool) -> Node:
    """The same turn, once a board action has left this board."""
    line_up, before, pawns, seat, in_round, anchor_turns, _, _, halted, incoming, barred = node
    if price:
        pawns = with_pawn(pawns, seat, pawns[seat]._replace(energy=pawns[seat].energy - price))
    if chest_cell(board) != (left := chest_cell(before)):
        anchor_turns, barred = len(pawns) + 1, left if line_up.settings.no_way_back else None
    steps = node.steps_after_action
    return Node(
        line_up,
        board,
        pawns,
        seat,
        in_round,
        anchor_turns,
        steps,
        False,
        halted,
        incoming[draws_tile:],
        barred,
    )


def next_turn(node: Node, ending: Progress) -> Node:
    line_up, board = node.line_up, ending.board
    settings, chest = line_up.settings, chest_cell(board)
    anchor_turns, barred = max(0, node.anchor_turns - 1), node.barred
    if chest != (left := chest_cell(node.board)):
        anchor_turns, barred = len(node.pawns), left if settings.no_way_back else None
    seat = (node.seat + 1) % len(node.pawns)
    this_round = node.round + (seat == line_up.first_seat)
    if seat == line_up.first_seat and this_round >= settings.crumble_round:
        board |= around(chest, this_round - settings.crumble_round) * ALL_SIDES
    cell, health, energy, cooldown, stuck = ending.pawns[seat]
    extra = settings.head_start(len(node.pawns), seat - line_up.first_seat, this_round)
    energy = min(settings.max_energy, energy + settings.energy_gain + extra.energy)
    steps = 0 if stuck else settings.steps + extra.steps
    pawns = with_pawn(ending.pawns, seat, Pawn(cell, health, energy, max(0, cooldown - 1), False))
    return Node(
        line_up, board, pawns, seat, this_round, anchor_turns, steps, True, stuck, node.incoming, barred
    )
