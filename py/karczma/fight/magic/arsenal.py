"""The spells that a fighter would use unbidden, as plain numbers: for the NPCs' tactics and the forecast."""

from contextlib import suppress
from functools import lru_cache
from typing import NamedTuple

from karczma.characters.magic.reading import ALL, Known, Reading, span
from karczma.characters.magic.uses import Use, use_of
from karczma.dice.formula import Formula, Number
from karczma.dice.named import evaluate
from karczma.errors import Refusal
from karczma.fight.fighters import Fighter
from karczma.fight.order import SEGMENT

# KG 65: a roll above it fails whatever the UM.
SUREST_CAST = 95
# More than anyone has lost.
EVERY_WOUND = 10**7
# The uses that the forecast counts.
COUNTED = ("wound", "heal")
# With no map, so many foes are taken to stand in an area, at most.
_CROWD = 4


class BattleSpell(NamedTuple):
    reading: Reading
    # Its place among the spell's forms.
    form: int
    use: Use
    # Its wounds or its healing: one roll for all its targets, but for darts.
    amount: Formula
    targets: int

    @property
    def cost(self) -> int:
        return self.reading.cost

    @property
    def backlash(self) -> int:
        """The wounds that it gives its caster."""
        return evaluate(self.reading.form.backlash or "0", self.reading.names)


def arsenal(fighter: Fighter) -> list[BattleSpell]:
    figures = tuple(fighter.figures.items())
    return [one for known in fighter.known_spells for one in _battle_spells(known, figures)]


@lru_cache(maxsize=1024)
def _battle_spells(known: Known, named: tuple[tuple[str, int], ...]) -> list[BattleSpell]:
    """A user's formula that fails for this caster is left out here, and refused if they cast it themselves."""
    spell, figures, found = known.spell, dict(named), []
    with suppress(Refusal):
        for form, reading in enumerate(known.readings(figures) if spell.time.isdigit() else ()):
            if (use := use_of(reading)) and figures.get("UM", 0) > reading.form.needs_skill_over:
                reading.check()
                found.append(BattleSpell(reading, form, use, _amount(reading), _crowd(reading)))
    return found


def segments(speed: int, unit: str, count: int) -> int:
    """A time of casting in segments or rounds."""
    return max(1, count * (max(1, speed // SEGMENT) if unit == "round" else 1))


def antiresistance(level: int, skill: int) -> int:
    """KG 65: what is taken off every save, for each level and each full 100 UM."""
    return level * (skill // 100)


def _amount(reading: Reading) -> Formula:
    if reading.form.healing == ALL:
        return Formula(Number(EVERY_WOUND))
    return reading.damage or reading.healing or Formula(Number(0))


def _crowd(reading: Reading) -> int:
    unit, size = reading.form.area_unit, span(reading.area)[1] if reading.area else 1
    if unit in ("creatures", "darts", "fields"):
        return size
    if unit == "path" and reading.form.range != "self":
        return 1
    return {"radius": min(1 + size, _CROWD), "caster": 1}.get(unit, _CROWD)
