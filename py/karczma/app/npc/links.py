"""Links. One carries its characters whole; if they are too many, the click that made them."""

from contextlib import suppress
from typing import Annotated, TypedDict

from karczma.app.context import Context, Job, operation
from karczma.app.links import json_to_link, link_to_json
from karczma.app.npc.arguments import MemberNumber, PartyId
from karczma.app.npc.form import FormReading
from karczma.app.npc.generate import make_characters
from karczma.app.npc.groups import add_group, find_group
from karczma.app.npc.parties import THE_OUTPUT, add_to_party, load_party, selection, selection_title
from karczma.app.npc.records import MAX_GROUP, read_recipe, write_recipe
from karczma.app.npc.views import PageView, show_member
from karczma.characters.character import Character
from karczma.characters.generation.rolling import KeptRolls
from karczma.characters.storage.packing import pack_characters, unpack_characters
from karczma.characters.templates import MAX_NAME_LENGTH
from karczma.errors import Refusal
from karczma.shapes import Limit

VERSION = 2


class Followed(TypedDict):
    view: PageView
    # Its group came under a numbered name, since another had its own.
    renamed: bool


@operation
def make(context: Context, party: PartyId = THE_OUTPUT, member: MemberNumber | None = None) -> str:
    characters, name = selection(context, party, member), selection_title(context, party, member)
    if len(characters) <= MAX_GROUP:
        with suppress(Refusal):
            return json_to_link({"v": VERSION, "name": name, **pack_characters(characters)})
    recipe = load_party(context, party).recipe
    if recipe is None:
        raise Refusal("npc.link_too_long")
    return json_to_link({"v": VERSION, "recipe": write_recipe(recipe)})


@operation
def follow(context: Context, link: Annotated[str, Limit(2**24)]) -> Job[Followed]:
    """A group joins the roster, and other characters the output. Following a link twice adds nothing."""
    data = link_to_json(link.strip())
    if data["v"].integer(1, 2**31) > VERSION:
        raise Refusal("record.newer")
    if data["recipe"].missing:
        characters = unpack_characters(data, MAX_GROUP)
    else:
        action, form, book = read_recipe(data["recipe"])
        roller = FormReading(context, form, book).roller(action, str(form["seed"]), KeptRolls())
        characters = yield from make_characters(roller, roller.size)
    if not characters:
        raise Refusal("link.damaged")
    context.offer_undo()
    if name := data["name"].default("").text(MAX_NAME_LENGTH):
        known = find_group(context, name, characters)
        view = show_member(context, known or add_group(context, name, characters))
        return {"view": view, "renamed": not known and view["party"]["name"] != name}
    return {
        "view": show_member(context, THE_OUTPUT, _adopt_characters(context, characters)),
        "renamed": False,
    }


def _adopt_characters(context: Context, characters: list[Character]) -> int:
    """Where in the output the first of them is."""
    shown = list(load_party(context, THE_OUTPUT).members.values())
    if set(shown).issuperset(characters):
        return shown.index(characters[0])
    add_to_party(context, THE_OUTPUT, characters)
    return len(shown)
