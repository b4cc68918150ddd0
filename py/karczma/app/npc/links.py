"""Links. One carries its characters whole; if they are too many, the click that made them."""

from contextlib import suppress
from typing import Annotated, TypedDict

from karczma.app.context import Context, Job, ReportView, operation
from karczma.app.links import json_to_link
from karczma.app.npc.arguments import GroupId
from karczma.app.npc.form import FormReading
from karczma.app.npc.groups import add_group, find_group, group_headings
from karczma.app.npc.laying_out import make_characters
from karczma.app.npc.records import MAX_GROUP, read_recipe, write_recipe
from karczma.app.npc.shown import (
    THE_OUTPUT,
    add_to_group,
    groups_of,
    load_group,
    members_of,
    selection,
    selection_title,
)
from karczma.app.npc.views import PageView, show_member
from karczma.app.people import PersonId
from karczma.app.people_arriving import take_in
from karczma.app.people_links import VERSION, link_of, read_link, with_linked_ids
from karczma.characters.character import Character
from karczma.characters.generation.rolling import KeptRolls
from karczma.characters.storage.ids import read_ids, write_ids
from karczma.characters.storage.packing import unpack_characters
from karczma.characters.templates import MAX_NAME_LENGTH
from karczma.errors import Refusal
from karczma.shapes import Limit
from karczma.untrusted import Untrusted


class Followed(TypedDict):
    view: PageView
    # Its group came under a numbered name, since another had its own.
    renamed: bool
    # What it has changed in people who were here already.
    changes: list[ReportView]


@operation
def make(context: Context, group: GroupId = THE_OUTPUT, member: PersonId | None = None) -> str:
    characters, name = selection(context, group, member), selection_title(context, group, member)
    if len(characters) <= MAX_GROUP:
        with suppress(Refusal):
            return link_of(characters, {"name": name, "group": group} if name else None)
    rolled = load_group(context, group)
    if rolled.recipe is None or characters != list(rolled.members.values()):
        raise Refusal("npc.link_too_long")
    return json_to_link(
        {"v": VERSION, "recipe": write_recipe(rolled.recipe), "ids": write_ids(rolled.members)}
    )


@operation
def follow(context: Context, link: Annotated[str, Limit(2**24)]) -> Job[Followed]:
    """A group joins the roster, and strangers the output. Following a link twice adds nothing."""
    data = read_link(link)
    characters, name = (yield from _characters(context, data)), data["name"].default("").text(MAX_NAME_LENGTH)
    group_id = data["group"].default("").text(100)
    if characters and not characters[0].id:
        characters, group_id = _as_known(context, characters, name)
    context.offer_undo()
    arrived, is_new = take_in(context, with_linked_ids(characters, link)), False
    first = arrived.characters[0].id
    if name and group_id in group_headings(context):
        add_to_group(context, group_id, arrived.characters)
    elif name:
        group_id, is_new = add_group(context, name, arrived.characters, group_id), True
    elif homes := [one for one in groups_of(context, first) if _holds_all(context, one, arrived.characters)]:
        group_id = homes[0]
    else:
        group_id = THE_OUTPUT
        add_to_group(context, THE_OUTPUT, arrived.characters)
    view = show_member(context, group_id, first)
    changes = [report.view() for report in arrived.changes]
    return {"view": view, "renamed": is_new and view["shown"]["name"] != name, "changes": changes}


def _characters(context: Context, data: Untrusted) -> Job[list[Character]]:
    if data["recipe"].missing:
        return unpack_characters(data, MAX_GROUP)
    action, form, book = read_recipe(data["recipe"])
    roller = FormReading(context, form, book).roller(action, str(form["seed"]), KeptRolls())
    ids = [""] * roller.size if data["ids"].missing else read_ids(data["ids"], roller.size)
    if len(ids) != roller.size:
        raise Refusal("link.damaged")
    return (yield from make_characters(roller, iter(ids)))


def _holds_all(context: Context, group_id: str, characters: list[Character]) -> bool:
    members = load_group(context, group_id).members
    return all(one.id in members for one in characters)


def _as_known(context: Context, characters: list[Character], name: str) -> tuple[list[Character], str]:
    """An older release's link has no ids, so its people are known only by being just the same."""
    group_id = (find_group(context, name, characters) if name else None) or THE_OUTPUT
    known = list(members_of(context, group_id).values()) if group_id or not name else []
    ids: dict[Character, list[str]] = {}
    for one in reversed(known):
        ids.setdefault(one.as_stranger(), []).append(one.id)
    found = [one._replace(id=ids[one].pop()) for one in characters if ids.get(one)]
    return (found if len(found) == len(characters) else characters), group_id
