"""The tables of criticals and fumbles (KG 79-82)."""

from functools import cache
from typing import NamedTuple

from karczma.characters.rulebook import LATEST
from karczma.fight.rolls import Rolls

# The top of each range of the second k100, and the percentage of wyparowania that then counts.
ABSORB_PERCENT = ((10, 0), (25, 10), (50, 50), (99, 100), (100, 200))
FUMBLE = "fumble"
# From this multiplier up the victim must test current ZR, or fall.
KNOCKDOWN_MULTIPLIER = 3


class TableRow(NamedTuple):
    low: int
    high: int
    # `hit`, `full` (a flat 50 for the damage roll), `selective` or `roll_twice`; for a fumble `fall`, `crit_self`...
    result: str
    place: str
    multiplier: int
    kills: bool
    # The count and the sides of the dice for the ŻYW lost a round.
    bleed: tuple[int, int] | None
    # A condition that follows, unless a test of the figure `unless` is passed. With `rounds` 0 it stays.
    condition: str
    rounds: int
    # The sides of a die for the rounds, in place of their number.
    rounds_die: int
    unless: str
    # What is left to the game master: the name of a message.
    note: str


@cache
def table(name: str) -> tuple[TableRow, ...]:
    """`kl`, `tn`, `ob` or `fumble`."""
    return tuple(
        TableRow(
            int(row["from"]),
            int(row["to"]),
            row["result"],
            row["place"],
            int(row["multiplier"] or 1),
            row["kills"] == "1",
            _dice(row["bleed"]) if row["bleed"] else None,
            row["condition"],
            int(row["rounds"] or 0),
            int(row["rounds_die"] or 0),
            row["unless"],
            row["note"],
        )
        for row in LATEST.table("criticals")
        if row["table"] == name
    )


def row_at(name: str, roll: int) -> TableRow:
    return next(row for row in table(name) if roll <= row.high)


def roll_rows(name: str, rolls: Rolls, roll_name: str) -> tuple[TableRow, ...]:
    """One row, or two on a 100."""
    row = row_at(name, rolls.roll(roll_name))
    if row.result != "roll_twice":
        return (row,)
    return tuple(row_at(name, rolls.roll(f"{roll_name}.{number}", 99)) for number in (1, 2))


def absorb_percent(roll: int) -> int:
    return next(percent for top, percent in ABSORB_PERCENT if roll <= top)


def _dice(text: str) -> tuple[int, int]:
    count, _, sides = text.partition("k")
    return int(count or 1), int(sides)
