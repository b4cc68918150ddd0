"""The form's buttons. Nothing changes until the last character is made, so cancelling loses nothing."""

from collections.abc import Collection, Iterable, Iterator
from typing import Annotated, TypedDict

from karczma.app import people
from karczma.app.context import Context, Job, operation
from karczma.app.npc.cards import character_view
from karczma.app.npc.constants import Action, PresetName
from karczma.app.npc.form import HOLDERS, FormReading, change_form, current_form
from karczma.app.npc.groups import new_ids
from karczma.app.npc.library import OWN
from karczma.app.npc.output import (
    check_output_room,
    displaced_members,
    keep_output,
    load_output,
    was_changed_here,
)
from karczma.app.npc.records import KEPT, MAX_GROUP, PERSON, Form, Group, Recipe
from karczma.app.npc.shown import THE_OUTPUT, change_group, members_of
from karczma.app.npc.updating import Updater
from karczma.app.npc.views import PageView, page_view, show_member, turn_to_changed_group
from karczma.app.people_arriving import take_in
from karczma.characters.character import Character
from karczma.characters.generation.orders import ANY, Order, ProfessionRequest
from karczma.characters.generation.presets import PresetRoller
from karczma.characters.generation.rolling import Fresh, KeptRolls, Roller
from karczma.characters.ledger.accounts import Ledger
from karczma.errors import Refusal
from karczma.shapes import Between, Shape
from karczma.untrusted import Untrusted

_NO_CHANGES = Untrusted({})


class Made(TypedDict):
    view: PageView
    # The id of the first new character, and how many there are.
    first: str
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
        return (yield from _update(context, form, reading.order(), seed, kept))
    roller = reading.roller(action, seed, kept, _neighbours(context, form))
    form = _agreed(context, form, roller.size)
    characters = yield from make_characters(roller, new_ids(context))
    is_repeatable = not any(str(form[name]).startswith(OWN) for name in HOLDERS)
    recipe = Recipe(action, {**form, "seed": seed, "group": THE_OUTPUT}) if is_repeatable else None
    context.store.put(KEPT, roller.kept)
    return _lay_out(context, form, characters, recipe)


def _update(context: Context, form: Form, order: Order, seed: str, kept: KeptRolls) -> Job[Made]:
    """In the output the updated ones are new people, so that whoever was saved to a group stays as they were."""
    before = members_of(context, THE_OUTPUT)
    updater = Updater(order, seed, kept, before)
    form = _agreed(context, form, updater.size, updater.sources)
    characters = yield from make_characters(updater, new_ids(context))
    if people.find_all(context, updater.sources) != updater.sources:
        raise Refusal("record.changed_elsewhere")
    context.store.put(KEPT, updater.kept)
    worked_on = _worked_on(context, load_output(context))
    edited = [one.id for one, origin in zip(characters, updater.origins, strict=True) if origin in worked_on]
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
    return _lay_out(context, form, (yield from make_characters(roller, new_ids(context))))


def make_characters(roller: Roller | PresetRoller | Updater, ids: Iterator[str]) -> Job[list[Character]]:
    characters = []
    for character in roller:
        characters.append(character._replace(id=next(ids)))
        yield len(characters) / roller.size
    return characters


def _seed(context: Context, form: Form) -> str:
    return str(form["seed"]).strip() or context.entropy


def _survivors(output: Group, form: Form) -> Group:
    """What Wyświetlanie leaves of the output."""
    if form["mode"] == "replace_last":
        return output._replace(members=dict(list(output.members.items())[:-1]))
    return output if form["mode"] in ("add", "series_add") else output._replace(members={})


def _neighbours(context: Context, form: Form) -> list[Character]:
    """Those whom new characters should not resemble. A seed must give the same people beside anyone."""
    survivors = _survivors(load_output(context), form)
    nearest = [] if str(form["seed"]).strip() else list(survivors.members)[-MAX_GROUP:]
    return list(people.members(context, survivors, nearest).values())


def _worked_on(context: Context, output: Group) -> set[str]:
    own = people.members(context, output, (key for key in context.store.ids(PERSON) if key in output.members))
    changed = (key for key, one in own.items() if one._replace(ledger=Ledger()) != output.members[key])
    return {*output.edited, *changed}


def _lost_work(context: Context, form: Form, carried: Collection[str]) -> set[str]:
    """Those worked on whom the roll replaces, and who are nowhere else."""
    output = load_output(context)
    replaced = _worked_on(context, output).difference(_survivors(output, form).members, carried)
    return replaced - people.referred_to(context, replaced) if replaced else replaced


def _was_done_here(context: Context, person_id: str) -> bool:
    if text := context.store.texts.get(PERSON.key(person_id)):
        return context.remembered(people.WrittenHere).get(person_id) == text
    return was_changed_here(context, load_output(context))


def _agreed(context: Context, form: Form, size: int, carried: Collection[str] = ()) -> Form:
    """Work done in this tab can be had back by Undo. Before that of another tab or visit is replaced, the user
    is asked, and may have the new characters join it instead."""
    lost = _lost_work(context, form, carried)
    is_foreign = not all(_was_done_here(context, one) for one in lost)
    if is_foreign and not context.ask("npc.replace_edited", count=len(lost)):
        form = {**form, "mode": "add"}
    check_output_room(len(_survivors(load_output(context), form).members) + size)
    return form


def _lay_out(
    context: Context,
    form: Form,
    characters: list[Character],
    recipe: Recipe | None = None,
    carried: Collection[str] = (),
    edited: Iterable[str] = (),
) -> Made:
    """`carried` are the members that live on in the new characters, and `edited` those of them worked on."""
    survivors, lost = _survivors(load_output(context), form), _lost_work(context, form, carried)
    made = survivors.joined(characters)._replace(
        recipe=None if survivors.members else recipe, edited=survivors.edited.union(edited)
    )
    context.offer_undo()
    keep_output(context, made)
    first = characters[0].id
    return {
        "view": show_member(context, THE_OUTPUT, first),
        "first": first,
        "count": len(characters),
        "replacedEdited": len(lost),
    }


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
        context.offer_undo()
        arrived = take_in(context, list(displaced.values()))
        joined = load_output(context).joined(arrived.characters)
        change_group(context, THE_OUTPUT, joined._replace(edited=joined.edited.union(displaced)))
    displaced.clear()
    return show_member(context, THE_OUTPUT, first) if first else page_view(context)
