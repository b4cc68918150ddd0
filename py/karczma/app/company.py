"""Who is at hand for someone to use a skill or a spell on."""

from karczma.app import people
from karczma.app.context import Context
from karczma.app.npc.records import GROUP, OUTPUT
from karczma.app.npc.shown import groups_of, load_group
from karczma.app.party.records import Party
from karczma.app.tools import find_kind
from karczma.characters.character import Character

MOST = 40


def company_of(context: Context, person_id: str) -> list[Character]:
    """They come first, then those of their fight or party; with neither, those of their group."""
    ids = []
    for key, text in sorted(context.store.texts.items()):
        kind = find_kind(key) if person_id in text else None
        if kind and kind.people and kind not in (GROUP, OUTPUT):
            item = context.store.get(kind, key.partition("/")[2])
            # A party refers to its loot too.
            together = item.ids if isinstance(item, Party) else [*kind.people(item)] if item else []
            ids += together if person_id in together else []
    if len(ids) < 2:
        ids += [
            one for group in groups_of(context, person_id)[:1] for one in load_group(context, group).members
        ]
    return [*people.find_all(context, [*dict.fromkeys([person_id, *ids])][:MOST]).values()]
