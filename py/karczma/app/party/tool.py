"""The party, as the rest of the site knows it."""

from karczma.app.context import Context, Report
from karczma.app.party.records import ENCOUNTER, EVENING, PARTY, SEAT
from karczma.app.tools import Tool

_GLIMPSE = 120


def summary(context: Context) -> Report | None:
    """Where the last evening ended: the date, and the journal's last note or else its last line."""
    from karczma.app.party import journal, seating, words  # A backup has no need of these.
    from karczma.app.wording import wording

    party_id = seating.open_party_id(context)
    if party_id is None:
        return None
    party, evenings = seating.load_party(context, party_id), journal.read(context, party_id, 1)["evenings"]
    entries = evenings[0]["entries"] if evenings else []
    lines = [one["text"] for one in sorted(entries, key=lambda one: one["kind"] == "note")]
    date = words.date_words(wording(context), party.moment)
    return Report(
        "party.hall", {"name": party.name, "date": date, "line": lines[-1][:_GLIMPSE] if lines else ""}
    )


def _warm_up(context: Context) -> None:
    from karczma.app.party import example, parties

    example.create(context)
    parties.show(context)


TOOL = Tool((PARTY, EVENING, ENCOUNTER, SEAT), summary, warm_up=_warm_up)
