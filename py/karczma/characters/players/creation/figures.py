"""The steps that give height, mass, attributes and resistances (KG 32-34)."""

from collections.abc import Set

from karczma.characters import bundled
from karczma.characters.effects import Effect
from karczma.characters.figures.plan import BASES, ONCE, Terms
from karczma.characters.figures.stats import RESISTANCE_FIGURES
from karczma.characters.players.creation.progress import Progress
from karczma.characters.players.creation.rows import Row
from karczma.characters.players.numbers import Dice
from karczma.characters.players.tables import size_for
from karczma.characters.templates import ATTRIBUTES, MENTAL_RESISTANCES

MAX_CHOSEN = 999
# With leave. A flaw may still take 30 cm off the race's least height, or double the mass.
SIZES_BY_LEAVE = (10, 400)
CHOSEN_LABEL, MASS_LABEL = "Wybór gracza", "Masa ciała"


def roll_body(progress: Progress) -> None:
    height, mass = _size(progress, "height"), _size(progress, "mass")
    person = progress.character.person._replace(height=int(height.result or 0), mass=int(mass.result or 0))
    progress.character = progress.character._replace(person=person)
    mass.effects = _mass_effects(progress) if person.mass else ()


def _size(progress: Progress, measure: str) -> Row:
    limits = bundled.size_range(progress.race.origin, progress.character.person.sex, measure)
    row = progress.row(measure)
    row.result = row.chosen_number(*(SIZES_BY_LEAVE if progress.has_leave else (limits[0], limits[-1])))
    if not row.choice_text and (roll := row.roll("size", Dice(100))):
        row.result = size_for(limits, roll)
    return row


def _mass_effects(progress: Progress) -> tuple[Effect, ...]:
    person = progress.character.person
    _, low, high, _ = bundled.size_range(progress.race.origin, person.sex, "mass")
    excess = max(0, person.mass - high) - max(0, low - person.mass)
    changes = {"ŻYW": excess, "SF": excess, "ZR": -int(excess / 2), "SZ": -int(excess / 2)}
    return tuple(Effect(name, amount) for name, amount in changes.items() if amount)


def roll_attributes(progress: Progress) -> None:
    keys = {name for calling in progress.callings.values() for name in calling.key_attributes}
    of_mass = {effect.target: effect.amount for effect in _mass_effects(progress)}
    for name, terms in zip(ATTRIBUTES, progress.character.build.plan.starts, strict=True):
        row = progress.row(name, "attribute", name)
        row.base = sum(term.constant for term in terms) + of_mass.get(name, 0)
        chosen = row.chosen_number(int(name == "ŻYW"), MAX_CHOSEN)
        if chosen is not None:
            progress.modify(name, chosen - progress.attribute(name), CHOSEN_LABEL)
            row.result = chosen
        elif not row.choice_text and _roll_terms(
            progress, row, terms, {"standard"} if name in keys else set()
        ):
            progress.modify(name, of_mass.get(name, 0), MASS_LABEL)
            row.result = progress.attribute(name)


def roll_resistances(progress: Progress) -> None:
    plan = progress.character.build.plan
    for base, base_terms, first in zip(BASES, plan.bases, (0, MENTAL_RESISTANCES), strict=True):
        base_row = progress.row(base, "base", base)
        base_row.is_optional = True
        base_row.result = chosen_base = base_row.chosen_number(1, MAX_CHOSEN)
        if chosen_base is not None:
            progress.modify(base, chosen_base, CHOSEN_LABEL)
        elif not base_row.choice_text and _roll_terms(progress, base_row, base_terms):
            base_row.result = base_row.rolls[0].total
        before_dice = progress.character.figures().resistances
        for at in range(first, first + MENTAL_RESISTANCES):
            row = progress.row(RESISTANCE_FIGURES[at], "resistance", str(at + 1))
            row.base = before_dice[at]
            chosen = row.chosen_number(0, MAX_CHOSEN)
            if chosen is not None:
                progress.modify(RESISTANCE_FIGURES[at], chosen - row.base, CHOSEN_LABEL)
                row.result = chosen
            elif not row.choice_text and _roll_terms(progress, row, plan.resistances[at]) and base_row.result:
                row.result = row.base + sum(roll.total or 0 for roll in row.rolls)


def _roll_terms(progress: Progress, row: Row, terms: Terms, twice: Set[str] = frozenset()) -> bool:
    """Whether all the starting dice among the terms are rolled. Those of the sources in `twice` are rolled twice."""
    throws, totals = progress.character.build.plan.throws, {}
    for term in terms:
        if term.throw is not None and term.span == ONCE:
            throw = throws[term.throw]
            roll = row.roll_twice if term.source in twice else row.roll
            totals[throw.name] = roll(throw.name, Dice.of(throw.die))
    if totals:
        progress.set_dice({name: total or 0 for name, total in totals.items()})
    return None not in totals.values()
