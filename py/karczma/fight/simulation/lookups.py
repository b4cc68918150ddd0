"""The plain rules' tables as arrays, so that the simulation restates none of their figures."""

from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from karczma.characters.gear.items import DAMAGE_TYPES
from karczma.fight import criticals, odds
from karczma.fight.criticals import FUMBLE, TableRow
from karczma.fight.simulation.draws import Numbers

TABLES = (*DAMAGE_TYPES, FUMBLE)
ROLLS = 101
# Past this chance, criticals come no more often.
TOP_CHANCE = 700
WIDEST_SPREAD = 100


class Rows(NamedTuple):
    """The criticals and fumbles, at `table * ROLLS + roll`. A roll of 0 is no row."""

    all: list[TableRow | None]
    # Where the same row is first found.
    first: Numbers
    multiplier: Numbers
    kills: NDArray[np.bool_]
    full: NDArray[np.bool_]
    twice: NDArray[np.bool_]
    # It makes somebody bleed, brings a condition, or strikes the wrong person.
    has_sequel: NDArray[np.bool_]


class Rolled(NamedTuple):
    """What a k100 gives, by the roll; and the special rolls, by the chance to hit."""

    absorb_percent: Numbers
    critical: Numbers
    fumble: Numbers


@cache
def rows() -> Rows:
    found = [criticals.row_at(name, roll) if roll else None for name in TABLES for roll in range(ROLLS)]

    def flags(*results: str) -> NDArray[np.bool_]:
        return np.array([bool(row and row.result.endswith(results)) for row in found], dtype=np.bool_)

    lasting = np.array([bool(row and (row.bleed or row.condition)) for row in found], dtype=np.bool_)
    return Rows(
        found,
        np.array([at - at % ROLLS + (row.low if row else 0) for at, row in enumerate(found)], dtype=np.int64),
        np.array([row.multiplier if row else 1 for row in found], dtype=np.int64),
        np.array([bool(row and row.kills) for row in found], dtype=np.bool_),
        flags("full"),
        flags("roll_twice"),
        lasting | flags("_self", "_other"),
    )


@cache
def rolled() -> Rolled:
    critical, fumble = np.array(
        [odds.special_rolls(chance) for chance in range(TOP_CHANCE + 1)], dtype=np.int64
    ).T
    return Rolled(
        np.array([criticals.absorb_percent(roll) for roll in range(ROLLS)], dtype=np.int64), critical, fumble
    )


@cache
def spreads(own_damage: int) -> Numbers:
    return np.array([odds.spread(roll, own_damage) for roll in range(ROLLS)], dtype=np.int64)


@cache
def through(own_damage: int) -> Numbers:
    """The wounds of all hundred rolls together, for each margin of damage over armour within WIDEST_SPREAD."""
    margins = np.arange(-WIDEST_SPREAD, WIDEST_SPREAD + 1, dtype=np.int64)
    total: Numbers = np.maximum(0, margins[:, None] + spreads(own_damage)[1:]).sum(axis=1, dtype=np.int64)
    return total
