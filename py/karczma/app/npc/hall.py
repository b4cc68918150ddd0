"""What the hall says of the generator."""

from karczma.app.context import Context, Report
from karczma.app.npc.records import GROUP
from karczma.app.npc.shown import THE_OUTPUT, load_group


def summary(context: Context) -> Report | None:
    if groups := len(context.store.ids(GROUP)):
        return Report("npc.hall.groups", {"count": groups})
    characters = len(load_group(context, THE_OUTPUT).members)
    return Report("npc.hall.characters", {"count": characters}) if characters else None
