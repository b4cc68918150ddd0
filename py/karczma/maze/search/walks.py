"""The rest of an imagined turn, once its board action is settled: the steps, and the power."""

from collections.abc import Callable, Iterable, Iterator

from karczma.maze.board.grid import across, homeward, neighbours
from karczma.maze.board.tiles import Trap
from karczma.maze.heroes.classes import TrapResponse
from karczma.maze.heroes.powers import uses_on
from karczma.maze.moves import UsePower
from karczma.maze.search.bitboards import (
    ALL_CELLS,
    ANY_TRICK,
    CHEST,
    SIDE_BITS,
    TRICK_OF,
    cells_of,
    chest_cell,
)
from karczma.maze.search.model import (
    ImaginedSurroundings,
    Node,
    Pawn,
    Pawns,
    Progress,
    is_open,
    occupied,
    with_pawn,
)

# Far more than any real turn has. A forged save could otherwise hold the search for minutes.
_MAX_STATES = 5000


def endings(
    node: Node, start: Progress, focus: int = 0, hopeful: Callable[[Progress], bool] | None = None
) -> Iterator[Progress]:
    """Each distinct point at which the turn can stop, by its shortest trail. Taking the chest is one.

    A remote power is aimed only at `focus`. Nothing follows from a point that is not `hopeful`.
    """
    seat, chest = node.seat, chest_cell(start.board)
    locked = 1 << chest if node.round < node.line_up.settings.unlock_round else 0
    passes_figures = node.hero.passes_figures
    most_steps: dict[tuple[int, Pawns], int] = {}
    queue = [start]
    for progress in queue:
        trail, board, pawns, steps, halted = progress
        if hopeful and not hopeful(progress):
            continue
        # Of two ways to one place, a halted one is the worse even with no steps left: it bars Sprint.
        key, freedom = (board, pawns), steps - halted
        known = most_steps.get(key)
        if known is not None and known >= freedom:
            continue
        if len(most_steps) == _MAX_STATES:
            return
        most_steps[key] = freedom
        pawn = pawns[seat]
        here, rivals = pawn.cell, occupied(pawns[:seat] + pawns[seat + 1 :])
        passing = rivals >> here & 1
        if known is None and not passing:
            yield progress
        if here == chest:
            continue
        for cell, side in neighbours(here).items() if steps else ():
            if locked >> cell & 1 or not is_open(board, here, cell, side):
                continue
            if not rivals >> cell & 1:
                queue.append(_entered(node, Progress((*trail, cell), board, pawns, steps - 1, halted), cell))
            elif passes_figures:
                moved = with_pawn(pawns, seat, pawn._replace(cell=cell))
                queue.append(Progress((*trail, cell), board, moved, steps - 1, halted))
        if not (pawn.cooldown or passing):
            queue += after_power(node, progress, focus)


def after_power(node: Node, progress: Progress, focus: int) -> Iterator[Progress]:
    """Each legal use of the power, which must be ready."""
    power, seat = node.hero.power, node.seat
    if power.remote and not focus:
        return
    near = ImaginedSurroundings(node, progress)
    moves: Iterable[UsePower] = (
        [move for cell in cells_of(focus) for move in uses_on(cell)]
        if power.remote
        else power.candidates(near)
    )
    cell, health, energy, _, stuck = progress.pawns[seat]
    spent = with_pawn(progress.pawns, seat, Pawn(cell, health, energy, node.stats.cooldown, stuck))
    for move in moves:
        if power.refusal(near, move):
            continue
        landing, reshaped, steps, struck, pushed_to = power.effect(near, move)
        board, pawns = progress.board, spent
        for cell, sides in reshaped:
            board ^= SIDE_BITS[sides ^ near.sides_at(cell)] << cell
        if struck is not None:
            victim = next(index for index, pawn in enumerate(pawns) if pawn.cell == struck)
            pawns, knocked_out = _hurt(node, board, pawns, victim, node.line_up.settings.shockwave_damage)
            if pushed_to is not None and not knocked_out:
                pawns = with_pawn(pawns, victim, pawns[victim]._replace(cell=pushed_to))
        after = Progress((*progress.trail, move), board, pawns, progress.steps + steps, progress.halted)
        yield after if landing is None else _entered(node, after, landing)


def _entered(node: Node, progress: Progress, cell: int) -> Progress:
    trail, board, pawns, steps, halted = progress
    seat, settings = node.seat, node.line_up.settings
    _, health, energy, cooldown, stuck = pawns[seat]
    pawns = with_pawn(pawns, seat, Pawn(cell, health, energy, cooldown, stuck))
    bits = board >> cell & ANY_TRICK
    if not bits:
        return Progress(trail, board, pawns, steps, halted)
    trick = TRICK_OF[bits]
    response = node.hero.response_to(trick) if issubclass(trick, Trap) else TrapResponse.WALK_ON
    if response is not TrapResponse.IGNORE:
        board ^= bits << cell
    if response in (TrapResponse.IGNORE, TrapResponse.DISARM):
        return Progress(trail, board, pawns, steps, halted)
    effect = trick.effect(settings)
    health = node.stats.health if effect.heals else health
    energy = min(settings.max_energy, energy + effect.energy)
    pawns = with_pawn(pawns, seat, Pawn(cell, health, energy, cooldown, stuck or effect.takes_next_walk))
    knocked_out = False
    if effect.damage:
        pawns, knocked_out = _hurt(node, board, pawns, seat, effect.damage)
    if effect.teleports:
        crosses = settings.portal_crosses
        exits = across(chest_cell(board), cell) if crosses else homeward(node.line_up.corners[seat])
        pawns = _thrown(board, pawns, seat, exits)
    if knocked_out or effect.teleports or response is TrapResponse.STOP:
        return Progress((*trail, None), board, pawns, 0, True)
    if effect.steps:
        return Progress((*trail, None), board, pawns, steps + effect.steps, False)
    return Progress(trail, board, pawns, steps, halted)


def _hurt(node: Node, board: int, pawns: Pawns, seat: int, damage: int) -> tuple[Pawns, bool]:
    """The figures afterwards, and whether it was a knockout."""
    pawn = pawns[seat]
    if not node.line_up.settings.wounds:
        return with_pawn(pawns, seat, pawn._replace(energy=max(0, pawn.energy - damage))), False
    if pawn.health > damage:
        return with_pawn(pawns, seat, pawn._replace(health=pawn.health - damage)), False
    healed = with_pawn(pawns, seat, pawn._replace(health=node.line_up.stats[seat].health))
    return _thrown(board, healed, seat, homeward(node.line_up.corners[seat])), True


def _thrown(board: int, pawns: Pawns, seat: int, cells: tuple[int, ...]) -> Pawns:
    taken = board >> CHEST & ALL_CELLS | occupied(pawns[:seat] + pawns[seat + 1 :])
    landing = next(cell for cell in cells if not taken >> cell & 1)
    return with_pawn(pawns, seat, pawns[seat]._replace(cell=landing))
