"""Writes lines into a party's journal, and puts them into words."""

from datetime import datetime, timedelta

from karczma.app.context import Context
from karczma.app.party.records import EVENING, MAX_ENTRIES, Entry, Evening
from karczma.characters.wording import Wording
from karczma.errors import Refusal

# An evening that runs past midnight stays on its page.
_DAWN = timedelta(hours=6)


def evening_ids(context: Context, party_id: str) -> list[str]:
    """The latest first."""
    return [one for one in reversed(context.store.ids(EVENING)) if one.rpartition(".")[0] == party_id]


def load_evening(context: Context, evening_id: str) -> Evening:
    return context.store.get(EVENING, evening_id) or Evening()


def add_entry(context: Context, party_id: str, entry: Entry) -> None:
    """Sets its time, and its id if it has none. An undo takes out this line alone."""
    now = datetime.fromisoformat(context.now) - _DAWN
    evening_id = f"{party_id}.{now.date()}"
    evening = load_evening(context, evening_id)
    if len(evening.entries) >= MAX_ENTRIES:
        if entry.kind != "note":
            return  # A full page must not stop play.
        raise Refusal("party.evening_full", input="text", limit=MAX_ENTRIES)
    at = max([3600 * now.hour + 60 * now.minute + now.second, *(one.at + 1 for one in evening.entries)])
    entry = entry._replace(id=entry.id or context.entropy[-8:], at=at)
    context.store.put(EVENING, evening._replace(entries=(*evening.entries, entry)), evening_id)
    reversals = context.reversals.setdefault(EVENING.key(evening_id), [])
    reversals.append(lambda later: strike_out(later, evening_id, entry.id))


def strike_out(context: Context, evening_id: str, entry_id: str, replacement: Entry | None = None) -> None:
    evening = load_evening(context, evening_id)
    kept = (replacement if one.id == entry_id else one for one in evening.entries)
    context.store.put(EVENING, Evening(tuple(filter(None, kept)), evening.struck | {entry_id}), evening_id)


def withdraw(context: Context, party_id: str, subject: str) -> None:
    """Strikes out the latest line about a fight or a level that has been taken back."""
    for evening_id in evening_ids(context, party_id)[:10]:
        for entry in load_evening(context, evening_id).entries:
            if entry.id.startswith(f"{subject}#"):
                strike_out(context, evening_id, entry.id)
                return


def id_about(context: Context, subject: str) -> str:
    return f"{subject}#{context.entropy[-4:]}"


def entry_words(words: Wording, entry: Entry) -> str:
    if entry.kind == "note":
        return entry.text
    sums = [words.say("party.experience", amount=entry.experience)] if entry.experience else []
    sums += [words.money(entry.silver)] if entry.silver else []
    names = ", ".join(entry.names) or words.say("party.everyone")
    line = words.say(f"party.entry.{entry.kind}", names=names, count=entry.number)
    return " · ".join(filter(None, (line, entry.text, *sums)))
