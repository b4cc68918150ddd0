"""Money as people type it, and how it is shared. All sums are in silver (KG 105)."""

import re
from collections.abc import Sequence

from karczma.characters.folding import fold
from karczma.characters.gear.items import SILVER_IN_GOLD
from karczma.errors import Refusal
from karczma.typed_numbers import tidy_typed, whole_number

MAX_GOLD = 10_000_000
_COINS = {
    1: r"s|sr|sp|srebr\w*|silver",
    SILVER_IN_GOLD: r"|z|zl|zlt|zlot\w*|g|gp|gold",
    10 * SILVER_IN_GOLD: r"pl|pp|platyn\w*|platinum",
    100 * SILVER_IN_GOLD: r"mitryl\w*|mithril",
}
_SUM = re.compile(r"([0-9][0-9 ]*?)(?:[.,]([0-9]{1,2}))? ?(?:(?:szt(?:uki?|\.)? ?)?([a-z]+)\.?,? ?|$)")


def read_money(text: str) -> int:
    """A bare number is gold.

    >>> [read_money(text) for text in ("15 sr", "2 zł", "1,5", "1 000 gold 5 silver", "3 szt. złota")]
    [15, 200, 150, 100005, 300]
    """
    rest, total, last_coin = fold(tidy_typed(text)), 0, None
    if rest.startswith("-"):
        raise Refusal("npc.amount_negative")
    while rest or last_coin is None:
        part = _SUM.match(rest)
        whole = whole_number(part[1]) if part else None
        coin = next(
            (coin for coin, names in _COINS.items() if part and re.fullmatch(names, part[3] or "")), 0
        )
        # `2 zł 50` could mean either coin.
        if not part or whole is None or not coin or (last_coin and not part[3]):
            raise Refusal("party.money")
        silver, fraction = divmod((100 * whole + int((part[2] or "").ljust(2, "0"))) * coin, 100)
        if fraction:
            raise Refusal("party.money_fraction")
        rest, total, last_coin = rest[part.end() :], total + silver, coin
    if total > MAX_GOLD * SILVER_IN_GOLD:
        raise Refusal("party.money_too_much", limit=MAX_GOLD)
    return total


def read_signed_money(text: str) -> int:
    typed = tidy_typed(text)
    return -read_money(typed[1:].strip()) if typed.startswith("-") else read_money(typed.removeprefix("+"))


def shares(total: int, count: int) -> list[int]:
    """What does not divide goes to the first.

    >>> shares(11, 4), shares(-11, 4)
    ([3, 3, 3, 2], [-3, -3, -3, -2])
    """
    each, rest = divmod(abs(total), count)
    return [(each + (place < rest)) * (-1 if total < 0 else 1) for place in range(count)]


def pooled_shares(total: int, purses: Sequence[int]) -> list[int]:
    """Equal, but for those who have less: the others make up for them. The purses must be enough.

    >>> pooled_shares(90, [100, 10, 100])
    [40, 10, 40]
    """
    paid = [0] * len(purses)
    for done, place in enumerate(sorted(range(len(purses)), key=purses.__getitem__)):
        paid[place] = max(0, min(purses[place], (total - sum(paid)) // (len(purses) - done)))
    return paid
