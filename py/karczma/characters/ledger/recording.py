"""Enters a change in the account of the copy that makes it."""

from typing import NamedTuple

from karczma.characters.character import Character
from karczma.characters.ledger.accounts import (
    MAX_LINES,
    MAX_RECEIPTS,
    MAX_WORD,
    NOTHING,
    Account,
    Amounts,
    Ledger,
    Line,
    Receipt,
)
from karczma.characters.ledger.fields import (
    SECRET,
    amounts_of,
    difference,
    fields_of,
    with_amounts,
    with_fields,
)

# Of each account, a link carries so many of the latest lines and receipts together.
TRAVELLING_ENTRIES = 5


class Pen(NamedTuple):
    """What a copy is called if it has no account yet, and the time."""

    writer: str
    now: str = ""


def recorded(before: Character, after: Character, pen: Pen, line: Line | None = None) -> Character:
    change = difference(before, after)
    entered = _entered(_written_off(before, change), after, change, pen)
    if line is None:
        return entered
    own = _own(entered.ledger)
    line = line._replace(subject=line.subject[:MAX_WORD], amounts=change, when=pen.now, revision=own.revision)
    return _with_own(entered, own._replace(lines=(*own.lines, line)[-MAX_LINES:]))


def settled(character: Character, fight: str, total: Amounts, pen: Pen) -> Character:
    """`total` is all that the fight has done to it. Only what its receipt does not show yet is applied."""
    latest = character.ledger.latest_receipts().get(fight, Receipt(fight, 0, 0))
    change = total.minus(latest.total)
    if change == NOTHING:
        return character
    entered = _entered(_written_off(character, change), character, change, pen)
    own = _own(entered.ledger)
    ours = next((one.contributed for one in own.receipts if one.fight == fight), NOTHING).plus(change)
    receipt = Receipt(fight, own.revision, latest.turn + 1, total, total.minus(ours))
    receipts = (*(one for one in own.receipts if one.fight != fight), receipt)
    return _with_own(entered, own._replace(receipts=_latest(entered.ledger, receipts)))


def reverted(current: Character, before: Character, after: Character, pen: Pen) -> Character:
    """Takes back the change from `before` to `after`: its own amounts, and the fields not written again since."""
    change = NOTHING.minus(difference(before, after))
    entered = _entered(current, _carried_over(after, before, current), change, pen)
    if before.experience is None and entered.experience == amounts_of(before).experience:
        entered = entered._replace(experience=None)
    own, undone = _own(entered.ledger), set(_own(after.ledger).lines) - set(_own(before.ledger).lines)
    return _with_own(entered, own._replace(lines=tuple(one for one in own.lines if one not in undone)))


def unmerged(current: Character, before: Character, after: Character) -> Character | None:
    """As if `after` had never arrived, so that it can arrive again. None if another copy has come since."""
    own = _own(current.ledger)
    if set(current.ledger.accounts) - {own} - set(after.ledger.accounts):
        return None
    if current == after:
        return before
    ledger = before.ledger._replace(writer=own.writer)
    restored = _with_own(_carried_over(after, current, before)._replace(ledger=ledger), own)
    amounts = _true_amounts(before).plus(_true_amounts(current)).minus(_true_amounts(after))
    counted = before.experience is not None or current.experience != after.experience
    return with_amounts(restored, amounts, counted)


def branched(character: Character, base: Character, pen: Pen) -> Character:
    """Two tabs have both gone on from `base` in one account. What this one did moves to an account of its own."""
    own = _own(character.ledger)
    shared = _own(base.ledger._replace(writer=own.writer))
    given = {one.fight: one.contributed for one in shared.receipts}
    later = (one for one in own.receipts if one.revision > shared.revision)
    branch = Account(
        pen.writer,
        own.revision,
        own.totals.minus(shared.totals),
        tuple(pair for pair in own.wrote if pair[1] > shared.revision),
        tuple(one for one in own.lines if one.revision > shared.revision),
        tuple(one._replace(elsewhere=one.elsewhere.plus(given.get(one.fight, NOTHING))) for one in later),
    )
    trunk = shared._replace(wrote=tuple(pair for pair in own.wrote if pair[1] <= shared.revision))
    return _with_own(_with_own(character, trunk), branch) if own.revision > shared.revision else character


def overlaid(current: Character, printed: Character, edited: Character) -> Character:
    """`current`, with whatever was edited in a printout of it standing as it was edited."""
    old, new = fields_of(printed), fields_of(edited)
    fields = {field: value for field, value in fields_of(current).items() if field in new or field not in old}
    fields |= {field: value for field, value in new.items() if value != old.get(field)}
    numbers = {
        name: getattr(edited, name)
        for name in Amounts._fields[:4]
        if getattr(edited, name) != getattr(printed, name)
    }
    return with_fields(current, fields)._replace(**numbers)


def travelling(character: Character) -> Character:
    """As a link carries it: without the game master's notes, and with only the end of its history."""
    ledger, accounts = character.ledger, []
    for account in ledger.accounts:
        revisions = sorted(
            [*(one.revision for one in account.lines), *(one.revision for one in account.receipts)]
        )
        since = revisions[-TRAVELLING_ENTRIES] if len(revisions) > TRAVELLING_ENTRIES else 0
        lines = tuple(one for one in account.lines if one.revision >= since)
        receipts = tuple(
            one for one in account.receipts if one.revision >= since or ledger.is_shared(one.fight)
        )
        wrote = tuple(pair for pair in account.wrote if pair[0] != SECRET.mark)
        since = max(since, account.since)
        accounts.append(account._replace(wrote=wrote, lines=lines, receipts=receipts, since=since))
    return character._replace(secret="", ledger=ledger._replace(accounts=tuple(accounts), writer=""))


def _own(ledger: Ledger) -> Account:
    return next((one for one in ledger.accounts if one.writer == ledger.writer), Account(ledger.writer))


def _with_own(character: Character, own: Account) -> Character:
    others = [one for one in character.ledger.accounts if one.writer != own.writer]
    return character._replace(ledger=character.ledger._replace(accounts=tuple(sorted([*others, own]))))


def _true_amounts(character: Character) -> Amounts:
    return amounts_of(character).minus(character.ledger.hidden)


def _written_off(character: Character, change: Amounts) -> Character:
    """So that a fresh wound shows whole on someone whom two copies have healed of the same one."""
    ledger = character.ledger
    gone = Amounts._make(
        (*(below * bool(by) for below, by in zip(ledger.hidden[:4], change, strict=False)), ())
    )
    return character._replace(
        ledger=ledger._replace(hidden=ledger.hidden.minus(gone), waived=ledger.waived.plus(gone))
    )


def _entered(before: Character, fields_from: Character, change: Amounts, pen: Pen) -> Character:
    ledger = before.ledger._replace(writer=before.ledger.writer or pen.writer)
    own, old, new = _own(ledger), fields_of(before), fields_of(fields_from)
    changed = {field.mark for field in {*old, *new} if old.get(field) != new.get(field)}
    revision, marks = own.revision + 1, {field.mark for field in new}
    accounts = tuple(
        one._replace(wrote=tuple(pair for pair in one.wrote if pair[0] not in changed))
        for one in ledger.accounts
    )
    ledger = ledger._replace(accounts=accounts)
    wrote = tuple(sorted([*_own(ledger).wrote, *((mark, revision) for mark in changed & marks)]))
    own = own._replace(revision=revision, totals=own.totals.plus(change), wrote=wrote)
    after = _with_own(fields_from._replace(ledger=ledger), own)
    counted = fields_from.experience is not None or bool(change.experience)
    return with_amounts(after, _true_amounts(before).plus(change), counted)


def _carried_over(source: Character, goal: Character, onto: Character) -> Character:
    """`onto`, with each field that it shares with `source` as `goal` has it."""
    old, new, fields = fields_of(source), fields_of(goal), fields_of(onto)
    shared = {field for field in {*old, *new} if old.get(field) == fields.get(field)}
    kept = {field: value for field, value in fields.items() if field not in shared}
    return with_fields(onto, {field: new[field] for field in new if field in shared} | kept)


def _latest(ledger: Ledger, receipts: tuple[Receipt, ...]) -> tuple[Receipt, ...]:
    old, recent = receipts[:-MAX_RECEIPTS], receipts[-MAX_RECEIPTS:]
    return *(one for one in old if ledger.is_shared(one.fight)), *recent
