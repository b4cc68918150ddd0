"""The party's page, and the parties that a game master keeps."""

from typing import TypedDict

from karczma.app import people
from karczma.app.context import Context, operation
from karczma.app.party import chronicle, journal
from karczma.app.party.constants import MAX_MEMBERS
from karczma.app.party.fields import title_in
from karczma.app.party.inns import InnView, inn_view
from karczma.app.party.loot import heap
from karczma.app.party.members import MemberView, member_view
from karczma.app.party.records import ENCOUNTER, EVENING, PARTY, SEAT, Entry, Id, Party, Title
from karczma.app.party.seating import (
    Picked,
    encounter_ids,
    encounters_in,
    found,
    load_party,
    open_party_id,
    picked,
    put_party,
    seat,
)
from karczma.app.party.words import Done, date_words, done, time_words
from karczma.app.wording import wording
from karczma.characters.character import Character
from karczma.errors import Refusal
from karczma.party.calendar import Date, date_at, days_in


class CompanyView(TypedDict):
    id: str
    name: str
    date: Date
    days_in_month: int
    date_words: str
    time_words: str
    members: list[MemberView]
    # The id and the name of each that is ready, and not yet fought.
    encounters: list[tuple[str, str]]
    has_loot: bool
    latest: journal.JournalView


class PartyPage(TypedDict):
    party: CompanyView | None
    parties: list[tuple[str, str]]
    place: InnView


def _level(member: Character) -> int:
    return sum(career.level for career in member.build.careers)


def _note_levels(context: Context, party_id: str, members: list[Character]) -> None:
    """A level is taken elsewhere, perhaps on a phone, so the journal learns of it here."""
    party = load_party(context, party_id)
    told = dict(party.members)
    for member in members:
        was, now = told[member.id], _level(member)
        for level in range(now + 1, was + 1):
            chronicle.withdraw(context, party_id, f"{member.id}/{level}")
        if now > was:
            words, about = wording(context), chronicle.id_about(context, f"{member.id}/{now}")
            entry = Entry(about, 0, party.moment, "level", "", (words.name_of(member),), member.build.level)
            chronicle.add_entry(context, party_id, entry)
        told[member.id] = now
    put_party(context, party_id, party._replace(members=tuple(told.items())))


def _company(context: Context, party_id: str) -> CompanyView:
    words, party = wording(context), load_party(context, party_id)
    members = found(context, party.ids)
    _note_levels(context, party_id, members)
    return {
        "id": party_id,
        "name": party.name,
        "date": date_at(party.moment),
        "days_in_month": days_in(*date_at(party.moment)[:2]),
        "date_words": date_words(words, party.moment),
        "time_words": time_words(party.moment),
        "members": [member_view(words, member) for member in members],
        "encounters": [
            (key, one.name) for key, one in encounters_in(context, party.ready).items() if one.foes
        ],
        "has_loot": any(heap(context, party_id)),
        "latest": journal.read(context, party_id, 2),
    }


@operation
def show(context: Context) -> PartyPage:
    party_id, (_, percent, inn) = open_party_id(context), seat(context)
    names = ((key, party.name) for key, party in context.store.all(PARTY).items())
    return {
        "party": _company(context, party_id) if party_id else None,
        "parties": sorted(names, key=lambda pair: pair[1].casefold()),
        "place": inn_view(wording(context), inn, percent),
    }


@operation
def create(context: Context, name: Title, who: Picked) -> None:
    party_id = context.entropy
    put_party(context, party_id, Party(" ".join(name.split()) or wording(context).say("party.default_name")))
    choose(context, party_id)
    if who:
        join(context, party_id, who)


@operation
def choose(context: Context, party: Id) -> None:
    context.store.put(SEAT, seat(context)._replace(party=party))


@operation
def rename(context: Context, party: Id, name: Title) -> None:
    put_party(context, party, load_party(context, party)._replace(name=title_in("name", name)))


@operation
def delete(context: Context, party: Id) -> Done | None:
    name = load_party(context, party).name
    if not context.ask("party.delete", name=name):
        return None
    for evening_id in chronicle.evening_ids(context, party):
        context.store.delete(EVENING, evening_id)
    for encounter_id in encounter_ids(context, party):
        context.store.delete(ENCOUNTER, encounter_id)
    context.store.delete(PARTY, party)
    return done(context, "party.deleted", name=name)


@operation
def join(context: Context, party: Id, who: Picked) -> Done:
    before = load_party(context, party)
    new = [one for one in people.keep(context, picked(context, who)) if one.id not in before.ids]
    if len(before.members) + len(new) > MAX_MEMBERS:
        raise Refusal("party.full", limit=MAX_MEMBERS)
    put_party(
        context, party, before._replace(members=(*before.members, *((one.id, _level(one)) for one in new)))
    )
    return done(context, "party.joined", count=len(new))


@operation
def dismiss(context: Context, party: Id, person: Id) -> Done | None:
    """One who is kept nowhere else would be gone for good, so that is asked first."""
    before, name = load_party(context, party), wording(context).name_of(people.load(context, person))
    staying = before._replace(members=tuple(one for one in before.members if one[0] != person))
    put_party(context, party, staying)
    if not people.referred_to(context, {person}) and not context.ask("party.last_place", name=name):
        put_party(context, party, before)
        return None
    return done(context, "party.dismissed", name=name)
