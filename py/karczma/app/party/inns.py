"""An inn's sign and its price list, for the party's page and for its keeper's card."""

from typing import TypedDict

from karczma.characters.things.inns import Inn, inn_prices
from karczma.characters.wording import Wording


class InnView(TypedDict):
    sign: str
    prices: dict[str, str]


def inn_view(words: Wording, inn: Inn | None, percent: int) -> InnView:
    prices = {bill: words.money(silver) for bill, silver in inn_prices(percent).items()}
    return {"sign": inn.sign(words.language) if inn else "", "prices": prices}
