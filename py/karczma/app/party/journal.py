"""The journal: the game master's notes, among the lines that the site adds."""

from itertools import islice
from typing import Annotated, TypedDict

from karczma.app.context import Context, Download, operation
from karczma.app.party.chronicle import add_entry, entry_words, evening_ids, load_evening, strike_out
from karczma.app.party.fields import Typed
from karczma.app.party.records import Entry, Id, Text
from karczma.app.party.seating import load_party
from karczma.app.party.words import Done, date_words, done
from karczma.app.wording import wording
from karczma.characters.folding import fold
from karczma.errors import Refusal
from karczma.shapes import Between, Limit


class EntryView(TypedDict):
    id: str
    kind: str
    date: str
    text: str


class EveningView(TypedDict):
    id: str
    # The real one, as `2026-12-25`.
    day: str
    entries: list[EntryView]


class JournalView(TypedDict):
    # The latest first.
    evenings: list[EveningView]
    more: bool


def _evening_view(context: Context, evening_id: str, sought: str) -> EveningView:
    words = wording(context)
    lines = ((entry, entry_words(words, entry)) for entry in load_evening(context, evening_id).entries)
    entries: list[EntryView] = [
        {"id": entry.id, "kind": entry.kind, "date": date_words(words, entry.moment), "text": text}
        for entry, text in lines
        if not sought or sought in fold(text)
    ]
    return {"id": evening_id, "day": evening_id.rpartition(".")[2], "entries": entries}


@operation
def read(
    context: Context, party: Id, evenings: Annotated[int, Between(1, 100_000)], sought: Typed = ""
) -> JournalView:
    views = (_evening_view(context, one, fold(sought.strip())) for one in evening_ids(context, party))
    found = list(islice((view for view in views if view["entries"]), evenings + 1))
    return {"evenings": found[:evenings], "more": len(found) > evenings}


@operation
def note(context: Context, party: Id, text: Text) -> None:
    if not text.strip():
        raise Refusal("party.blank", input="text")
    context.offer_undo()
    add_entry(context, party, Entry("", 0, load_party(context, party).moment, text=text.strip()))


@operation
def rewrite(context: Context, evening: Annotated[str, Limit(120)], entry: Id, text: Text) -> Done:
    """With no text, strikes it out. A rewritten line is a new one, so two devices' rewritings are both kept."""
    old = next((one for one in load_evening(context, evening).entries if one.id == entry), None)
    if old is None:
        raise Refusal("party.entry_gone")
    new = Entry(context.entropy[-8:], old.at, old.moment, text=text.strip())
    strike_out(context, evening, entry, new if new.text else None)
    return done(context, "party.rewritten" if new.text else "party.struck_out")


@operation
def export(context: Context, party: Id) -> Download:
    lines = [load_party(context, party).name]
    for evening in reversed(read(context, party, 100_000)["evenings"]):
        lines += [
            "",
            evening["day"],
            *(f"  {one['date']}: " + one["text"].replace("\n", "\n    ") for one in evening["entries"]),
        ]
    return {"name": context.file_name("journal", "txt"), "text": "\n".join([*lines, ""])}
