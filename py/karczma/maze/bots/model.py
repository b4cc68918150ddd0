"""The game as the search imagines it: small immutable records, built from a player's view."""

from collections.abc import Iterator
from typing import NamedTuple

from karczma.maze.bots.bitboards import (
    ALL_CELLS,
    ALL_SIDES,
    BOOTS,
    CHEST,
    CRYSTALS,
    POTIONS,
    SIDE_BITS,
    TRAPS,
    around,
    cells_of,
    chest_cell,
    encode,
)
from karczma.maze.grid import OPPOSITE, distance, homeward, neighbours
from karczma.maze.heroes import Hero, pushed_towards
from karczma.maze.moves import BoardAction, Move, Power, Walk
from karczma.maze.position import Position
from karczma.maze.settings import Figures, Settings

# Far more than any real turn has. A forged save could otherwise hold the search for minutes.
_MAX_STATES = 1000
_BONUSES = 1 << BOOTS | 1 << CRYSTALS | 1 << POTIONS


class Table(NamedTuple):
    """What no move changes."""

    settings: Settings
    heroes: tuple[Hero, ...]
    figures: tuple[Figures, ...]
    first_seat: int


class Pawn(NamedTuple):
    cell: int
    health: int
    energy: int
    cooldown: int
    stuck: bool


Pawns = tuple[Pawn, ...]


class Node(NamedTuple):
    table: Table
    board: int
    pawns: Pawns
    seat: int
    round: int
    anchor_turns: int
    steps: int
    may_act: bool
    halted: bool

    @property
    def anchored(self) -> bool:
        return self.anchor_turns > 0 or self.round >= self.table.settings.crumble_round

    @property
    def steps_after_action(self) -> int:
        return max(0, self.steps - self.table.settings.action_steps) if self.may_act else self.steps


# Cells stepped onto and moves made. None follows boots, whose steps only a further walk can spend.
Trail = tuple[int | Move | None, ...]


class Ending(NamedTuple):
    """One way to finish the turn."""

    trail: Trail
    board: int
    pawns: Pawns


def imagine(view: Position) -> Node:
    heroes = tuple(player.hero for player in view.players)
    table = Table(
        view.settings, heroes, tuple(hero.figures(view.settings) for hero in heroes), view.first_seat
    )
    pawns = tuple(
        Pawn(each.cell, each.health, each.energy, each.cooldown, each.stuck) for each in view.players
    )
    may_act = not (view.acted or view.walked)
    return Node(
        table,
        encode(view.tiles),
        pawns,
        view.seat,
        view.round,
        view.anchor_turns,
        view.steps,
        may_act,
        view.halted,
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


def next_turn(node: Node, ending: Ending) -> Node:
    table, board = node.table, ending.board
    settings, chest = table.settings, chest_cell(board)
    anchor_turns = len(node.pawns) if chest != chest_cell(node.board) else max(0, node.anchor_turns - 1)
    seat = (node.seat + 1) % len(node.pawns)
    this_round = node.round + (seat == table.first_seat)
    if seat == table.first_seat and this_round >= settings.crumble_round:
        board |= around(chest, this_round - settings.crumble_round) * ALL_SIDES
    cell, health, energy, cooldown, stuck = ending.pawns[seat]
    extra = settings.head_start(len(node.pawns), seat - table.first_seat, this_round)
    energy = min(settings.max_energy, energy + settings.energy_gain + extra.energy)
    steps = 0 if stuck else settings.steps + extra.steps
    pawns = with_pawn(ending.pawns, seat, Pawn(cell, health, energy, max(0, cooldown - 1), False))
    return Node(table, board, pawns, seat, this_round, anchor_turns, steps, True, stuck)


def _is_open(board: int, cell: int, other: int, side: int) -> bool:
    return bool(board >> cell & SIDE_BITS[side] and board >> other & SIDE_BITS[OPPOSITE[side]])


def endings(node: Node, start: Ending) -> list[Ending]:
    """Every distinct end to the turn from `start` on, by walking and by any power but Twist."""
    seat, settings = node.seat, node.table.settings
    hero, figures = node.table.heroes[seat], node.table.figures[seat]
    chest = chest_cell(start.board)
    barred = start.board >> TRAPS & ALL_CELLS if hero.fears_traps else 0
    if node.round < settings.unlock_round:
        barred |= 1 << chest
    found: dict[tuple[int, Pawns], Ending] = {}
    most_steps: dict[tuple[int, Pawns], int] = {}
    acted = any(isinstance(move, BoardAction) for move in start.trail)
    queue = [(*start, node.steps_after_action if acted else node.steps)]

    def enter(trail: Trail, board: int, pawns: Pawns, steps: int, cell: int, cooldown: int) -> None:
        _, health, energy, _, stuck = pawns[seat]
        if bonus := board >> cell & _BONUSES:
            board ^= bonus << cell
            if bonus == 1 << BOOTS:
                trail, steps = (*trail, None), 0 if node.halted else steps + settings.boots_steps
            elif bonus == 1 << CRYSTALS:
                energy = min(settings.max_energy, energy + settings.crystal_energy)
            else:
                health = figures.health
        queue.append(
            (trail, board, with_pawn(pawns, seat, Pawn(cell, health, energy, cooldown, stuck)), steps)
        )

    for trail, board, pawns, steps in queue:
        key = (board, pawns)
        if most_steps.get(key, -1) >= steps:
            continue
        if len(most_steps) == _MAX_STATES:
            break
        most_steps[key] = steps
        here, _, _, cooldown, _ = pawn = pawns[seat]
        if here == chest:
            return [Ending(trail, board, pawns)]
        rivals = sum(1 << rival.cell for rival in pawns if rival is not pawn)
        for cell, side in neighbours(here).items() if steps else ():
            if not _is_open(board, here, cell, side):
                continue
            if not (rivals | barred) >> cell & 1:
                enter((*trail, cell), board, pawns, steps - 1, cell, cooldown)
            elif hero.passes_figures and rivals >> cell & 1:
                queue.append(
                    ((*trail, cell), board, with_pawn(pawns, seat, pawn._replace(cell=cell)), steps - 1)
                )
        if rivals >> here & 1:
            continue
        if key not in found:
            found[key] = Ending(trail, board, pawns)
        if cooldown:
            continue
        for cell in _landings(hero, figures, board, here, ALL_CELLS & ~(rivals | barred | 1 << chest)):
            enter((*trail, Power(cell)), board, pawns, steps, cell, figures.cooldown)
        for move, changed, moved, extra in _standing_powers(node, board, pawns):
            spent = with_pawn(moved, seat, pawn._replace(cooldown=figures.cooldown))
            queue.append(((*trail, move), changed, spent, steps + extra))
    return list(found.values())


def _landings(hero: Hero, figures: Figures, board: int, here: int, free: int) -> list[int]:
    if hero.power == "blink":
        return cells_of(around(here, figures.power) & free ^ 1 << here & free)
    if hero.power == "vault":
        ways = neighbours(here).items()
        return [cell for cell, side in ways if free >> cell & 1 and not _is_open(board, here, cell, side)]
    return []


def _standing_powers(node: Node, board: int, pawns: Pawns) -> Iterator[tuple[Power, int, Pawns, int]]:
    """Powers that leave their user in place: the move, the board and figures after it, and steps gained."""
    power, reach = node.table.heroes[node.seat].power, node.table.figures[node.seat].power
    here = pawns[node.seat].cell
    if power == "sprint" and not node.halted:
        yield Power(), board, pawns, reach
    elif power == "smash":
        for cell, side in neighbours(here).items():
            if not _is_open(board, here, cell, side):
                yield (
                    Power(cell),
                    board | SIDE_BITS[side] << here | SIDE_BITS[OPPOSITE[side]] << cell,
                    pawns,
                    0,
                )
    elif power == "shockwave":
        for seat, rival in enumerate(pawns):
            if seat != node.seat and distance(here, rival.cell) <= reach:
                yield Power(rival.cell), board, with_pawn(pawns, seat, _struck(node, board, pawns, seat)), 0


def _struck(node: Node, board: int, pawns: Pawns, seat: int) -> Pawn:
    victim = pawns[seat]
    taken = board >> CHEST & ALL_CELLS | sum(1 << pawn.cell for pawn in pawns if pawn is not victim)
    health = victim.health - node.table.settings.shockwave_damage
    if health <= 0:
        home = next(cell for cell in homeward(seat) if not taken >> cell & 1)
        return victim._replace(cell=home, health=node.table.figures[seat].health)
    for cell in pushed_towards(pawns[node.seat].cell, victim.cell):
        if not taken >> cell & 1 and _is_open(board, victim.cell, cell, neighbours(victim.cell)[cell]):
            return victim._replace(cell=cell, health=health)
    return victim._replace(health=health)
