"""Tells an older copy of a record from one that was changed on another device meanwhile."""

from collections.abc import Callable, Sequence
from typing import Annotated, Protocol, Self, TypeAlias, TypeVar

from karczma.app.context import Context
from karczma.app.departures import Departures, combined, noted
from karczma.app.store import Kind, fingerprint
from karczma.shapes import Limit

MAX_EDITS = 60

# A mark for each of its latest changes, the newest last.
Edits: TypeAlias = Annotated[tuple[Annotated[str, Limit(8)], ...], Limit(MAX_EDITS)]


class Revisable(Protocol):
    @property
    def edits(self) -> Edits: ...
    @property
    def departures(self) -> Departures: ...
    @property
    def listed(self) -> Sequence[str]: ...
    def _replace(self, *, edits: Edits, departures: Departures) -> Self: ...


Record = TypeVar("Record", bound=Revisable)


def put_revised(context: Context, kind: Kind[Record], record: Record, record_id: str) -> None:
    before = context.store.get(kind, record_id)
    if record != before:
        edits = (*record.edits, fingerprint(f"{context.entropy}{record.edits[-1:]}"))[-MAX_EDITS:]
        departures = noted(record.departures, before.listed if before else (), record.listed)
        context.store.put(kind, record._replace(edits=edits, departures=departures), record_id)


def later_or(joined: Callable[[Record, Record, Departures], Record]) -> Callable[[Record, Record], Record]:
    """A `Kind.merge`. `joined` is asked only if neither copy has seen the other's last change."""

    def merge(one: Record, other: Record) -> Record:
        first, second = sorted((one, other), key=lambda record: (record.edits[-1:], repr(record)))
        for older, newer in ((first, second), (second, first)):
            if set(older.edits[-1:]) <= set(newer.edits):
                return newer
        half = (MAX_EDITS - 1) // 2
        marks = dict.fromkeys((*first.edits[-half:], *second.edits[-half:]))
        edits, departures = (
            (*marks, fingerprint("".join(marks))),
            combined(first.departures, second.departures),
        )
        return joined(first, second, departures)._replace(edits=edits, departures=departures)

    return merge
