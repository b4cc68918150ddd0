"""What a spell is good for in a fight, and so which spells an NPC is given."""

from collections.abc import Sequence
from functools import cache
from typing import Literal, TypeAlias

from karczma.characters.book.spells import Caster, Spell, circles_of
from karczma.characters.magic.forms import HELPLESS, IDLE, Change, Form
from karczma.characters.magic.reading import SAMPLE, Known, Reading, span
from karczma.characters.rulebook import Rulebook
from karczma.dice.chance import Chance

Use: TypeAlias = Literal["wound", "heal", "hinder", "aid"]

_USES: tuple[Use, ...] = ("heal", "wound", "hinder", "aid")
_FIGHTING = {"TR", "defence", "near", "absorb", "damage", "attacks", "ŻYW", "SF", "SZ", "ward"}
_DISABLING = {*IDLE, *HELPLESS, "blind", "dead"}
_ANYONE = ("", "living", "not_mortal", "minded")
# A wider blast would catch the caster's own side in the melee.
_WIDEST_RADIUS = 6
_DEAREST_A_CIRCLE = 20
# An NPC has the PM to cast each of its fighting spells so many times.
_CASTINGS = 2


def use_of(reading: Reading) -> Use | None:
    """None if it is too slow, is for rare foes, or would harm friends as well."""
    spell, form = reading.spell, reading.form
    is_quick = spell.unit == "segment" or (spell.unit, spell.time) == ("round", "1")
    if not is_quick or form.only not in _ANYONE or form.stays or form.range == "special":
        return None
    if form.healing:
        return "heal"
    senses = {_sense(change) for change in form.effect}
    if not form.damage and -1 not in senses:
        return "aid" if 1 in senses and form.area_unit in ("creatures", "caster") else None
    if not _can_be_aimed(reading) or (1 in senses and not form.damage):
        return None
    if form.damage:
        return "wound"
    # What is given by a touch that cannot miss is for the willing, and a truce is no way to fight.
    return None if (form.range == "touch" and not form.aim) or form.ends == "wounded" else "hinder"


def is_hostile(form: Form) -> bool:
    """Whether it is meant for foes."""
    return bool(form.damage or form.save) or {_sense(change) for change in form.effect} - {0} == {-1}


def _sense(change: Change) -> int:
    """1 if it helps its bearer to fight, and -1 if it hampers them."""
    if change.operation == "gives":
        return 1 if "untouchable" in change.targets else -1 if _DISABLING & {*change.targets} else 0
    if change.operation == "lifts" or not _FIGHTING & {*change.targets}:
        return 0
    return 1 if change.operation in "+*" else -1


def _can_be_aimed(reading: Reading) -> bool:
    unit, area = reading.form.area_unit, reading.area
    if unit == "radius" and area:
        return bool(reading.range) and span(area)[1] <= _WIDEST_RADIUS
    return unit in ("creatures", "darts", "fields", "front", "path")


@cache
def usual_use(spell: Spell) -> Use | None:
    """For an ordinary caster who has just reached its circle."""
    return next(filter(None, map(use_of, Known(spell, 0).readings(SAMPLE))), None)


@cache
def _is_handy(spell: Spell) -> bool:
    return spell.cost <= _DEAREST_A_CIRCLE * spell.circle and usual_use(spell) is not None


@cache
def _handy(profession: str, at: int, book: Rulebook) -> dict[Use, list[Spell]]:
    circle = circles_of(profession, book)[at]
    by_use = {use: [one for one in circle if _is_handy(one) and usual_use(one) == use] for use in _USES}
    return {use: spells for use, spells in by_use.items() if spells}


def useful_spells(caster: Caster, first_count: int, chance: Chance, book: Rulebook) -> list[Spell]:
    """KG 64 gives `first_count` of the first circle and one of each further. Those are here chosen for a fight.

    Each is of the use that the caster has least of, so a priest heals and a mage has more than missiles.
    """
    known: list[Spell] = []
    had: dict[Use | None, int] = dict.fromkeys((*_USES, None), 0)
    for at, circle in enumerate(caster.circles):
        by_use = _handy(caster.profession, at, book)
        for _ in range(1 if at else min(first_count, len(circle))):
            wanted = [use for use in by_use if at or not had[use]]
            if wanted:
                choices = by_use[min(wanted, key=had.__getitem__)]
            elif not (choices := [one for one in circle if one not in known]):
                break
            known.append(chance.pick(choices))
            had[usual_use(known[-1])] += 1
    return known


def stock_for(spells: Sequence[Spell]) -> int:
    """The PM that an NPC has besides its teacher's 2k10."""
    return _CASTINGS * sum([spell.cost for spell in spells if _is_handy(spell)])
