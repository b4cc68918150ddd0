"""Finds and changes the party that is open on this device."""

from collections.abc import Sequence
from typing import Annotated, TypeAlias

from karczma.app import people
from karczma.app.context import Context
from karczma.app.party.constants import MAX_MEMBERS
from karczma.app.party.records import ENCOUNTER, PARTY, SEAT, Encounter, Id, Party, Seat
from karczma.app.party.revisions import put_revised
from karczma.characters.character import Character
from karczma.errors import Refusal
from karczma.shapes import Limit

Picked: TypeAlias = Annotated[list[Id], Limit(10 * MAX_MEMBERS)]


def seat(context: Context) -> Seat:
    return context.store.get(SEAT) or Seat()


def open_party_id(context: Context) -> str | None:
    """The one last chosen or, if that is gone, any."""
    chosen = seat(context).party
    if context.store.get(PARTY, chosen) is not None:
        return chosen
    return next(iter(context.store.all(PARTY)), None)


def party_of(context: Context, ids: Sequence[str]) -> str | None:
    """The party that one of these people is in: the open one, if several are."""
    chosen, parties = seat(context).party, context.store.all(PARTY)
    found = [party_id for party_id, party in parties.items() if not set(party.ids).isdisjoint(ids)]
    return chosen if chosen in found else next(iter(found), None)


def load_party(context: Context, party_id: str) -> Party:
    party = context.store.get(PARTY, party_id)
    if party is None:
        raise Refusal("party.gone")
    return party


def put_party(context: Context, party_id: str, party: Party) -> None:
    put_revised(context, PARTY, party, party_id)


def found(context: Context, ids: Sequence[str]) -> list[Character]:
    """But for any whose record has been set aside."""
    return list(people.find_all(context, ids).values())


def picked(context: Context, ids: Sequence[str]) -> list[Character]:
    if not ids:
        raise Refusal("party.nobody_picked")
    return [people.load(context, person) for person in dict.fromkeys(ids)]


def encounter_ids(context: Context, party_id: str) -> list[str]:
    return [key for key in context.store.ids(ENCOUNTER) if key.rpartition(".")[0] == party_id]


def encounters_in(context: Context, ids: Sequence[str]) -> dict[str, Encounter]:
    return {key: one for key in ids if (one := context.store.get(ENCOUNTER, key)) is not None}
