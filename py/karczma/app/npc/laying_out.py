"""New characters come onto the table: whom they replace, and when the user is asked first."""

from collections.abc import Collection, Iterable, Iterator
from typing import Protocol, TypedDict

from karczma.app import people
from karczma.app.context import Context, Job
from karczma.app.npc.output import (
    check_output_room,
    keep_output,
    load_output,
    was_changed_here,
)
from karczma.app.npc.records import MAX_GROUP, PERSON, Form, Group, Recipe
from karczma.app.npc.shown import THE_OUTPUT
from karczma.app.npc.views import PageView, show_member
from karczma.characters.character import Character
from karczma.characters.ledger.accounts import Ledger


class Made(TypedDict):
    view: PageView
    # The id of the first new character, and how many there are.
    first: str
    count: int
    # How many of those that they replaced had been worked on by hand.
    replacedEdited: int
    # How many in view Aktualizuj has left as they were, since the form did not make them.
    leftAlone: int


class Maker(Protocol):
    size: int

    def __iter__(self) -> Iterator[Character]: ...


def make_characters(roller: Maker, ids: Iterator[str]) -> Job[list[Character]]:
    characters = []
    for character in roller:
        characters.append(character._replace(id=next(ids)))
        yield len(characters) / roller.size
    return characters


def surviving(output: Group, form: Form, left_alone: Collection[str] = ()) -> Group:
    """What Wyświetlanie leaves of the output."""
    if form["mode"] in ("add", "series_add"):
        return output
    replaced = list(output.members)[-1 if form["mode"] == "replace_last" else 0 :]
    return output.without(set(replaced).difference(left_alone))


def neighbours(context: Context, form: Form) -> list[Character]:
    """Those whom new characters should not resemble. A seed must give the same people beside anyone."""
    survivors = surviving(load_output(context), form)
    nearest = [] if str(form["seed"]).strip() else list(survivors.members)[-MAX_GROUP:]
    return list(people.members(context, survivors, nearest).values())


def ids_worked_on(context: Context, output: Group) -> set[str]:
    own = people.members(context, output, (key for key in context.store.ids(PERSON) if key in output.members))
    changed = (key for key, one in own.items() if one._replace(ledger=Ledger()) != output.members[key])
    return {*output.edited, *changed}


def _lost_work(context: Context, form: Form, carried: Collection[str]) -> set[str]:
    """Those worked on whom the roll replaces, and who are nowhere else."""
    output = load_output(context)
    replaced = ids_worked_on(context, output).difference(surviving(output, form).members, carried)
    return replaced - people.referred_to(context, replaced) if replaced else replaced


def _was_done_here(context: Context, person_id: str) -> bool:
    if text := context.store.texts.get(PERSON.key(person_id)):
        return context.remembered(people.WrittenHere).get(person_id) == text
    return was_changed_here(context, load_output(context))


def agreed(context: Context, form: Form, size: int, carried: Collection[str] = ()) -> Form:
    """Work done in this tab can be had back by Undo. Before that of another tab or visit is replaced, the user
    is asked, and may have the new characters join it instead."""
    lost = _lost_work(context, form, carried)
    is_foreign = not all(_was_done_here(context, one) for one in lost)
    if is_foreign and not context.ask("npc.replace_edited", count=len(lost)):
        form = {**form, "mode": "add"}
    check_output_room(len(surviving(load_output(context), form).members) + size)
    return form


def lay_out(
    context: Context,
    form: Form,
    characters: list[Character],
    recipe: Recipe | None = None,
    carried: Collection[str] = (),
    edited: Iterable[str] = (),
    left_alone: Collection[str] = (),
) -> Made:
    """`carried` are the members that live on in the new characters, and `edited` those of them worked on."""
    survivors = surviving(load_output(context), form, left_alone)
    lost = _lost_work(context, form, {*carried, *left_alone})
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
        "leftAlone": len(left_alone),
    }
