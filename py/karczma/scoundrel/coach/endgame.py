"""Exact chances near the end, when the dungeon holds little but cards that were avoided and so are known."""

from heapq import nlargest
from itertools import permutations

from karczma.scoundrel.model import POTION, WEAPON, DungeonState, Model, RoomOutcome, promise
from karczma.scoundrel.settings import ROOM_SIZE

# So few cards all turn up with the next room, before any further choice: averaging their orders is exact.
MOST_UNSEEN = ROOM_SIZE - 1

_HEALING = bytes(max(0, code - POTION) for code in range(POTION + WEAPON)).ljust(256)
_BLADES = bytes(code - WEAPON if WEAPON < code < POTION else 0 for code in range(256))
_WOUNDS = [
    bytes(max(0, code - weapon) for code in range(WEAPON)).ljust(256, b"\0") for weapon in range(WEAPON)
]


class _Spent(Exception):
    pass


class Endgame:
    """A depth-first search that shares what it has settled among all the options of one position."""

    def __init__(self, model: Model) -> None:
        self.expanded = 0
        self._model = model
        self._limit = 0
        self._least_winning: dict[DungeonState, int] = {}
        self._most_losing: dict[DungeonState, int] = {}

    def chance(
        self, state: DungeonState, health: int, unseen: bytes, buried: bytes, budget: int
    ) -> float | None:
        """`state` holds just the carried card, or none after avoiding. None if the budget ends first."""
        carried, weapon, reach = state
        self._limit = self.expanded + budget
        try:
            wins = [
                self._wins((carried + bytes(order) + buried, weapon, reach), health, may_avoid=bool(carried))
                for order in permutations(unseen)
            ]
        except _Spent:
            return None
        return sum(wins) / len(wins)

    def _wins(self, state: DungeonState, health: int, *, may_avoid: bool) -> bool:
        cards, weapon, _ = state
        if not cards:
            return True
        best_weapon = max(weapon, *cards.translate(_BLADES))
        if health + sum(cards.translate(_HEALING)) <= sum(cards.translate(_WOUNDS[best_weapon])):
            return False
        if self.expanded >= self._limit:
            raise _Spent
        self.expanded += 1
        outcomes = list(self._model.onward(state, health, may_avoid))
        if any(self._least_winning.get(after, left + 1) <= left for after, left, _ in outcomes):
            return True
        for after, left, _ in sorted(outcomes, key=promise, reverse=True):
            if left > self._most_losing.get(after, 0):
                if self._wins(after, left, may_avoid=True):
                    self._least_winning[after] = left
                    return True
                self._most_losing[after] = left
        return False


def best_finishes(model: Model, starts: list[tuple[DungeonState, int, bool]], width: int) -> dict[int, int]:
    """With every card known: the most health that a beam finds at the end, by the number of its start.

    A start is a state, its health, and whether its first room may be avoided. Each entry proves a win.
    """
    reached: dict[DungeonState, RoomOutcome] = {}

    def expand(state: DungeonState, health: int, start: bytes, may_avoid: bool) -> None:
        for after, left, _ in model.onward(state, health, may_avoid):
            if after not in reached or left > reached[after][1]:
                reached[after] = (after, left, start)

    for number, (state, health, may_avoid) in enumerate(starts):
        expand(state, health, bytes((number,)), may_avoid)
    finishes: dict[int, int] = {}
    while reached:
        # A room avoided first leaves more cards than one faced, and only equal piles can be ranked.
        most = max(len(cards) for cards, _, _ in reached)
        level = [reached.pop(state) for state in list(reached) if len(state[0]) == most]
        if not most:
            for _, health, start in level:
                finishes[start[0]] = max(health, finishes.get(start[0], 0))
        for state, health, start in nlargest(width, level, key=promise) if most else ():
            expand(state, health, start, may_avoid=True)
    return finishes
