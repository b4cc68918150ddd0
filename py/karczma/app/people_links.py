"""People in a link. It carries their ids and accounts, so one that is sent out and comes back is no twin."""

from collections.abc import Mapping, Sequence

from karczma.app import people, people_arriving
from karczma.app.context import Context
from karczma.app.links import json_to_link, link_to_json
from karczma.app.npc.records import MAX_GROUP
from karczma.app.people_arriving import Arrived
from karczma.app.store import fingerprint
from karczma.characters.character import Character
from karczma.characters.ledger.recording import travelling
from karczma.characters.storage.packing import pack_characters, unpack_characters
from karczma.errors import Refusal
from karczma.untrusted import Json, Untrusted

VERSION = 3


def link_of(characters: Sequence[Character], more: Mapping[str, Json] | None = None) -> str:
    return json_to_link({"v": VERSION, **(more or {}), **pack_characters(list(map(travelling, characters)))})


def read_link(link: str) -> Untrusted:
    data = link_to_json(link.strip())
    if data["v"].integer(1, 2**31) > VERSION:
        raise Refusal("record.newer")
    return data


def with_linked_ids(characters: Sequence[Character], link: str) -> list[Character]:
    """Those who come without ids get the same ones wherever and however often the link is followed."""
    if not characters:
        raise Refusal("link.damaged")
    batch = f"link-{fingerprint(link.strip())}"
    return [one if one.id else one._replace(id=f"{batch}.{place}") for place, one in enumerate(characters)]


def take_in(context: Context, link: str) -> Arrived:
    """Store a reference to those who are new, in the same request."""
    characters = with_linked_ids(unpack_characters(read_link(link), MAX_GROUP), link)
    arrived = people_arriving.take_in(context, characters)
    return arrived._replace(characters=people.keep(context, arrived.characters))
