"""What inns and markets sell besides weapons and armour (KG 105-107)."""

from collections.abc import Mapping
from functools import cache
from typing import Annotated, NamedTuple

from karczma.characters.rulebook import LATEST, Rulebook
from karczma.shapes import Between, Limit

MAX_NAME = 100
MAX_PRICE = 10**11
MAX_WEIGHT = 10**6


class Goods(NamedTuple):
    """One piece of whatever is neither weapon nor armour."""

    name: Annotated[str, Limit(MAX_NAME, at_least=1)]
    # In points of SF, and in silver.
    weight: Annotated[float, Between(0, MAX_WEIGHT)] = 0
    price: Annotated[float, Between(0, MAX_PRICE)] = 0
    # As `KMG 105`. Empty for a user's own.
    page: Annotated[str, Limit(10)] = ""
    # The load that a beast or a cart takes off its owner.
    carries: Annotated[int, Between(0, MAX_WEIGHT)] = 0
    # Words shown after its name, such as its metal or its magic.
    marks: Annotated[tuple[Annotated[str, Limit(MAX_NAME)], ...], Limit(20)] = ()
    magic: bool = False


class Listing(NamedTuple):
    """A line of the book's price list. Its `silver` buys `bundle` pieces."""

    name: str
    group: str
    bundle: int
    silver: int
    # Where the book gives a range.
    most_silver: int | None
    only_in_capital: bool
    page: int
    # None for a bed, a meal or a service, which leave nothing to carry.
    piece: Goods | None


@cache
def all_goods(book: Rulebook = LATEST) -> Mapping[str, Listing]:
    return {row["name"]: _listing(row) for row in book.table("goods")}


def _listing(row: Mapping[str, str]) -> Listing:
    name, bundle, silver, page = row["name"], int(row["bundle"]), int(row["silver"]), int(row["page"])
    piece = None
    if row["weight_SF"]:
        weight = float(row["weight_SF"]) / bundle
        piece = Goods(name, weight, silver / bundle, f"KG {page}", int(row["carries"] or 0))
    most = int(row["most_silver"]) if row["most_silver"] else None
    return Listing(name, row["group"], bundle, silver, most, row["capital"] == "1", page, piece)


def local_price(silver: int, percent: int) -> int:
    """Up to a whole silver piece. The provinces may ask ten times the book's price (KG 105)."""
    return -(-silver * percent // 100)
