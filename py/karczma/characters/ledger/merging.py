"""Two copies of a person as one: the same in any order, and however often."""

from collections.abc import Collection, Iterator
from typing import Any, NamedTuple

from karczma.characters.character import Character
from karczma.characters.ledger.accounts import MAX_LINES, Account, Amounts, Ledger
from karczma.characters.ledger.fields import SECRET, Field, amounts_of, fields_of, with_amounts, with_fields
from karczma.characters.things.pack import added

_NUMBERS = Amounts._fields[:4]


class Stamp(NamedTuple):
    """Which change wrote a field. Revision 0 is before any."""

    revision: int = 0
    writer: str = ""


class Merged(NamedTuple):
    character: Character
    # The fields that both changed, each to something else.
    conflicts: list[Field]


class _Copy:
    def __init__(self, character: Character) -> None:
        accounts = character.ledger.accounts
        self.revisions = {account.writer: account.revision for account in accounts}
        self._stamps = {mark: Stamp(at, one.writer) for one in accounts for mark, at in one.wrote}
        # What it had before any account was opened. Only copies that parted in release 2 differ in this.
        self.opening = amounts_of(character).minus(character.ledger.hidden).minus(character.ledger.total())
        self.fields = fields_of(character)
        if not (character.secret or self.stamp(SECRET).revision):
            del self.fields[SECRET]  # It may have come by a link, and says nothing of the notes.
        for name in _NUMBERS:
            if getattr(character, name) is not None:
                self.fields[Field(name)] = getattr(self.opening, name)

    def stamp(self, field: Field) -> Stamp:
        return self._stamps.get(field.mark, Stamp())

    def has_seen(self, stamp: Stamp) -> bool:
        return self.revisions.get(stamp.writer, 0) >= stamp.revision


def merge(ours: Character, theirs: Character, taken: Collection[Field] = ()) -> Merged:
    """In a conflict ours stays, unless the field is among those `taken` from theirs."""
    here, there = _Copy(ours), _Copy(theirs)
    fields: dict[Field, Any] = {SECRET: ""}
    stamps, conflicts = {}, []
    for field in _in_order(here, there):
        winners = _winners(field, here, there)
        if len(winners) > 1:
            conflicts.append(field)
        if winners:
            winner = winners[-1 if field in taken else 0]
            fields[field], stamps[field.mark] = winner.fields[field], winner.stamp(field)
    waived = Amounts._make((*map(max, ours.ledger.waived[:4], theirs.ledger.waived[:4]), ()))
    ledger = Ledger(tuple(_accounts(ours.ledger, theirs.ledger, stamps)), ours.ledger.writer, waived=waived)
    opening = Amounts._make(
        (*(fields.get(Field(name), 0) for name in _NUMBERS), _opening_things(here, there))
    )
    merged = with_fields(ours, fields)._replace(ledger=ledger)
    return Merged(
        with_amounts(merged, opening.plus(ledger.total()), Field("experience") in fields), conflicts
    )


def _in_order(*copies: _Copy) -> list[Field]:
    """Spells and effects stand as the copy with more changes has them."""
    ranked = sorted(copies, key=lambda one: (sum(one.revisions.values()), list(one.fields)), reverse=True)
    return list(dict.fromkeys(field for one in ranked for field in one.fields))


def _winners(field: Field, here: _Copy, there: _Copy) -> list[_Copy]:
    """Whose value stays: nobody's if it was taken away, and both if the user must say."""
    ours, theirs = here.stamp(field), there.stamp(field)
    if field not in here.fields or field not in there.fields:
        holder, other = (here, there) if field in here.fields else (there, here)
        return [] if field.part and other.has_seen(holder.stamp(field)) else [holder]
    if ours.writer == theirs.writer and ours != theirs:
        return [here if ours > theirs else there]
    if here.has_seen(theirs) != there.has_seen(ours):
        return [here if here.has_seen(theirs) else there]
    if here.fields[field] == there.fields[field]:
        return [here if ours >= theirs else there]
    if field.name == "effects":
        # Both let time pass, or both cast it. Nobody would want to be asked.
        return [
            min(here, there, key=lambda one: [(its.rounds or 2**53, repr(its)) for its in one.fields[field]])
        ]
    return [here, there]


def _opening_things(here: _Copy, there: _Copy) -> object:
    ours, theirs = dict(here.opening.things), dict(there.opening.things)
    return added((thing, max(ours.get(thing, 0), theirs.get(thing, 0))) for thing in {*ours, *theirs})


def _accounts(ours: Ledger, theirs: Ledger, stamps: dict[str, Stamp]) -> Iterator[Account]:
    both = (*ours.accounts, *theirs.accounts)
    for writer in sorted({account.writer for account in both}):
        versions = sorted(
            (one for one in both if one.writer == writer), key=lambda one: (one.revision, -one.since)
        )
        wrote = tuple(
            sorted((mark, stamp.revision) for mark, stamp in stamps.items() if stamp.writer == writer)
        )
        yield _filled_in(versions[-1], versions[0])._replace(wrote=wrote)


def _filled_in(later: Account, earlier: Account) -> Account:
    """With the lines and receipts that a link has left out."""
    lines = {one.revision: one for one in earlier.lines if one.revision < later.since}
    lines |= {one.revision: one for one in later.lines}
    receipts = {one.fight: one for one in earlier.receipts if one.revision < later.since}
    receipts |= {one.fight: one for one in later.receipts}
    return later._replace(
        lines=tuple(lines[revision] for revision in sorted(lines))[-MAX_LINES:],
        receipts=tuple(sorted(receipts.values(), key=lambda one: one.revision)),
        since=min(later.since, earlier.since) if earlier.revision + 1 >= later.since else later.since,
    )
