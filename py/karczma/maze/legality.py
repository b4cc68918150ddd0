"""What the player on turn may do, and why not. Nothing here depends on a hidden trap."""

from karczma.errors import Refusal
from karczma.maze.grid import border_cells, line_cells, neighbours
from karczma.maze.moves import BoardAction, Move, NextBoard, Power, Rotate, Shift, Swap, Walk
from karczma.maze.position import Position
from karczma.maze.tiles import Trap


def action_cells(action: BoardAction) -> tuple[int, ...]:
    """The cells whose tiles move, each to the next. The last goes round to the first, or off the board."""
    match action:
        case Shift(line, direction):
            return line_cells(line, direction)
        case Swap(one, other):
            return (one, other)
        case Rotate(corner, opposite, clockwise):
            return border_cells(corner, opposite)[:: 1 if clockwise else -1]


def action_cost(position: Position, action: BoardAction) -> int:
    if isinstance(action, Shift):
        return 0
    return position.figures.swap_cost if isinstance(action, Swap) else position.figures.rotate_cost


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
    elif isinstance(move, Power):
        if position.player.cooldown:
            raise Refusal("maze.cooling_down", count=position.player.cooldown)
        position.player.hero.check_power(position, move)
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
    """A walk to each cell in reach: round revealed traps where it can be, and else the shortest."""
    if position.over or position.finder is not None:
        return {}
    found = _shortest_paths(position, shun_traps=False) | _shortest_paths(position, shun_traps=True)
    return {cell: Walk(path) for cell, path in found.items() if position.seat_at(cell) is None}


def _shortest_paths(position: Position, *, shun_traps: bool) -> dict[int, tuple[int, ...]]:
    player = position.player
    paths: dict[int, tuple[int, ...]] = {player.cell: ()}
    queue = [player.cell]
    for here in queue:
        tile = position.tiles[here].seen()
        if len(paths[here]) == position.steps or here == position.chest:
            continue
        if shun_traps and paths[here] and isinstance(tile, Trap) and player.hero.fears_traps:
            continue
        for cell in neighbours(here):
            if cell in paths or not position.is_open(here, cell):
                continue
            if cell == position.chest and position.locked:
                continue
            if player.hero.passes_figures or position.seat_at(cell) is None:
                paths[cell] = (*paths[here], cell)
                queue.append(cell)
    return paths


def powers(position: Position) -> list[Power]:
    """Every legal use of the player's power."""
    if position.player.cooldown:
        return []
    return [move for move in position.player.hero.aims() if refusal(position, move) is None]
