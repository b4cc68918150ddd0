"""The user's own creatures: one record each, in the columns of the bestiary's tables."""

from karczma.app.store import Kind
from karczma.fight.bestiary.entries import Source, read_entry
from karczma.shapes import read, write
from karczma.untrusted import Untrusted


def _read(data: Untrusted) -> Source:
    read_entry(source := read(Source, data))
    return source


CREATURE = Kind(
    "fight.creature", _read, lambda source: write(Source, source), on_clash="both", label="bestiary.records"
)
