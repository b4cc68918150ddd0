"""Anyone, by their id, for every tool.

Whoever has been changed, or is referred to from outside the generator, has a record of their own. The rest lie
packed in their groups as they were rolled, which is how ten thousand fit. The own record always wins.
"""

from collections.abc import Callable, Collection, Iterable
from functools import partial
from typing import Annotated, TypeAlias

from karczma.app.context import Context
from karczma.app.npc.groups import group_headings, groups_with, with_ids
from karczma.app.npc.output import load_output
from karczma.app.npc.records import GROUP, OUTPUT, PERSON, Group, old_batch
from karczma.app.tools import find_kind
from karczma.characters.character import Character
from karczma.characters.ledger import recording
from karczma.characters.ledger.accounts import NOTHING, Amounts, Line
from karczma.characters.ledger.fields import short_hash
from karczma.characters.storage.ids import MAX_ID_LENGTH
from karczma.errors import Refusal
from karczma.shapes import Limit
from karczma.untrusted import Json

LARGEST_SEARCHED = 24

PersonId: TypeAlias = Annotated[str, Limit(MAX_ID_LENGTH)]


class WrittenHere(dict[str, str]):
    """By id, the text of each own record as this tab last wrote it."""


def find(context: Context, person_id: str) -> Character | None:
    return context.store.get(PERSON, person_id) or find_all(context, [person_id]).get(person_id)


def find_all(context: Context, ids: Collection[str]) -> dict[str, Character]:
    """Those of them that there are, in their order."""
    found = {one: context.store.get(PERSON, one) for one in ids}
    if missing := {one for one, character in found.items() if character is None}:
        for group in (load_output(context), *groups_with(context, missing).values()):
            found |= {
                one: packed for one in missing.intersection(group.members) if (packed := group.members[one])
            }
    return {one: character for one, character in found.items() if character}


def load(context: Context, person_id: str) -> Character:
    if (character := find(context, person_id)) is None:
        raise Refusal("npc.member_gone")
    return character


def members(context: Context, group: Group, ids: Iterable[str] | None = None) -> dict[str, Character]:
    """All of a group or of the output, or some, as they are now."""
    now = (
        (one, context.store.get(PERSON, one) or group.members[one])
        for one in (group.members if ids is None else ids)
    )
    return {one: character for one, character in now if character}


def players(context: Context) -> dict[str, Character]:
    """Everyone who has a profile. A crowd is not unpacked in search of one."""
    small = (key for key, heading in group_headings(context).items() if heading.total <= LARGEST_SEARCHED)
    everyone = context.store.all(PERSON)
    for group in (load_output(context), *(context.store.get(GROUP, key) for key in small)):
        everyone |= members(context, group) if group else {}
    return {key: one for key, one in everyone.items() if one.profile}


def old_member(context: Context, group_id: str, number: int) -> Character | None:
    """The one whom release 2 knew by a number within a group."""
    group, opening = context.store.get(GROUP, group_id), f"{old_batch(group_id)}.{number}"
    ids = (one for one in (group.members if group else ()) if one[:-2] == opening)
    return next((find(context, one) for one in ids), None)


def keep(context: Context, characters: Iterable[Character]) -> list[Character]:
    """Call it before storing a reference. Someone new gets an id, and someone known stays as they are."""
    kept = []
    for character in with_ids(context, characters):
        own = context.store.get(PERSON, character.id)
        kept.append(own or store(context, character, lambda _: None))
    return kept


def put(context: Context, after: Character, line: Line | None = None) -> Character:
    """`after` is the person as just loaded, changed. `line` goes into their history."""
    before = load(context, after.id)
    assert after.ledger == before.ledger, "the person has changed since they were loaded"
    if after == before and line is None:
        return before
    after = recording.recorded(before, after, pen(context), line)
    return store(context, after, partial(revert, before=before, after=after))


def revert(context: Context, before: Character, after: Character) -> None:
    """Takes back one change, whatever has been done to the person since."""
    current = load(context, after.id)
    undone = recording.reverted(current, before, after, pen(context))
    store(context, undone, partial(revert, before=current, after=undone))


def settle(context: Context, person_id: str, fight_id: str, total: Amounts) -> Character:
    """`total` is all that the fight has done to them so far. Saying it twice does nothing."""
    before = load(context, person_id)
    after = recording.settled(before, fight_id, total, pen(context))
    if after is before:
        return before
    receipt = before.ledger.latest_receipts().get(fight_id)
    earlier = receipt.total if receipt else NOTHING
    return store(context, after, lambda later: settle(later, person_id, fight_id, earlier))


def history(character: Character) -> list[Line]:
    return character.ledger.history()


def store(context: Context, character: Character, reversal: Callable[[Context], object]) -> Character:
    """For a character whose ledger is already up to date. An undo calls `reversal`."""
    key = PERSON.key(character.id)
    context.store.put(PERSON, character, character.id)
    context.reversals.setdefault(key, []).append(reversal)
    context.remembered(WrittenHere)[character.id] = context.store.texts[key]
    return character


def records_of(context: Context, ids: Iterable[str]) -> dict[str, Json]:
    """For a bundle: the own records of those that have one."""
    own = (context.store.get(PERSON, one) for one in ids)
    return {PERSON.key(one.id): PERSON.wrap(one) for one in own if one}


def referred_to(context: Context, ids: set[str]) -> set[str]:
    """Those of them to whom any record refers but the generator's output."""
    found = {one for group in groups_with(context, ids).values() for one in ids.intersection(group.members)}
    for key, text in list(context.store.texts.items()):
        if key.startswith((GROUP.name, PERSON.name, OUTPUT.name)) or found == ids:
            continue
        kind = find_kind(key)
        if (kind is None or kind.people) and (named := {one for one in ids - found if one in text}):
            item = kind and context.store.get(kind, key.partition("/")[2])
            # A record that cannot be read today may refer to anyone whom it names.
            found |= named.intersection(kind.people(item)) if kind and kind.people and item else named
    return found


def drop_forgotten(context: Context) -> None:
    """At the end of a request: the own records of those to whom nothing refers any more."""
    released, output = context.store.released, load_output(context).members
    ids = {one for one in released if PERSON.key(one) in context.store.texts and one not in output}
    for person_id in ids - referred_to(context, ids) if ids else ():
        context.store.delete(PERSON, person_id)


def pen(context: Context) -> recording.Pen:
    return recording.Pen(short_hash(context.entropy + context.now, 5), context.now[:16])
