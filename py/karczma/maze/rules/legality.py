"""What the player on turn may do, and why not. Nothing here depends on a hidden trap."""

from collections.abc import Iterator
from itertools import combinations

from karczma.errors import Refusal
from karczma.maze.board.grid import CELLS, COLUMNS, border_cells, line_cells, neighbours
from karczma.maze.board.tiles import Trap
from karczma.maze.moves import (
    SHIFTS,
    BoardAction,
    EndTurn,
    Move,
    NextBoard,
    Rotate,
    Shift,
    Swap,
    UsePower,
    Walk,
)
from karczma.maze.rules.position import Position


def action_cells(action: BoardAction) -> tuple[int, ...]:
    """The cells whose tiles move, each to the next. The last goes round to the first, or off the board."""
    match action:
        case Shift(line, direction):
            return line_cells(line, direction)
        case Swap(one, other):
            return (one, other)
        case Rotate(corner, opposite, clockwise):
            return border_cells(corner, opposite)[:: 1 if clockwise else -1]


def chest_after(position: Position, cells: tuple[int, ...]) -> int:
    """Where an action on these cells, the chest's among them, carries it."""
    return cells[(cells.index(position.chest) + 1) % len(cells)]


def action_cost(position: Position, action: BoardAction) -> int:
    if isinstance(action, Shift):
        return 0
    return position.stats.swap_cost if isinstance(action, Swap) else position.stats.rotate_cost


def check(position: Position, move: Move) -> None:
    """Raise the reason why the move is illegal, if it is."""
    if position.over:
        raise Refusal("maze.game_over")
    if isinstance(move, NextBoard):
        if position.finder is None:
            raise Refusal("maze.board_unfinished")
    elif position.finder is not None:
        raise Refusal("maze.board_finished")
    elif isinstance(move, Walk):
        _check_walk(position, move.path)
    elif isinstance(move, UsePower):
        if position.player.cooldown:
            raise Refusal("maze.cooling_down", count=position.player.cooldown)
        if reason := position.player.hero.power.refusal(position, move):
            raise reason
    elif isinstance(move, BoardAction):
        _check_action(position, move)


def refusal(position: Position, move: Move) -> Refusal | None:
    try:
        check(position, move)
    except Refusal as reason:
        return reason
    return None


def _check_action(position: Position, action: BoardAction) -> None:
    if position.acted:
        raise Refusal("maze.already_acted")
    if position.walked:
        raise Refusal("maze.already_walked")
    cost = action_cost(position, action)
    if cost > position.player.energy:
        raise Refusal("maze.no_energy", cost=cost, energy=position.player.energy)
    cells = action_cells(action)
    blocked = any(player.cell in cells for player in position.players)
    match action:
        case Shift() if blocked:
            raise Refusal("maze.figure_on_line")
        case Swap(one, other) if one == other:
            raise Refusal("maze.same_tile")
        case Swap() if blocked:
            raise Refusal("maze.figure_on_tile")
        case Swap() if position.chest in cells:
            raise Refusal("maze.swap_chest")
        case Rotate() if not cells:
            raise Refusal("maze.too_thin")
        case Rotate() if blocked:
            raise Refusal("maze.figure_on_border")
    if position.chest in cells and position.anchored:
        raise Refusal("maze.anchored_for_good") if position.crumbling else Refusal("maze.anchored")
    if position.chest in cells and chest_after(position, cells) == position.barred:
        raise Refusal("maze.no_way_back")


def _check_walk(position: Position, path: tuple[int, ...]) -> None:
    if position.halted:
        raise Refusal("maze.halted")
    if not position.steps:
        raise Refusal("maze.no_steps")
    if len(path) > position.steps:
        raise Refusal("maze.too_far", count=position.steps)
    here = position.player.cell
    for number, cell in enumerate(path, 1):
        if cell not in neighbours(here):
            raise Refusal("maze.not_adjacent")
        if not position.is_open(here, cell):
            raise Refusal("maze.wall")
        if position.seat_at(cell) not in (None, position.seat):
            if not position.player.hero.passes_figures:
                raise Refusal("maze.occupied")
            if number == len(path):
                raise Refusal("maze.stop_on_figure")
        if cell == position.chest and position.locked:
            raise Refusal("maze.locked", round=position.settings.unlock_round)
        here = cell


def routes(position: Position) -> dict[int, Walk]:
    """A walk to each cell in reach: round revealed traps where it can be, and else the shortest.

    Of two that are as short, it prefers the one that the omens show to be safe.
    """
    if position.over or position.finder is not None:
        return {}
    found = _shortest_paths(position, avoid_traps=False) | _shortest_paths(position, avoid_traps=True)
    return {cell: Walk(path) for cell, path in found.items() if position.seat_at(cell) is None}


def _shortest_paths(position: Position, *, avoid_traps: bool) -> dict[int, tuple[int, ...]]:
    player = position.player
    paths: dict[int, tuple[int, ...]] = {player.cell: ()}
    queue, suspects = [player.cell], position.suspects()
    for here in queue:
        tile = position.tiles[here].seen()
        if len(paths[here]) == position.steps or here == position.chest:
            continue
        if avoid_traps and paths[here] and isinstance(tile, Trap) and player.hero.is_harmed_by(type(tile)):
            continue
        for cell in sorted(neighbours(here), key=suspects.__contains__):
            if cell in paths or not position.is_open(here, cell):
                continue
            if cell == position.chest and position.locked:
                continue
            if player.hero.passes_figures or position.seat_at(cell) is None:
                paths[cell] = (*paths[here], cell)
                queue.append(cell)
    return paths


def legal_powers(position: Position) -> list[UsePower]:
    """Every legal use of the player's power."""
    if position.player.cooldown or position.over or position.finder is not None:
        return []
    return position.player.hero.power.legal_uses(position)


def legal_moves(position: Position) -> Iterator[Move]:
    """Every legal move, once: a swap names its first cell first, and a rotation goes from its top left corner."""
    if position.over:
        return
    if position.finder is not None:
        yield NextBoard()
        return
    yield from (action for action in _affordable_actions(position) if refusal(position, action) is None)
    yield from (walk for walk in _open_walks(position, ()) if refusal(position, walk) is None)
    yield from legal_powers(position)
    yield EndTurn()


def _affordable_actions(position: Position) -> Iterator[BoardAction]:
    if position.acted or position.walked:
        return
    yield from SHIFTS
    if position.player.energy >= position.stats.swap_cost:
        yield from (Swap(one, other) for one, other in combinations(range(CELLS), 2))
    if position.player.energy >= position.stats.rotate_cost:
        for corner, opposite in combinations(range(CELLS), 2):
            if corner // COLUMNS < opposite // COLUMNS and corner % COLUMNS < opposite % COLUMNS:
                yield from (Rotate(corner, opposite, True), Rotate(corner, opposite, False))


def _open_walks(position: Position, path: tuple[int, ...]) -> Iterator[Walk]:
    here = path[-1] if path else position.here
    for cell in neighbours(here) if len(path) < position.steps else ():
        if position.is_open(here, cell):
            yield Walk((*path, cell))
            yield from _open_walks(position, (*path, cell))
