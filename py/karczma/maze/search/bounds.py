"""What cannot matter to a win within so many turns. Every bound errs towards looking further.

The hero's trail and the chest's join into one path. A step adds one cell to it, and so does a board action that
moves the chest, which takes a step. So the path is no longer than the steps to come, plus what powers and boots add.
"""

from functools import cache, lru_cache

from karczma.maze.board.grid import CELLS, COLUMNS, ROWS, distance
from karczma.maze.board.tiles import Trap, Trick
from karczma.maze.search.bitboards import (
    ALL_CELLS,
    ANY_TRICK,
    BOOTS,
    CHEST,
    LAST_COLUMN,
    PLANE_BITS,
    TRICK_OF,
    around,
    cells_of,
    chest_cell,
    grown,
    trick_cells,
)
from karczma.maze.search.model import Node, Progress, occupied


@cache
def _gaps(cell: int, wraps: bool) -> tuple[int, ...]:
    """The distance to every cell. If the chest may be pushed off the board, the edges join."""
    if not wraps:
        return tuple(distance(cell, other) for other in range(CELLS))
    offsets = [
        (abs(cell // COLUMNS - other // COLUMNS), abs(cell % COLUMNS - other % COLUMNS))
        for other in range(CELLS)
    ]
    return tuple(min(down, ROWS - down) + min(across, COLUMNS - across) for down, across in offsets)


@lru_cache(maxsize=20_000)
def _on_the_way(here: int, chest: int, length: int, wraps: bool) -> int:
    pairs = zip(_gaps(here, wraps), _gaps(chest, wraps), strict=True)
    return sum(1 << cell for cell, (out, back) in enumerate(pairs) if out + back <= length)


@lru_cache(maxsize=20_000)
def _near_the_way(here: int, chest: int, length: int, wraps: bool, actions: int, chest_moves: int) -> int:
    """An action brings tiles from one cell further off, but shortens the path unless it moves the chest."""
    found = 0
    for wasted in range(max(0, actions - chest_moves) + 1):
        cells = _on_the_way(here, chest, length - wasted, wraps)
        for _ in range(min(actions, wasted + chest_moves)):
            cells = grown(cells)
        found |= cells
    return found


class Bounds:
    """For the player on turn in `node`, who has `turns` left, this one included, and nobody moving between them."""

    def __init__(self, node: Node, turns: int) -> None:
        settings, stats, power = node.line_up.settings, node.stats, node.hero.power
        self._node, self._turns = node, turns
        self._power_gain = power.jump(stats.power) + power.extra_steps(stats.power)
        self._chest = chest = chest_cell(node.board)
        actions = turns - 1 + node.may_act
        # A moved chest is anchored for the next turn.
        self._chest_moves = chest_moves = (turns + (node.may_act and not node.anchored)) // 2
        row, column = divmod(chest, COLUMNS)
        self._wraps = min(row, ROWS - 1 - row, column, COLUMNS - 1 - column) < chest_moves
        self._to_chest = _gaps(chest, self._wraps)
        free_action = node.may_act and not min(node.steps, settings.action_steps)
        self._later_steps = (settings.steps + (not settings.action_steps)) * (turns - 1) + free_action

        pawn = node.pawns[node.seat]
        self._start, self._boots_each = 1 << pawn.cell, settings.boots_steps
        # A changed tile lets a walk in and out again: two walls.
        walls = power.opens_wall + 2 * power.remote
        self._power_reach = (
            (0, 0, 0) if pawn.cooldown else (power.jump(stats.power), walls, power.extra_steps(stats.power))
        )
        coming = node.incoming[:actions]
        # Only a jump can follow a trap within a turn, and nothing else makes a last turn's tricks matter.
        tricks = _tricks(node.board, coming) if turns > 1 or power.jump(stats.power) else []
        crystals = sum(trick.effect(settings).energy for trick in tricks if turns > 1)
        self._last_energy = pawn.energy + settings.energy_gain * (turns - 1) + crystals
        self._boots = node.board >> BOOTS & ALL_CELLS
        self._coming_boots = sum(tile >> BOOTS & 1 for tile in coming)
        self._drift = actions
        self._may_swap_now = node.may_act and pawn.energy >= stats.swap_cost
        self._all_boots_steps = self._boots_steps(with_swap_now=True)

        # Being thrown ends the walk, and may be a short cut. Crossing the chest leaves the hero as far from it.
        home_gap = self._to_chest[node.line_up.corners[node.seat]] - (len(node.pawns) - 1)
        portal_gap = self._to_chest[pawn.cell] - node.steps if settings.portal_crosses else home_gap
        every_pair = (self._boots.bit_count() + self._coming_boots) * settings.boots_steps
        traps = [
            trick.effect(settings)
            for trick in tricks
            if issubclass(trick, Trap) and node.hero.is_harmed_by(trick)
        ]
        gaps = [portal_gap for trap in traps if trap.teleports]
        if settings.wounds and sum(trap.damage for trap in traps) >= pawn.health:
            gaps.append(home_gap)
        self._throw_may_help = any(gap <= self._length(every_pair) - node.steps + actions for gap in gaps)

    def may_swap_later(self, energy_spent: int) -> bool:
        return self._turns > 1 and self._last_energy - energy_spent >= self._node.stats.swap_cost

    def hopeful(self, progress: Progress) -> bool:
        pawn = progress.pawns[self._node.seat]
        length = progress.steps + self._later_steps + self._powers(pawn.cooldown) + self._all_boots_steps
        return self._to_chest[pawn.cell] <= length or self._throw_may_help

    def may_end_on_chest(self, board: int, steps: int) -> bool:
        """A quick test of the last turn, once its action has left this board. It heeds walls, but no figure or trap."""
        if self._turns > 1 or self._throw_may_help:
            return True
        jump, walls, extra_steps = self._power_reach
        east = board >> PLANE_BITS & board >> 3 * PLANE_BITS + 1 & ALL_CELLS & ~LAST_COLUMN
        south = board >> 2 * PLANE_BITS & board >> COLUMNS & ALL_CELLS >> COLUMNS
        chest, boots = board >> CHEST & ALL_CELLS, board >> BOOTS & ALL_CELLS
        # Where the hero can be, by how many walls they have been let through; a jump counts as one.
        reached = [self._start] * (1 + (walls or bool(jump)))
        taken = 0
        while True:
            if jump:
                landings = reached[0]
                for _ in range(jump):
                    landings = grown(landings)
                reached[1] |= landings & ~chest
            if reached[-1] & chest:
                return True
            if taken >= steps + extra_steps + (reached[-1] & boots).bit_count() * self._boots_each:
                return False
            taken += 1
            for level in range(len(reached) - 1, -1, -1):
                cells = reached[level]
                cells |= (
                    (cells & east) << 1
                    | cells >> 1 & east
                    | (cells & south) << COLUMNS
                    | cells >> COLUMNS & south
                )
                reached[level] = cells | grown(reached[level - 1]) if level and walls else cells

    def tiles_that_matter(
        self, actions: int, energy_spent: int = 0, steps_lost: int = 0, *, with_swap_now: bool = True
    ) -> int:
        """The cells whose tiles can end up on the path, after this many more actions. 0 if there is no path.

        Without `with_swap_now`, boots are not fetched by a swap on this turn.
        """
        if self._throw_may_help:
            return ALL_CELLS
        node = self._node
        boots = self._all_boots_steps if with_swap_now else self._boots_steps(with_swap_now=False)
        length = self._length(boots) - steps_lost
        cells = _near_the_way(
            node.pawns[node.seat].cell, self._chest, length, self._wraps, actions, self._chest_moves
        )
        if cells and self.may_swap_later(energy_spent):
            return ALL_CELLS
        if node.hero.power.strikes and len(node.pawns) > 1:
            # A rival in the way is pushed only if the tile behind is open.
            cells |= grown(cells & occupied(node.pawns[: node.seat] + node.pawns[node.seat + 1 :]))
        return cells

    def _length(self, boots_steps: int) -> int:
        node = self._node
        return node.steps + self._later_steps + self._powers(node.pawns[node.seat].cooldown) + boots_steps

    def _powers(self, cooldown: int) -> int:
        if cooldown >= self._turns or not self._power_gain:
            return 0
        return self._power_gain * (1 + (self._turns - 1 - cooldown) // self._node.stats.cooldown)

    def _boots_steps(self, *, with_swap_now: bool) -> int:
        """What all the boots add that can be walked to, slid near, or swapped in."""
        if not (self._boots or self._coming_boots):
            return 0
        node = self._node
        each, here = node.line_up.settings.boots_steps, node.pawns[node.seat].cell
        fetched = self._coming_boots + (with_swap_now and self._may_swap_now)
        fetched += (self._turns - 1) * self.may_swap_later(0)
        count, most = fetched, self._boots.bit_count() + self._coming_boots
        while count < most:
            near = self._boots & around(here, min(self._length(count * each) + self._drift, ROWS + COLUMNS))
            if fetched + near.bit_count() == count:
                break
            count = fetched + near.bit_count()
        return min(count, most) * each


def _tricks(board: int, coming: tuple[int, ...]) -> list[type[Trick]]:
    tiles = [*(board >> cell for cell in cells_of(trick_cells(board))), *coming]
    return [TRICK_OF[bits] for tile in tiles if (bits := tile & ANY_TRICK)]
