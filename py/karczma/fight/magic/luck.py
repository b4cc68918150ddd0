"""A casting that goes far better or worse than it should (KG 66-67)."""

from functools import cache
from math import prod

from karczma.characters.effects import Effect
from karczma.characters.rulebook import LATEST
from karczma.fight import odds
from karczma.fight.changes import Changes
from karczma.fight.events import LifeChange, Luck
from karczma.fight.rolls import Rolls

FAINT_DIE = 50
FAINT = tuple(Effect(state, 0, "magic", "faint") for state in ("idle", "helpless"))
_TWICE = "twice"


def special_rolls(skill: int) -> tuple[int, int]:
    """A roll up to the first is great, and one from the second on unlucky: as for a blow, at any UM."""
    return odds.special_rolls(max(skill, odds.ALWAYS_HITS + 1))


@cache
def _table(name: str) -> list[tuple[int, Luck]]:
    rows = [row for row in LATEST.table("spells-criticals") if row["table"] == name]
    return [(int(row["to"]), Luck(row["result"], int(row["amount"]))) for row in rows]


def roll_luck(rolls: Rolls, table: str) -> tuple[Luck, ...]:
    found = _row(table, rolls.roll("luck"))
    if found.result != _TWICE:
        return (found,)
    chance, last = rolls.stream("luck.twice"), _table(table)[-2][0]
    return _row(table, chance.die(last)), _row(table, chance.die(last))


def _row(table: str, roll: int) -> Luck:
    return next(luck for highest, luck in _table(table) if roll <= highest)


def times(luck: tuple[Luck, ...], result: str) -> int:
    return prod([one.amount for one in luck if one.result == result])


def backfire(changes: Changes, who: int, luck: Luck, points: int) -> None:
    """A curse, a god's wrath and the flash are the game master's."""
    if luck.result == "burst":
        wounds = luck.amount * points // (2 if changes.test(who, "Odp5", "burst") else 1)
        changes.change_life(LifeChange(who, "backlash", wounds))
    elif luck.result == "faint":
        rounds = luck.amount * changes.rolls.roll("faint", FAINT_DIE)
        changes.affect(who, tuple(effect._replace(rounds=rounds) for effect in FAINT))
