"""The output and the roster's groups: where each is kept, and how a change is taken back."""

from dataclasses import dataclass, field
from itertools import islice
from typing import NamedTuple

from karczma.app.context import Context
from karczma.app.npc.records import GROUP, MAX_GROUP, OUTPUT, Party, Recipe
from karczma.errors import Refusal
from karczma.npc.character import Character
from karczma.untrusted import Untrusted

MAX_OUTPUT = 30_000
# How much of an output that is too large is stored all the same.
STORED_HEAD = 100
UNDO_STEPS = 50

# A party is named by its group's id, and the output by this.
THE_OUTPUT = ""


class _Change(NamedTuple):
    mark: str
    party_id: str
    before: Party
    after: Party


@dataclass
class _Desk:
    # The output, when it is too large to store.
    oversized: Party | None = None
    changes: list[_Change] = field(default_factory=list)


def party_id_of(args: Untrusted) -> str:
    return args["party"].default(THE_OUTPUT).text(100)


def load_party(context: Context, party_id: str) -> Party:
    if party_id == THE_OUTPUT:
        return context.remembered(_Desk).oversized or context.store.get(OUTPUT) or Party()
    group = context.store.get(GROUP, party_id)
    if group is None:
        raise Refusal("npc.group_gone")
    return group


def find_member(context: Context, args: Untrusted) -> Character:
    """The character that `{party, member}` names."""
    member = load_party(context, party_id_of(args)).members.get(args["member"].integer(0, 2**53))
    if member is None:
        raise Refusal("npc.member_gone")
    return member


def stored_count(context: Context, party_id: str) -> int:
    """How many of a party's members a reload would find."""
    stored = context.store.get(GROUP, party_id) if party_id else context.store.get(OUTPUT)
    return len(stored.members) if stored else 0


def check_room(party_id: str, size: int) -> None:
    if party_id == THE_OUTPUT and size > MAX_OUTPUT:
        raise Refusal("npc.output_full", limit=MAX_OUTPUT)
    if party_id != THE_OUTPUT and size > MAX_GROUP:
        raise Refusal("npc.group_full", limit=MAX_GROUP)


def change_party(context: Context, party_id: str, party: Party, recipe: Recipe | None = None) -> None:
    """Keep the party's new state, with a way back."""
    before = load_party(context, party_id)
    if party == before:
        return
    party = party._replace(unstored=0, recipe=recipe)
    _keep(context, party_id, party)
    changes = context.remembered(_Desk).changes
    changes.append(_Change(context.entropy, party_id, before, party))
    # Each step holds on to its characters, so large outputs get fewer of them.
    while len(changes) > UNDO_STEPS or sum(len(one.before.members) for one in changes) > 2 * MAX_OUTPUT:
        del changes[0]


def _last_change(context: Context, party_id: str) -> int | None:
    """Where it is in the list, unless another tab has changed the party since."""
    changes = context.remembered(_Desk).changes
    places = (at for at in reversed(range(len(changes))) if changes[at].party_id == party_id)
    place = next(places, None)
    return place if place is not None and changes[place].after == load_party(context, party_id) else None


def undo_mark(context: Context, party_id: str) -> str | None:
    """Names the change that can be taken back, if there is one."""
    place = _last_change(context, party_id)
    return None if place is None else context.remembered(_Desk).changes[place].mark


def undo_change(context: Context, party_id: str, mark: str | None) -> None:
    """With a mark, only that change: an offer to undo may outlive it."""
    place, changes = _last_change(context, party_id), context.remembered(_Desk).changes
    if place is None:
        raise Refusal("npc.nothing_to_undo")
    if mark not in (None, changes[place].mark):
        raise Refusal("npc.undo_later_first")
    _keep(context, party_id, changes[place].before)
    del changes[place]


def _keep(context: Context, party_id: str, party: Party) -> None:
    size = len(party.members)
    check_room(party_id, size)
    if party_id != THE_OUTPUT:
        context.store.put(GROUP, party, party_id)
        return
    count = size if size <= MAX_GROUP else STORED_HEAD
    while not _store_output(context, party, count):
        count = min(STORED_HEAD, count // 2)
    context.remembered(_Desk).oversized = party if count < size else None


def _store_output(context: Context, party: Party, count: int) -> bool:
    if unstored := len(party.members) - count:
        party = party._replace(members=dict(islice(party.members.items(), count)), unstored=unstored)
    try:
        context.store.put(OUTPUT, party)
    except Refusal:
        return False
    return True
