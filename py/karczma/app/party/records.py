"""What is stored of a party. Its people are referred to by their ids."""

from functools import partial
from typing import Annotated, Literal, NamedTuple, TypeAlias

from karczma.app.departures import Departures, remaining
from karczma.app.party.constants import MAX_FOES, MAX_MEMBERS, MAX_TEXT, MAX_TITLE
from karczma.app.party.revisions import Edits, later_or
from karczma.app.store import Kind
from karczma.characters.things.inns import Inn
from karczma.party.calendar import HOUR, LAST_MOMENT
from karczma.shapes import Between, Limit, read, write

MAX_ENTRIES = 500
MAX_PERCENT = 10_000
MAX_HOLDERS = 1000

Id: TypeAlias = Annotated[str, Limit(100)]
Title: TypeAlias = Annotated[str, Limit(MAX_TITLE)]
Text: TypeAlias = Annotated[str, Limit(MAX_TEXT)]
Moment: TypeAlias = Annotated[int, Between(0, LAST_MOMENT)]
Sum: TypeAlias = Annotated[int, Between(-(2**53), 2**53)]
Surprised: TypeAlias = Literal["nobody", "party", "foes"]


class Party(NamedTuple):
    name: Title
    # Each one's id, and the level that the journal last told of. A merge may go past the limits of a change.
    members: Annotated[tuple[tuple[Id, int], ...], Limit(10 * MAX_MEMBERS)] = ()
    moment: Moment = 8 * HOUR
    # The fallen and the chests whose things are yet to be shared out.
    loot: Annotated[tuple[Id, ...], Limit(10 * MAX_HOLDERS)] = ()
    # The encounters that lie ahead. The others pile up over the years, and are read only when asked for.
    ready: Annotated[tuple[Id, ...], Limit(10_000)] = ()
    edits: Edits = ()
    departures: Departures = ()

    @property
    def ids(self) -> list[str]:
        return [person for person, _ in self.members]

    @property
    def listed(self) -> list[str]:
        return [*self.ids, *self.loot, *self.ready]


class Entry(NamedTuple):
    """A line of the journal. All but a note are put into words when they are shown."""

    id: Id
    # Seconds into its evening.
    at: int
    moment: Moment
    kind: Literal["note", "fight", "award", "level", "rest", "payment", "loot"] = "note"
    text: Text = ""
    names: tuple[Annotated[str, Limit(200)], ...] = ()
    # Rounds, nights or a level.
    number: Sum = 0
    experience: Sum = 0
    silver: Sum = 0


class Evening(NamedTuple):
    """One real day's page of a journal, so that a long campaign is not read or written whole."""

    entries: Annotated[tuple[Entry, ...], Limit(10 * MAX_ENTRIES)] = ()
    # The ids of entries that were struck out or rewritten, so that a backup does not bring them back.
    struck: Annotated[frozenset[Id], Limit(100 * MAX_ENTRIES)] = frozenset()


class Encounter(NamedTuple):
    name: Title
    notes: Annotated[str, Limit(10 * MAX_TEXT)] = ""
    foes: Annotated[tuple[Id, ...], Limit(10 * MAX_FOES)] = ()
    allies: Annotated[tuple[Id, ...], Limit(10 * MAX_FOES)] = ()
    metres: Annotated[int, Between(0, 10_000)] = 0
    surprised: Surprised = "nobody"
    edits: Edits = ()
    departures: Departures = ()

    @property
    def listed(self) -> list[str]:
        return [*self.foes, *self.allies]


class Seat(NamedTuple):
    """What this device is looking at: the open party, and the prices of the place where it is."""

    party: Id = ""
    percent: Annotated[int, Between(1, MAX_PERCENT)] = 100
    inn: Inn | None = None


def _joined_parties(one: Party, other: Party, departures: Departures) -> Party:
    levels = dict((*one.members, *other.members))
    members = tuple((person, levels[person]) for person in remaining(departures, levels))
    loot, ready = remaining(departures, one.loot, other.loot), remaining(departures, one.ready, other.ready)
    return Party(other.name, members, max(one.moment, other.moment), loot, ready)


def _joined_encounters(one: Encounter, other: Encounter, departures: Departures) -> Encounter:
    known = one.notes.split("\n")
    notes = "\n".join([*known, *(line for line in other.notes.split("\n") if line not in known)]).strip()
    foes, allies = (
        remaining(departures, one.foes, other.foes),
        remaining(departures, one.allies, other.allies),
    )
    return other._replace(notes=notes, foes=foes, allies=allies)


def _joined_evenings(one: Evening, other: Evening) -> Evening:
    struck = one.struck | other.struck
    entries = {entry.id: entry for entry in sorted((*one.entries, *other.entries)) if entry.id not in struck}
    return Evening(tuple(sorted(entries.values(), key=lambda entry: (entry.at, entry.id))), struck)


PARTY: Kind[Party] = Kind(
    "party.party",
    partial(read, Party),
    partial(write, Party),
    merge=later_or(_joined_parties),
    label="party.parties",
    people=lambda party: (*party.ids, *party.loot),
)
# Under `<party>.<day>`.
EVENING: Kind[Evening] = Kind(
    "party.evening",
    partial(read, Evening),
    partial(write, Evening),
    merge=_joined_evenings,
    label="party.evenings",
)
# Under `<party>.<its own id>`.
ENCOUNTER: Kind[Encounter] = Kind(
    "party.encounter",
    partial(read, Encounter),
    partial(write, Encounter),
    merge=later_or(_joined_encounters),
    label="party.encounter_count",
    people=lambda encounter: encounter.listed,
)
SEAT: Kind[Seat] = Kind(
    "party.seat", partial(read, Seat), partial(write, Seat), on_clash="keep", incidental=True
)
