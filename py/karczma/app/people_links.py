"""People in a link. It carries their ids and accounts, so one that is sent out and comes back is no twin."""

from collections.abc import Mapping, Sequence

from karczma.app.links import json_to_link, link_to_json
from karczma.app.store import fingerprint
from karczma.characters.character import Character
from karczma.characters.ledger.recording import travelling
from karczma.characters.storage.packing import pack_characters
from karczma.errors import Refusal
from karczma.untrusted import Json, Untrusted

VERSION = 3


def parcel_of(characters: Sequence[Character], more: Mapping[str, Json] | None = None) -> dict[str, Json]:
    """What a link holds."""
    return {"v": VERSION, **(more or {}), **pack_characters(list(map(travelling, characters)))}


def link_of(characters: Sequence[Character], more: Mapping[str, Json] | None = None) -> str:
    return json_to_link(parcel_of(characters, more))


def checked_parcel(data: Untrusted) -> Untrusted:
    if data["v"].integer(1, 2**31) > VERSION:
        raise Refusal("record.newer")
    return data


def read_link(link: str) -> Untrusted:
    return checked_parcel(link_to_json(link.strip()))


def with_linked_ids(characters: Sequence[Character], link: str) -> list[Character]:
    """Those who come without ids get the same ones wherever and however often the link is followed."""
    if not characters:
        raise Refusal("link.damaged")
    batch = f"link-{fingerprint(link.strip())}"
    return [one if one.id else one._replace(id=f"{batch}.{place}") for place, one in enumerate(characters)]
