"""The form's buttons. Nothing changes until the last character is made, so cancelling loses nothing."""

from typing import Annotated

from karczma.app.context import Context, Job, operation
from karczma.app.npc.cards import character_view
from karczma.app.npc.constants import Action, PresetName
from karczma.app.npc.form import HOLDERS, FormReading, change_form, current_form
from karczma.app.npc.groups import new_ids
from karczma.app.npc.laying_out import Made, agreed, lay_out, make_characters, neighbours
from karczma.app.npc.library import OWN
from karczma.app.npc.output import (
    displaced_members,
    load_output,
)
from karczma.app.npc.records import KEPT, Form, Recipe
from karczma.app.npc.shown import THE_OUTPUT, change_group
from karczma.app.npc.views import PageView, page_view, show_member, turn_to_changed_group
from karczma.characters.generation.orders import ANY, Order, ProfessionRequest
from karczma.characters.generation.presets import PresetRoller
from karczma.characters.generation.rolling import Fresh, KeptRolls
from karczma.shapes import Between, Shape
from karczma.untrusted import Untrusted

_NO_CHANGES = Untrusted({})


@operation
def show(
    context: Context,
    changes: Annotated[Untrusted, Shape(dict[str, str | bool | None])] = _NO_CHANGES,
    page: Annotated[int | None, Between(0)] = None,
    follow_undo: bool = False,
) -> PageView:
    """`changes` are the fields of the form that the user has just set."""
    if changes.raw:
        change_form(context, changes)
    if follow_undo:
        turn_to_changed_group(context)
    return page_view(context, page)


@operation
def warm_up(context: Context) -> None:
    """Makes a character and throws it away, so that the first click finds the tables and messages read."""
    for character in Fresh(Order(ANY, requests=(ProfessionRequest(ANY),)), context.entropy, KeptRolls()):
        character_view(context, character)


@operation
def roll(context: Context, action: Action) -> Job[Made]:
    form = current_form(context)
    reading, seed, kept = (
        FormReading(context, form),
        _seed(context, form),
        context.store.get(KEPT) or KeptRolls(),
    )
    if action == "update":
        from karczma.app.npc.updating import update  # The page starts without it.

        return (yield from update(context, form, reading.order(), seed, kept))
    roller = reading.roller(action, seed, kept, neighbours(context, form))
    form = agreed(context, form, roller.size)
    characters = yield from make_characters(roller, new_ids(context))
    is_repeatable = not any(str(form[name]).startswith(OWN) for name in HOLDERS)
    recipe = Recipe(action, {**form, "seed": seed, "group": THE_OUTPUT}) if is_repeatable else None
    context.store.put(KEPT, roller.kept)
    return lay_out(context, form, characters, recipe)


@operation
def roll_preset(context: Context, name: PresetName) -> Job[Made]:
    """It joins the output or replaces it, as Wyświetlanie says, and leaves the form as it is."""
    form = current_form(context)
    if form["mode"] == "replace_last":
        form = {**form, "mode": "add"}
    rules = FormReading(context, form).rules
    roller = PresetRoller(name, f"{_seed(context, form)}/{name}", rules, neighbours(context, form))
    form = agreed(context, form, roller.size)
    return lay_out(context, form, (yield from make_characters(roller, new_ids(context))))


@operation
def clear(context: Context) -> PageView:
    context.offer_undo()
    change_group(context, THE_OUTPUT, load_output(context)._replace(members={}))
    return page_view(context)


@operation
def settle_displaced(context: Context, bring_back: bool) -> PageView:
    """Those whom another tab took from the output join it again, or are forgotten."""
    displaced = displaced_members(context)
    first = next(iter(displaced), None) if bring_back else None
    if first:
        from karczma.app.people_arriving import take_in  # The page starts without it.

        context.offer_undo()
        arrived = take_in(context, list(displaced.values()))
        joined = load_output(context).joined(arrived.characters)
        change_group(context, THE_OUTPUT, joined._replace(edited=joined.edited.union(displaced)))
    displaced.clear()
    return show_member(context, THE_OUTPUT, first) if first else page_view(context)


def _seed(context: Context, form: Form) -> str:
    return str(form["seed"]).strip() or context.entropy
