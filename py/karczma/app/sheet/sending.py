"""A sheet on its way to a player, and back to the game master."""

from typing import Annotated, TypedDict

from karczma.app import people
from karczma.app.context import Context, Download, Report, ReportView, operation
from karczma.app.npc.records import MAX_GROUP, PERSON
from karczma.app.people import PersonId
from karczma.app.people_arriving import Arrived, take_in
from karczma.app.people_links import checked_parcel, link_of, parcel_of, read_link, with_linked_ids
from karczma.app.sheet.records import FILE_FORMAT, OWN, OwnSheet
from karczma.app.store import fingerprint
from karczma.app.wording import wording
from karczma.characters.character import Character
from karczma.characters.ledger.recording import travelling
from karczma.characters.names import spelling
from karczma.characters.storage.packing import unpack_characters
from karczma.errors import Refusal
from karczma.shapes import Limit
from karczma.untrusted import Untrusted, dump_json


class Parcel(TypedDict):
    name: str
    # Blank where no link can hold them.
    link: str
    file: Download


class Arrival(TypedDict):
    person: str
    isNew: bool
    changes: list[ReportView]


def own_sheet(context: Context, person_id: str) -> OwnSheet | None:
    return context.store.get(OWN, fingerprint(person_id))


def has_news(context: Context, character: Character) -> bool:
    """Whether an own character has changed since the other side last had them."""
    own = own_sheet(context, character.id)
    return bool(own and own.shared != _mark(character))


@operation
def send(context: Context, person: PersonId) -> Parcel:
    character = people.load(context, person)
    name = wording(context).name_of(character)
    if own := own_sheet(context, person):
        context.store.put(OWN, own._replace(shared=_mark(character)), fingerprint(person))
    try:
        link = link_of([character])
    except Refusal:
        link = ""
    file: Download = {
        "name": context.file_name(spelling(name) or "sheet", "json"),
        "text": dump_json({"format": FILE_FORMAT, **parcel_of([character])}),
    }
    return {"name": name, "link": link, "file": file}


@operation
def follow(context: Context, link: Annotated[str, Limit(2**24)]) -> Arrival:
    context.offer_undo()
    arrived = _receive(context, read_link(link), link)
    first, changes = arrived.characters[0].id, [one.view() for one in arrived.changes]
    return {"person": first, "isNew": first in arrived.new, "changes": changes}


def open_sheet(context: Context, data: Untrusted) -> Report:
    """A sheet's file holds what its link does."""
    characters, new, changes = _receive(context, checked_parcel(data), str(data.raw))
    details = (*changes, Report("sheet.records", {"count": len(new)})) if new else tuple(changes)
    key = "files.merged" if details else "files.nothing_new"
    return Report(key, {}, f"#/sheet/{characters[0].id}", details=details)


def _receive(context: Context, parcel: Untrusted, text: str) -> Arrived:
    """A stranger becomes the user's own. Someone whom this device knows is merged, and stays where they are."""
    held = people.find_all(context, [own.person for own in context.store.all(OWN).values()])
    unsent = {person for person, character in held.items() if has_news(context, character)}
    arrived = take_in(context, with_linked_ids(unpack_characters(parcel, MAX_GROUP), text))
    for character in people.keep(context, arrived.characters):
        if character.id in arrived.new or own_sheet(context, character.id):
            shared = "" if character.id in unsent else _mark(character)
            context.store.put(OWN, OwnSheet(context.now, character.id, shared), fingerprint(character.id))
    return arrived


def _mark(character: Character) -> str:
    return fingerprint(dump_json(PERSON.write(travelling(character))))
