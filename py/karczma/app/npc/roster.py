"""Named groups, kept between visits."""

from typing import TypedDict

from karczma.app import people
from karczma.app.context import Context, operation
from karczma.app.npc.arguments import GroupId, TypedName, one_line
from karczma.app.npc.groups import add_group, group_headings, group_named
from karczma.app.npc.records import GROUP, ROSTER_BUDGET, roster_size
from karczma.app.npc.shown import THE_OUTPUT, add_to_group, change_group, load_group, members_of, selection
from karczma.app.npc.views import GroupView, PageView, group_views, page_view, show_member
from karczma.app.people import PersonId
from karczma.errors import Refusal


class RosterView(TypedDict):
    groups: list[GroupView]
    percentFull: int


@operation
def listing(context: Context) -> RosterView:
    groups = group_views(group_headings(context))
    return {"groups": groups, "percentFull": 100 * roster_size(context.store) // ROSTER_BUDGET}


def _unused_name(context: Context, typed: str, group_id: str | None = None) -> str:
    name = one_line(typed)
    if not name:
        raise Refusal("npc.group_unnamed")
    if group_named(context, name) not in (None, group_id):
        raise Refusal("npc.group_name_taken", name=name)
    return name


@operation
def save(
    context: Context,
    group: GroupId = THE_OUTPUT,
    member: PersonId | None = None,
    name: TypedName = "",
    into: GroupId = "",
) -> PageView:
    """The selection joins a group, or a new one with a `name`. A whole group is followed there."""
    context.offer_undo()
    characters = selection(context, group, member)
    if into:
        add_to_group(context, into, characters)
    group_id = into or add_group(context, _unused_name(context, name), characters)
    return show_member(context, group_id) if member is None else page_view(context)


@operation
def rename(context: Context, group: GroupId, name: TypedName) -> PageView:
    context.offer_undo()
    renamed = load_group(context, group)._replace(name=_unused_name(context, name, group), named=context.now)
    change_group(context, group, renamed)
    return page_view(context)


@operation
def heal_all(context: Context, group: GroupId) -> PageView:
    context.offer_undo()
    for member in members_of(context, group).values():
        if member.wounds:
            people.put(context, member.wounded(-member.wounds))
    return page_view(context)


@operation
def remove(context: Context, group: GroupId) -> PageView:
    context.offer_undo()
    context.store.delete(GROUP, group)
    return page_view(context)
