"""Tells an older copy of a record from one that was changed on another device meanwhile."""

from collections.abc import Callable
from typing import Annotated, Protocol, Self, TypeAlias, TypeVar

from karczma.app.context import Context
from karczma.app.store import fingerprint
from karczma.shapes import Limit

MAX_EDITS = 60

# A mark for each of its latest changes, the newest last.
Edits: TypeAlias = Annotated[tuple[Annotated[str, Limit(8)], ...], Limit(MAX_EDITS)]


class Revisable(Protocol):
    @property
    def edits(self) -> Edits: ...
    def _replace(self, *, edits: Edits) -> Self: ...


Record = TypeVar("Record", bound=Revisable)


def revised(context: Context, record: Record) -> Record:
    mark = fingerprint(f"{context.entropy}{record.edits[-1:]}")
    return record._replace(edits=(*record.edits, mark)[-MAX_EDITS:])


def later_or(joined: Callable[[Record, Record], Record]) -> Callable[[Record, Record], Record]:
    """A `Kind.merge`. `joined` is asked only if neither copy has seen the other's last change."""

    def merge(one: Record, other: Record) -> Record:
        first, second = sorted((one, other), key=lambda record: (record.edits[-1:], repr(record)))
        for older, newer in ((first, second), (second, first)):
            if set(older.edits[-1:]) <= set(newer.edits):
                return newer
        half = (MAX_EDITS - 1) // 2
        marks = dict.fromkeys((*first.edits[-half:], *second.edits[-half:]))
        return joined(first, second)._replace(edits=(*marks, fingerprint("".join(marks))))

    return merge
