"""People who come in a file or a link. One whom we know already is merged into the one that we have."""

from collections.abc import Iterable, Sequence
from functools import partial
from typing import Any, NamedTuple

from karczma.app import people
from karczma.app.context import Context, Dilemma, Report
from karczma.app.npc.records import PERSON, Group
from karczma.app.store import Kind, fingerprint
from karczma.app.wording import wording
from karczma.characters.character import Character
from karczma.characters.ledger.accounts import Ledger
from karczma.characters.ledger.fields import Field
from karczma.characters.ledger.merging import merge
from karczma.characters.ledger.recording import branched, unmerged
from karczma.characters.ledger.words import changes_in_words, conflict_in_words
from karczma.errors import Refusal
from karczma.untrusted import parse_json

MAX_REPORTED = 12


class Arrived(NamedTuple):
    # As they are now, in the order in which they came.
    characters: list[Character]
    # The ids of those whom we did not know.
    new: list[str]
    # What has changed in each of the others.
    changes: list[Report]


def take_in(context: Context, characters: Sequence[Character]) -> Arrived:
    """Where both copies have changed one field, the user is asked, once for all of them.

    Someone new who has never been changed is not stored: put them in a group, or `people.keep` them.
    """
    arriving = {one.id: _without_writer(one) for one in characters}
    known = people.find_all(context, arriving)
    pairs = [(ours, arriving[one]) for one, ours in known.items() if _without_writer(ours) != arriving[one]]
    dilemmas = {
        (ours.id, field): _dilemma(context, ours, theirs, field)
        for ours, theirs in pairs
        for field in merge(ours, theirs).conflicts
    }
    taken, changes = context.decide("people.conflicts", list(dilemmas.values())), []
    for ours, theirs in pairs:
        fields = [
            field for (whose, field), one in dilemmas.items() if whose == ours.id and one["key"] in taken
        ]
        merged = merge(ours, theirs, fields).character
        if merged != ours:
            known[ours.id] = people.store(context, merged, partial(_unmerge, before=ours, after=merged))
            changes.append(change_report(context, ours, merged))
    if len(changes) > MAX_REPORTED:
        changes[MAX_REPORTED:] = [Report("people.more_changed", {"count": len(changes) - MAX_REPORTED})]
    new = [one for one in arriving if one not in known]
    people.keep(context, [arriving[one] for one in new if arriving[one].ledger != Ledger()])
    return Arrived(list((arriving | known).values()), new, changes)


def take_in_records(context: Context, items: Iterable[tuple[Kind[Any], Any]]) -> Arrived:
    """Of a bundle. Whoever has a record of their own there gets one here, unless nothing comes to refer to them."""
    packed: dict[str, Character] = {}
    own: dict[str, Character] = {}
    for kind, item in items:
        if kind is PERSON:
            own[item.id] = merge(own[item.id], item).character if item.id in own else item
        elif isinstance(item, Group):
            packed |= {one.id: one for one in item.members.values() if one}
    arrived = take_in(context, list((packed | own).values()))
    people.keep(context, [one for one in arrived.characters if one.id in own])
    context.store.released.update(own)
    return arrived._replace(new=[one for one in arrived.new if one in own])


def as_branch(context: Context, text: str, base: str) -> str:
    """A person's record that waited for room while another tab changed them. `base` is what both began from."""
    waiting, original = (PERSON.unwrap(parse_json(one)) for one in (text, base))
    return PERSON.text(branched(waiting, original, people.pen(context)))


def change_report(context: Context, before: Character, after: Character) -> Report:
    changes = changes_in_words(wording(context), before, after) or wording(context).say("people.field.other")
    return Report("people.changed", {"name": wording(context).name_of(after), "changes": changes})


def _without_writer(character: Character) -> Character:
    ledger = character.ledger
    return character._replace(ledger=ledger._replace(writer="")) if ledger.writer else character


def _dilemma(context: Context, ours: Character, theirs: Character, field: Field) -> Dilemma:
    subject, here, there = conflict_in_words(wording(context), field, ours, theirs)
    key = f"{ours.id}/{field.mark}/{fingerprint(here + there)}"
    return {
        "key": key,
        "title": wording(context).name_of(ours),
        "subject": subject,
        "ours": here,
        "theirs": there,
    }


def _unmerge(context: Context, before: Character, after: Character) -> None:
    restored = unmerged(people.load(context, after.id), before, after)
    if restored is None:
        raise Refusal("record.undo_expired")
    context.store.put(PERSON, restored, restored.id)
