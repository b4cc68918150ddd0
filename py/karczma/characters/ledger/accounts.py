"""What each copy of a person has done to them.

A copy writes only its own account, and an account holds running totals. So two copies merge by taking the later
revision of each account, every amount counts once, and a year of play takes no more room than an evening.
"""

from typing import Annotated, NamedTuple, TypeAlias

from karczma.characters.things.pack import Pack, added, negated
from karczma.shapes import Between, Limit

# Of each account: so many lines of history, and receipts of so many fights.
MAX_LINES = 200
MAX_RECEIPTS = 100
MAX_WORD = 120

Total: TypeAlias = Annotated[int, Between(-(2**53), 2**53)]
Revision: TypeAlias = Annotated[int, Between(0, 2**53)]
Word: TypeAlias = Annotated[str, Limit(MAX_WORD)]


class Amounts(NamedTuple):
    """A change, or a sum of changes. The purse is in silver."""

    wounds: Total = 0
    magic_points: Total = 0
    experience: Total = 0
    purse: Total = 0
    things: Pack = ()

    def plus(self, other: "Amounts") -> "Amounts":
        numbers = (ours + theirs for ours, theirs in zip(self[:4], other[:4], strict=True))
        return Amounts._make((*numbers, added(self.things, other.things)))

    def minus(self, other: "Amounts") -> "Amounts":
        return self.plus(Amounts._make((*(-number for number in other[:4]), negated(other.things))))


NOTHING = Amounts()


class Line(NamedTuple):
    """One line of a person's history. Its words are the message `history.<kind>`."""

    kind: Word
    subject: Word = ""
    # The ledger fills in the rest.
    amounts: Amounts = NOTHING
    when: Word = ""
    revision: Revision = 0


class Receipt(NamedTuple):
    """What a fight has done to the person. Of two for one fight, the one with the later `turn` counts."""

    fight: Word
    revision: Revision
    turn: Revision
    total: Amounts = NOTHING
    # The part of `total` that is in other copies' accounts.
    elsewhere: Amounts = NOTHING

    @property
    def contributed(self) -> Amounts:
        return self.total.minus(self.elsewhere)


class Account(NamedTuple):
    writer: Word
    revision: Revision = 0
    totals: Amounts = NOTHING
    # The fields that it was the last to write, each by its mark, with the revision.
    wrote: Annotated[tuple[tuple[Word, Revision], ...], Limit(10_000)] = ()
    lines: Annotated[tuple[Line, ...], Limit(MAX_LINES)] = ()
    receipts: tuple[Receipt, ...] = ()
    # A link leaves out the lines and receipts that are older than this revision.
    since: Revision = 0


class Ledger(NamedTuple):
    accounts: tuple[Account, ...] = ()
    # Whose account this copy writes. It never travels: a copy that arrives opens an account of its own.
    writer: Word = ""
    # Wounds, PM and PD stop at 0, though two copies may both have taken the last of them. `hidden` is by how
    # much the sum is below 0 now. The next change writes that off, into `waived`.
    hidden: Amounts = NOTHING
    waived: Amounts = NOTHING

    def total(self) -> Amounts:
        """All that has been done to the person. A fight that two copies have both played on counts once."""
        total = self.waived
        for account in self.accounts:
            total = total.plus(account.totals)
        for fight, latest in self.latest_receipts().items():
            if self.is_shared(fight):
                total = total.plus(latest.total)
                for receipt in self._receipts_of(fight):
                    total = total.minus(receipt.contributed)
        return total

    def latest_receipts(self) -> dict[str, Receipt]:
        receipts = (receipt for account in self.accounts for receipt in account.receipts)
        return {receipt.fight: receipt for receipt in sorted(receipts, key=lambda receipt: receipt.turn)}

    def is_shared(self, fight: str) -> bool:
        return len(self._receipts_of(fight)) > 1

    def history(self) -> list[Line]:
        """The latest first."""
        lines = (line for account in self.accounts for line in account.lines)
        return sorted(lines, key=lambda line: (line.when, line.revision), reverse=True)

    def _receipts_of(self, fight: str) -> list[Receipt]:
        return [one for account in self.accounts for one in account.receipts if one.fight == fight]
