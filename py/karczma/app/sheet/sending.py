"""A sheet on its way to a player, and back to the game master."""

from typing import Annotated, TypedDict

from karczma.app import people
from karczma.app.bundles import write_bundle
from karczma.app.context import Context, Download, ReportView, operation
from karczma.app.npc.records import PERSON
from karczma.app.people import PersonId
from karczma.app.people_links import link_of, take_in
from karczma.app.sheet.records import OWN, OwnSheet
from karczma.app.store import fingerprint
from karczma.app.wording import wording
from karczma.characters.character import Character
from karczma.characters.ledger.recording import travelling
from karczma.characters.names import spelling
from karczma.errors import Refusal
from karczma.shapes import Limit
from karczma.untrusted import dump_json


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
    name, sent = wording(context).name_of(character), OwnSheet(context.now, person, _mark(character))
    if own := own_sheet(context, person):
        context.store.put(OWN, own._replace(shared=sent.shared), fingerprint(person))
    try:
        link = link_of([character])
    except Refusal:
        link = ""
    records = {
        PERSON.key(person): PERSON.wrap(travelling(character)),
        OWN.key(fingerprint(person)): OWN.wrap(sent),
    }
    file: Download = {
        "name": context.file_name(spelling(name) or "sheet", "json"),
        "text": write_bundle(records),
    }
    return {"name": name, "link": link, "file": file}


@operation
def follow(context: Context, link: Annotated[str, Limit(2**24)]) -> Arrival:
    """A stranger becomes the user's own. Someone whom this device knows is merged, and stays where they are."""
    held = people.find_all(context, [own.person for own in context.store.all(OWN).values()])
    unsent = {person for person, character in held.items() if has_news(context, character)}
    arrived = take_in(context, link)
    context.offer_undo()
    for character in arrived.characters:
        if character.id in arrived.new or own_sheet(context, character.id):
            shared = "" if character.id in unsent else _mark(character)
            context.store.put(OWN, OwnSheet(context.now, character.id, shared), fingerprint(character.id))
    first = arrived.characters[0].id
    return {
        "person": first,
        "isNew": first in arrived.new,
        "changes": [one.view() for one in arrived.changes],
    }


def _mark(character: Character) -> str:
    return fingerprint(dump_json(PERSON.write(travelling(character))))
