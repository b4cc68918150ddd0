"""A party is the output or a group of the roster. These read and change either, and offer no undo."""

from collections.abc import Sequence

from karczma.app.context import Context
from karczma.app.npc.groups import check_group_room, group_headings
from karczma.app.npc.output import keep_output, load_output
from karczma.app.npc.records import GROUP, Party
from karczma.characters.character import Character
from karczma.errors import Refusal

# A party is named by its group's id, and the output by this.
THE_OUTPUT = ""


def load_party(context: Context, party_id: str) -> Party:
    if party_id == THE_OUTPUT:
        return load_output(context)
    group = context.store.get(GROUP, party_id)
    if group is None:
        raise Refusal("npc.group_gone")
    return group


def find_member(context: Context, party_id: str, number: int) -> Character:
    member = load_party(context, party_id).members.get(number)
    if member is None:
        raise Refusal("npc.member_gone")
    return member


def selection(context: Context, party_id: str, number: int | None) -> list[Character]:
    """One member of the party, or else all of it."""
    if number is not None:
        return [find_member(context, party_id, number)]
    characters = list(load_party(context, party_id).members.values())
    if not characters:
        raise Refusal("npc.nobody_here")
    return characters


def selection_title(context: Context, party_id: str, number: int | None) -> str:
    """Only a whole group has one."""
    heading = group_headings(context).get(party_id) if party_id and number is None else None
    return heading.name if heading else ""


def change_party(context: Context, party_id: str, party: Party) -> None:
    if party == load_party(context, party_id):
        return
    if party_id == THE_OUTPUT:
        keep_output(context, party._replace(recipe=None))
    else:
        check_group_room(len(party.members))
        context.store.put(GROUP, party, party_id)


def put_member(context: Context, party_id: str, number: int, character: Character | None) -> None:
    """None takes the member away."""
    if character == find_member(context, party_id, number):
        return
    party = load_party(context, party_id)
    members = dict(party.members)
    if character is None:
        del members[number]
    else:
        members[number] = character
    edited = party.edited | {number} if party_id == THE_OUTPUT else party.edited
    change_party(context, party_id, party._replace(members=members, edited=edited))


def add_to_party(context: Context, party_id: str, characters: Sequence[Character]) -> None:
    change_party(context, party_id, load_party(context, party_id).joined(characters))
