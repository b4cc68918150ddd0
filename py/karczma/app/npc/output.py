"""The output: what is stored of it, the rest of one too large to store, and what another tab has taken from it."""

from dataclasses import dataclass, field
from itertools import islice

from karczma.app.context import Context
from karczma.app.npc.records import MAX_GROUP, OUTPUT, PERSON, Group
from karczma.characters.character import Character
from karczma.errors import Refusal

MAX_OUTPUT = 30_000
# How much of an output that is too large is stored all the same.
STORED_HEAD = 100
# A character shared with an earlier state takes about this many times less memory than a new one.
_SHARED_SAVING = 25


@dataclass
class _OutputInThisTab:
    # Whole outputs by their marks, oldest first. The stored record names one, so an undo or an import leads here.
    oversized: dict[str, Group] = field(default_factory=dict)
    own_marks: set[str] = field(default_factory=set)
    seen_marks: set[str] = field(default_factory=set)
    last_seen: dict[str, Character | None] = field(default_factory=dict)
    displaced: dict[str, Character] = field(default_factory=dict)


def load_output(context: Context) -> Group:
    stored = context.store.get(OUTPUT) or Group()
    return context.remembered(_OutputInThisTab).oversized.get(stored.mark, stored)


def stored_count(context: Context) -> int:
    """How many of its members a reload would find."""
    return len((context.store.get(OUTPUT) or Group()).members)


def was_changed_here(context: Context, output: Group) -> bool:
    return output.mark in context.remembered(_OutputInThisTab).own_marks


def check_output_room(size: int) -> None:
    if size > MAX_OUTPUT:
        raise Refusal("npc.output_full", limit=MAX_OUTPUT)


def keep_output(context: Context, output: Group) -> None:
    size, tab = len(output.members), context.remembered(_OutputInThisTab)
    check_output_room(size)
    context.store.released |= load_output(context).members.keys() - output.members.keys()
    output = output._replace(
        mark=context.entropy, unstored=0, edited=output.edited.intersection(output.members)
    )
    count = size if size <= MAX_GROUP else STORED_HEAD
    while not _store(context, output, count):
        count = min(STORED_HEAD, count // 2)
    tab.own_marks.add(output.mark)
    tab.oversized.pop(output.mark, None)
    if count < size:
        tab.oversized[output.mark] = output
    while len(tab.oversized) > 2 and _held_characters(list(tab.oversized.values())) > 2 * MAX_OUTPUT:
        del tab.oversized[next(iter(tab.oversized))]


def _held_characters(states: list[Group]) -> int:
    ids = set[str]().union(*(state.members for state in states))
    return len(ids) + sum(len(state.members) for state in states) // _SHARED_SAVING


def _store(context: Context, output: Group, count: int) -> bool:
    if unstored := len(output.members) - count:
        output = output._replace(members=dict(islice(output.members.items(), count)), unstored=unstored)
    try:
        context.store.put(OUTPUT, output)
    except Refusal:
        return False
    return True


def displaced_members(context: Context) -> dict[str, Character]:
    """Those that this tab showed, and a change made elsewhere took away. Clear it to let them go."""
    tab, output = context.remembered(_OutputInThisTab), load_output(context)
    is_foreign = output.mark not in tab.own_marks and output.mark not in tab.seen_marks
    missed = tab.displaced or (tab.last_seen if is_foreign else {})
    tab.displaced = {key: one for key, one in missed.items() if one and key not in output.members}
    tab.seen_marks.add(output.mark)
    own = (key for key in context.store.ids(PERSON) if key in output.members)
    tab.last_seen = {**output.members, **{key: context.store.get(PERSON, key) for key in own}}
    return tab.displaced
