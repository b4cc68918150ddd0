"""Characters on their way out, as files, on the clipboard and on paper."""

import base64
from collections.abc import Sequence
from typing import Annotated, TypedDict

from karczma.app import people
from karczma.app.bundles import records_of, write_bundle
from karczma.app.context import Context, Job, operation
from karczma.app.npc.arguments import GroupId
from karczma.app.npc.cards import CharacterView, character_view
from karczma.app.npc.constants import MAX_APPENDED_BYTES, ExportFormat
from karczma.app.npc.records import GROUP, MAX_GROUP, Group
from karczma.app.npc.shown import THE_OUTPUT, selection, selection_title
from karczma.app.people import PersonId
from karczma.app.shell.constants import MAX_FILE_BYTES
from karczma.app.store import fingerprint
from karczma.app.wording import wording
from karczma.characters.character import Character
from karczma.characters.exports import EXPORTERS
from karczma.characters.files.appending import append_text
from karczma.characters.storage.ids import write_ids
from karczma.errors import Refusal
from karczma.shapes import Between, Limit
from karczma.untrusted import Json

MAX_PRINTED = 300


class Formatted(TypedDict):
    text: str
    html: str


class SavedFile(TypedDict):
    # In base64.
    content: str
    # How many letters the file's encoding lacks.
    lost: int


def _render(context: Context, group: str, member: str | None, file_format: str) -> Job[str]:
    characters, pieces = selection(context, group, member), []
    for piece in EXPORTERS[file_format](
        characters, wording(context), selection_title(context, group, member)
    ):
        pieces.append(piece)
        yield min(1, len(pieces) / len(characters))
    return "".join(pieces)


@operation
def export(
    context: Context, format: ExportFormat, group: GroupId = THE_OUTPUT, member: PersonId | None = None
) -> Job[str]:
    text = yield from _render(context, group, member, format)
    if format != "json":
        return text
    # A bundle that imports back, with the plain figures beside its records for other programs to read.
    if group != THE_OUTPUT and member is None:
        records = records_of(context, GROUP, [group])
    else:
        characters = selection(context, group, member)
        name = characters[0].person.name if len(characters) == 1 else ""
        records = yield from _as_groups(characters, name or wording(context).say("npc.imported_group"))
        records |= people.records_of(context, (one.id for one in characters))
    bundle = write_bundle(records)
    # Dropping back matters more than the plain figures, which CSV has too.
    if len(bundle.encode()) + len(text.encode()) > MAX_FILE_BYTES - 100:
        return bundle
    return f'{bundle.rstrip().removesuffix("}")},\n"characters":{text}}}\n'


def _as_groups(characters: Sequence[Character], name: str) -> Job[dict[str, Json]]:
    records = {}
    for start in range(0, len(characters), MAX_GROUP):
        suffix = f" {start // MAX_GROUP + 1}" if len(characters) > MAX_GROUP else ""
        part = Group(name + suffix).joined(characters[start : start + MAX_GROUP])
        records[GROUP.key(fingerprint(write_ids(part.members)))] = GROUP.wrap(part)
        yield 1
    return records


@operation
def formatted(
    context: Context, group: GroupId = THE_OUTPUT, member: PersonId | None = None
) -> Job[Formatted]:
    """Stat blocks to paste into a document."""
    if len(selection(context, group, member)) > MAX_GROUP:
        raise Refusal("npc.too_many_to_copy", limit=MAX_GROUP)
    text = yield from _render(context, group, member, "text")
    return {"text": text, "html": (yield from _render(context, group, member, "html"))}


@operation
def save(
    context: Context,
    group: GroupId = THE_OUTPUT,
    member: PersonId | None = None,
    existing: Annotated[str, Limit(2 * MAX_APPENDED_BYTES)] = "",
    size: Annotated[int, Between(0, 2**53)] = 0,
) -> Job[SavedFile]:
    """Zapisz: the new content of the file, given the `existing` one to add to, if any, in base64."""
    if size > MAX_APPENDED_BYTES:
        raise Refusal("npc.append_too_large", limit=MAX_APPENDED_BYTES // 2**20)
    text = yield from _render(context, group, member, "text")
    # With a byte-order mark, even an old Notepad shows the Polish letters.
    content, lost = append_text(base64.b64decode(existing) or "\ufeff".encode(), text)
    return {"content": base64.b64encode(content).decode(), "lost": lost}


@operation
def cards(
    context: Context, group: GroupId = THE_OUTPUT, member: PersonId | None = None
) -> list[CharacterView]:
    """Every card of the selection, to print."""
    characters = selection(context, group, member)
    if len(characters) > MAX_PRINTED:
        raise Refusal("npc.too_many_to_print", limit=MAX_PRINTED)
    return [character_view(context, one) for one in characters]
