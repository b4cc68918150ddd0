"""A second opinion on the end of a room, by the rooms that may come next."""

from functools import lru_cache

import numpy as np

from karczma.dice.chance import Chance
from karczma.scoundrel.coach.batch import Batch
from karczma.scoundrel.coach.network import Whole, chance_of
from karczma.scoundrel.model import DungeonState
from karczma.scoundrel.settings import ROOM_SIZE


@lru_cache(maxsize=4)
def _orders(unseen: bytes, count: int) -> Whole:
    """Every option is tried on the same orders, and in them each card comes next about equally often."""
    chance = Chance(unseen.hex(), "lookahead")
    orders: list[list[int]] = []
    while len(orders) < count:
        order = chance.shuffled(unseen)
        orders += [order[cut:] + order[:cut] for cut in range(0, len(order), ROOM_SIZE - 1)]
    return np.array(orders[:count], dtype=np.int32)


# The moves of one room ask about the same ends.
@lru_cache(maxsize=256)
def chance_ahead(
    state: DungeonState, health: int, full_health: int, unseen: bytes, buried: bytes, rooms: int
) -> float:
    """The mean, over so many next rooms, of the network's chance after the best way through each."""
    best, _ = Batch.of(state, health, full_health, _orders(unseen, rooms), buried).play_room()
    return float(chance_of(best).mean())
