"""A spell of the user's own, held to the terms of the book's."""

from karczma.characters.book.spells import MAX_OWN_SPELLS, OwnSpell
from karczma.characters.character import Character
from karczma.characters.magic.forms import ENDINGS, FIGURES, ROUNDS, Form
from karczma.characters.magic.learning import forget
from karczma.characters.magic.reading import FaultyFormula, readings, saving_figure
from karczma.errors import Refusal

_OVER_AT_ONCE = ("dead", "banished")


def check_own(character: Character, own: OwnSpell) -> None:
    """Whatever was typed must count: what could never take effect is refused too."""
    form = own.form
    reading = readings(character, own.spell)[0]
    reading.check()
    for field, save in (("save", form.save), ("effect_save", form.effect_save), ("ends", form.ends)):
        if save and save not in ENDINGS and not saving_figure(save):
            raise FaultyFormula(Refusal("magic.save_figure"), field)
    if (form.lasts_unit in ROUNDS) != bool(form.lasts):
        raise FaultyFormula(Refusal("magic.lasts"), "lasts")
    if form.lasts_unit == "instant" and _needs_time(form):
        raise FaultyFormula(Refusal("magic.needs_time"), "lasts")
    if form.damage and form.healing:
        raise FaultyFormula(Refusal("magic.wounds_or_heals"), "healing")
    if bool(form.cost_step) != (reading.most_cost > reading.cost):
        raise FaultyFormula(Refusal("magic.cost_most"), "cost_most")
    for change in (*form.effect, *form.saved_effect, *form.caster_effect):
        is_figure = change.operation not in ("gives", "lifts")
        if {target in FIGURES for target in change.targets} != {is_figure} or is_figure != bool(
            change.amount
        ):
            raise FaultyFormula(Refusal("magic.change"), "effect")


def _needs_time(form: Form) -> bool:
    changes = (*form.effect, *form.saved_effect, *form.caster_effect)
    lasting = (one for one in changes if one.operation != "lifts" and one.targets[0] not in _OVER_AT_ONCE)
    return bool(form.repeats or form.stays == "again" or any(not one.rounds for one in lasting))


def with_own(character: Character, own: OwnSpell, replacing: str = "") -> Character:
    """`replacing` is the key of the one that it is a new wording of."""
    check_own(character, own)
    character = forget(character, replacing)
    if any(other.name == own.name for other in character.own_spells):
        raise FaultyFormula(Refusal("magic.has_it", name=character.person.name), "name")
    if len(character.own_spells) >= MAX_OWN_SPELLS:
        raise Refusal("magic.too_many_own", limit=MAX_OWN_SPELLS)
    return character._replace(own_spells=(*character.own_spells, own))
