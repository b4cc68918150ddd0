"""The complete search for a win: on this turn at any table, or within several turns for a hero who is alone.

It leaves out only what `bounds` shows cannot reach the chest, and what `actions` shows makes no difference. A tile
that a shift would draw unseen counts as walled all round, so a win that it finds needs no luck.
"""

from collections.abc import Iterator

from karczma.maze.moves import EndTurn
from karczma.maze.search.actions import distinct_actions
from karczma.maze.search.bitboards import ALL_CELLS, EVERY_PLANE, chest_cell
from karczma.maze.search.bounds import Bounds
from karczma.maze.search.model import Node, Progress, Trail, after_action, next_turn
from karczma.maze.search.walks import after_power, endings


class OutOfWork(Exception):
    """The search met its limit before it could tell."""


class WinSearch:
    """One search may be asked about several nodes of one game, and remembers which are lost."""

    def __init__(self, limit: int | None = None) -> None:
        # Positions looked at. A count, unlike a time, is the same on every machine.
        self.work = 0
        self._limit = limit
        self._lost: set[object] = set()

    def first_win(self, node: Node, turns: int) -> Trail | None:
        return next(self.wins(node, turns), None)

    def wins(self, node: Node, turns: int) -> Iterator[Trail]:
        """Ways to take the chest within `turns`, this one included. At each turn, those with no action come first."""
        self._spend()
        bounds = Bounds(node, turns)
        if not bounds.hopeful(node.start):
            return
        may_swap = node.may_act and node.pawns[node.seat].energy >= node.stats.swap_cost
        cells = ALL_CELLS if may_swap else bounds.tiles_that_matter(turns - 1 + node.may_act)
        key = (turns, node.board & cells * EVERY_PLANE, cells, node[2:])
        if key in self._lost:
            return
        won = False
        for trail in self._all_wins(node, bounds, turns):
            won = True
            yield trail
        if not won:
            self._lost.add(key)

    def _all_wins(self, node: Node, bounds: Bounds, turns: int) -> Iterator[Trail]:
        if not node.may_act:
            yield from self._after_action(node, bounds, turns)
            return
        if bounds.may_end_on_chest(node.board, node.steps):
            yield from self.wins(node._replace(may_act=False), turns)
        yield from self._with_action(node, bounds, turns)
        # What a remote power does before an action, it can do as well after it.
        if node.pawns[node.seat].cooldown or node.hero.power.remote:
            return
        for trail, board, pawns, steps, halted in after_power(node, node.start, focus=0):
            self._spend()
            powered = node._replace(board=board, pawns=pawns, steps=steps, halted=halted)
            for rest in self._with_action(powered, Bounds(powered, turns), turns):
                yield trail + rest

    def _with_action(self, node: Node, bounds: Bounds, turns: int) -> Iterator[Trail]:
        steps = node.steps_after_action
        for move, after, price, draws_tile in distinct_actions(node, bounds, turns):
            self._spend()
            if bounds.may_end_on_chest(after, steps) and chest_cell(after) != node.barred:
                for rest in self.wins(after_action(node, after, price, draws_tile), turns):
                    yield (move, *rest)

    def _after_action(self, node: Node, bounds: Bounds, turns: int) -> Iterator[Trail]:
        chest = chest_cell(node.board)
        focus = bounds.tiles_that_matter(turns - 1) if node.hero.power.remote else 0
        unfinished: list[Progress] = []
        for ending in endings(node, node.start, focus, bounds.hopeful):
            self._spend()
            if ending.pawns[node.seat].cell == chest:
                yield ending.trail
            elif turns > 1 and bounds.hopeful(ending._replace(steps=0)):
                unfinished.append(ending)
        for ending in unfinished:
            for rest in self.wins(next_turn(node, ending), turns - 1):
                yield (*ending.trail, EndTurn(), *rest)

    def _spend(self) -> None:
        self.work += 1
        if self._limit is not None and self.work > self._limit:
            raise OutOfWork
