"""The form's buttons. Nothing changes until the last character is made, so cancelling loses nothing."""

from collections.abc import Collection, Iterable
from typing import Annotated, TypedDict

from karczma.app.context import Context, Job, operation
from karczma.app.npc.cards import character_view
from karczma.app.npc.constants import Action, PresetName
from karczma.app.npc.form import HOLDERS, FormReading, change_form, current_form
from karczma.app.npc.library import OWN
from karczma.app.npc.output import (
    check_output_room,
    displaced_members,
    keep_output,
    load_output,
    was_changed_here,
)
from karczma.app.npc.parties import THE_OUTPUT, change_party
from karczma.app.npc.records import KEPT, MAX_GROUP, Form, Party, Recipe
from karczma.app.npc.updating import Updater
from karczma.app.npc.views import PageView, page_view, show_member, turn_to_changed_party
from karczma.characters.character import Character
from karczma.characters.generation.orders import ANY, Order, ProfessionRequest
from karczma.characters.generation.presets import PresetRoller
from karczma.characters.generation.rolling import Fresh, KeptRolls
from karczma.errors import Refusal
from karczma.shapes import Between, Shape
from karczma.untrusted import Untrusted

_NO_CHANGES = Untrusted({})


class Made(TypedDict):
    view: PageView
    # The number of the first new character, and how many there are.
    first: int
    count: int
    # How many of those that they replaced had been worked on by hand.
    replacedEdited: int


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
        turn_to_changed_party(context)
    return page_view(context, page)


@operation
def warm_up(context: Context) -> None:
    """Makes a character and throws it away, so that the first click finds the tables and messages read."""
    for character in Fresh(Order(ANY, requests=(ProfessionRequest(ANY),)), context.entropy, KeptRolls()):
        character_view(context, 0, character)


@operation
def roll(context: Context, action: Action) -> Job[Made]:
    form = current_form(context)
    reading, seed, kept = (
        FormReading(context, form),
        _seed(context, form),
        context.store.get(KEPT) or KeptRolls(),
    )
    if action == "update":
        return (yield from _update(context, form, Updater(reading.order(), seed, kept, load_output(context))))
    roller = reading.roller(action, seed, kept, _neighbours(context, form))
    form = _agreed(context, form, roller.size)
    characters = yield from make_characters(roller, roller.size)
    is_repeatable = not any(str(form[name]).startswith(OWN) for name in HOLDERS)
    recipe = Recipe(action, {**form, "seed": seed, "group": THE_OUTPUT}) if is_repeatable else None
    context.store.put(KEPT, roller.kept)
    return _lay_out(context, form, characters, recipe)


def _update(context: Context, form: Form, updater: Updater) -> Job[Made]:
    before = load_output(context)
    form = _agreed(context, form, updater.size, updater.sources)
    characters = yield from make_characters(updater, updater.size)
    now = load_output(context).members
    if any(now.get(number) != source for number, source in updater.sources.items()):
        raise Refusal("record.changed_elsewhere")
    context.store.put(KEPT, updater.kept)
    edited = [place for place, origin in enumerate(updater.origins) if origin in before.edited]
    return _lay_out(context, form, characters, carried=updater.sources, edited=edited)


@operation
def roll_preset(context: Context, name: PresetName) -> Job[Made]:
    """It joins the output or replaces it, as Wyświetlanie says, and leaves the form as it is."""
    form = current_form(context)
    if form["mode"] == "replace_last":
        form = {**form, "mode": "add"}
    rules = FormReading(context, form).rules
    roller = PresetRoller(name, f"{_seed(context, form)}/{name}", rules, _neighbours(context, form))
    form = _agreed(context, form, roller.size)
    return _lay_out(context, form, (yield from make_characters(roller, roller.size)))


def make_characters(roller: Iterable[Character], size: int) -> Job[list[Character]]:
    characters = []
    for character in roller:
        characters.append(character)
        yield len(characters) / size
    return characters


def _seed(context: Context, form: Form) -> str:
    return str(form["seed"]).strip() or context.entropy


def _survivors(output: Party, form: Form) -> Party:
    """What Wyświetlanie leaves of the output."""
    if form["mode"] == "replace_last":
        return output._replace(members=dict(list(output.members.items())[:-1]))
    return output if form["mode"] in ("add", "series_add") else output._replace(members={})


def _neighbours(context: Context, form: Form) -> list[Character]:
    """Those whom new characters should not resemble. A seed must give the same people beside anyone."""
    survivors = list(_survivors(load_output(context), form).members.values())
    return [] if str(form["seed"]).strip() else survivors[-MAX_GROUP:]


def _lost_work(output: Party, form: Form, carried: Collection[int]) -> int:
    return len(output.edited.difference(_survivors(output, form).members, carried))


def _agreed(context: Context, form: Form, size: int, carried: Collection[int] = ()) -> Form:
    """Work done in this tab can be had back by Undo. Before that of another tab or visit is replaced, the user
    is asked, and may have the new characters join it instead."""
    output = load_output(context)
    lost = _lost_work(output, form, carried)
    if lost and not was_changed_here(context, output) and not context.ask("npc.replace_edited", count=lost):
        form = {**form, "mode": "add"}
    check_output_room(len(_survivors(output, form).members) + size)
    return form


def _lay_out(
    context: Context,
    form: Form,
    characters: list[Character],
    recipe: Recipe | None = None,
    carried: Collection[int] = (),
    edited: Iterable[int] = (),
) -> Made:
    """`carried` are the members that live on in the new characters, and `edited` the places of those worked on."""
    output = load_output(context)
    survivors, first = _survivors(output, form), output.next_number
    made = survivors.joined(characters)._replace(
        recipe=None if survivors.members else recipe,
        edited=output.edited | {first + place for place in edited},
    )
    context.offer_undo()
    keep_output(context, made)
    return {
        "view": show_member(context, THE_OUTPUT, len(survivors.members)),
        "first": first,
        "count": len(characters),
        "replacedEdited": _lost_work(output, form, carried),
    }


@operation
def clear(context: Context) -> PageView:
    context.offer_undo()
    change_party(context, THE_OUTPUT, load_output(context)._replace(members={}))
    return page_view(context)


@operation
def settle_displaced(context: Context, bring_back: bool) -> PageView:
    """Those whom another tab took from the output join it again, or are forgotten."""
    displaced, output = displaced_members(context), load_output(context)
    if bring_back and displaced:
        context.offer_undo()
        joined = output.joined(displaced.values())
        edited = output.edited.union(range(output.next_number, joined.next_number))
        change_party(context, THE_OUTPUT, joined._replace(edited=edited))
    displaced.clear()
    return show_member(context, THE_OUTPUT, len(output.members)) if bring_back else page_view(context)
