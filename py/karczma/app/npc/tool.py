"""The generator, as the rest of the site knows it."""

from karczma.app.context import Context, Report
from karczma.app.npc.files import open_file
from karczma.app.npc.players.records import PLAYER_DRAFT
from karczma.app.npc.records import GROUP, KINDS
from karczma.app.npc.shown import THE_OUTPUT, load_group
from karczma.app.tools import Tool
from karczma.untrusted import Untrusted


def summary(context: Context) -> Report | None:
    if groups := len(context.store.ids(GROUP)):
        return Report("npc.hall.groups", {"count": groups})
    characters = len(load_group(context, THE_OUTPUT).members)
    return Report("npc.hall.characters", {"count": characters}) if characters else None


# These two import what the hall and a backup do not need.


def _open_json(context: Context, name: str, data: Untrusted) -> Report | None:
    from karczma.app.npc.importing import open_list

    return open_list(context, name, data)


def _warm_up(context: Context) -> None:
    from karczma.app.npc.generate import show, warm_up

    show(context)
    warm_up(context)


TOOL = Tool((*KINDS, PLAYER_DRAFT), summary, open_file, _open_json, _warm_up)
