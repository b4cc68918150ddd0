"""What the generator can show is the output or a group of the roster. These read and change either."""

from collections.abc import Iterable

from karczma.app import people
from karczma.app.context import Context
from karczma.app.departures import noted
from karczma.app.npc.groups import check_group_room, group_headings, groups_with, with_ids
from karczma.app.npc.output import keep_output, load_output
from karczma.app.npc.records import GROUP, Group
from karczma.characters.character import Character
from karczma.errors import Refusal

# In place of a group's id.
THE_OUTPUT = ""


def load_group(context: Context, group_id: str) -> Group:
    if group_id == THE_OUTPUT:
        return load_output(context)
    group = context.store.get(GROUP, group_id)
    if group is None:
        raise Refusal("npc.group_gone")
    return group


def members_of(context: Context, group_id: str) -> dict[str, Character]:
    return people.members(context, load_group(context, group_id))


def selection(context: Context, group_id: str, member: str | None) -> list[Character]:
    """One person, or else the whole group."""
    if member is not None:
        return [people.load(context, member)]
    characters = list(members_of(context, group_id).values())
    if not characters:
        raise Refusal("npc.nobody_here")
    return characters


def selection_title(context: Context, group_id: str, member: str | None) -> str:
    """Only a whole group has one."""
    heading = group_headings(context).get(group_id) if group_id and member is None else None
    return heading.name if heading else ""


def groups_of(context: Context, person_id: str) -> list[str]:
    """The output comes last."""
    in_output = [THE_OUTPUT] if person_id in load_output(context).members else []
    return [*groups_with(context, {person_id}), *in_output]


def change_group(context: Context, group_id: str, group: Group) -> None:
    before = load_group(context, group_id)
    if group == before and list(group.members) == list(before.members):
        return
    if group_id == THE_OUTPUT:
        keep_output(context, group._replace(recipe=None))
    else:
        check_group_room(len(group.members))
        departures = noted(before.departures, before.members, group.members)
        context.store.put(GROUP, group._replace(departures=departures), group_id)


def add_to_group(context: Context, group_id: str, characters: Iterable[Character]) -> None:
    change_group(context, group_id, load_group(context, group_id).joined(with_ids(context, characters)))
