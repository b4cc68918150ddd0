"""Which people this device holds as its user's own."""

from typing import Annotated, NamedTuple

from karczma.app.store import Kind
from karczma.characters.storage.ids import MAX_ID_LENGTH
from karczma.shapes import Limit, read, write

# Marks a sheet's file. It is no bundle of records, since whether the person is one's own depends on who opens it.
FILE_FORMAT = "karczma-sheet"


class OwnSheet(NamedTuple):
    # When its link last came.
    arrived: Annotated[str, Limit(30)]
    person: Annotated[str, Limit(MAX_ID_LENGTH, at_least=1)]
    # The fingerprint of the person as the other side last had them.
    shared: Annotated[str, Limit(40)] = ""


# Under the fingerprint of the person's id.
OWN: Kind[OwnSheet] = Kind(
    "sheet.own",
    lambda data: read(OwnSheet, data),
    lambda own: write(OwnSheet, own),
    merge=max,
    people=lambda own: [own.person],
    label="sheet.records",
)
