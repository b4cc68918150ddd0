"""Where a new player's character goes, and by which house rules it is made."""

from typing import TypedDict

from karczma.app.context import Context
from karczma.app.npc.form import FormReading, choose, current_form
from karczma.app.npc.groups import add_group, by_name, group_headings, group_named, with_ids
from karczma.app.npc.shown import add_to_group
from karczma.characters.character import Character
from karczma.characters.figures.plan import Rules
from karczma.characters.templates import MAX_NAME_LENGTH
from karczma.errors import Refusal
from karczma.messages import LANGUAGES, translate


class GroupChoice(TypedDict):
    usual: str
    names: list[str]


class KeptPlayer(TypedDict):
    group: str
    member: str
    name: str
    groupName: str


def house_rules(context: Context) -> Rules:
    """The book's, with the form's two switches."""
    return FormReading(context, current_form(context)).rules._replace(rule_set="book")


def _usual_group(context: Context) -> str:
    """The players stay together through a change of language."""
    names = [translate(language, "players.party") for language in (context.language, *LANGUAGES)]
    return next((name for name in names if group_named(context, name)), names[0])


def group_choice(context: Context) -> GroupChoice:
    return {
        "usual": _usual_group(context),
        "names": [one.name for one in by_name(group_headings(context)).values()],
    }


def group_name(context: Context, typed: str) -> str:
    name = " ".join(typed.split()) or _usual_group(context)
    if len(name) > MAX_NAME_LENGTH:
        raise Refusal("players.too_long", limit=MAX_NAME_LENGTH)
    return name


def keep_player(context: Context, character: Character, typed_group: str) -> KeptPlayer:
    """Into the group of that name, which is made if need be, and then shown."""
    name, (character,) = group_name(context, typed_group), with_ids(context, [character])
    if group_id := group_named(context, name):
        add_to_group(context, group_id, [character])
    else:
        group_id = add_group(context, name, [character])
    choose(context, "group", group_id)
    return {"group": group_id, "member": character.id, "name": character.person.name, "groupName": name}
