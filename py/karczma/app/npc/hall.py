"""What the hall says of the generator."""

from karczma.app.context import Context, Report
from karczma.app.npc.parties import THE_OUTPUT, load_party
from karczma.app.npc.records import GROUP


def summary(context: Context) -> Report | None:
    if groups := len(context.store.ids(GROUP)):
        return Report("npc.hall.groups", {"count": groups})
    characters = len(load_party(context, THE_OUTPUT).members)
    return Report("npc.hall.characters", {"count": characters}) if characters else None
