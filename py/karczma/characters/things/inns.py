"""An inn's sign and its prices. The book prices a modest inn (KG 105); the signs are ours."""

from typing import Annotated, NamedTuple

from karczma.characters.rulebook import LATEST
from karczma.characters.things.goods import all_goods, local_price
from karczma.dice.chance import Chance
from karczma.shapes import Between

_BEDS = {
    "stable": "Nocleg w stajni",
    "common_room": "Nocleg w pokoju dziesięcioosobowym",
    "room": "Nocleg w pokoju dwuosobowym",
}
_BREAKFAST = ("Placek z agawy", "Ser", "Piwo (0,5 l)")
_DINNER = ("Gotowana agawa", "Zupa jarzynowa", "Gulasz z opasa", "Piwo (0,5 l)")
# Per cent of the book's prices. One that stands twice is twice as likely.
_PRICES = (100, 100, 100, 100, 150, 150, 200, 300)
_WORDS = 24


class Inn(NamedTuple):
    # Places in the lists of `data/inns.json`.
    adjective: Annotated[int, Between(0, _WORDS - 1)]
    noun: Annotated[int, Between(0, _WORDS - 1)]
    percent: Annotated[int, Between(1, 10_000)] = 100

    def sign(self, language: str) -> str:
        """
        >>> Inn(0, 1).sign("pl"), Inn(0, 1).sign("en")
        ('Pod Złotą Gęsią', 'The Golden Goose')
        """
        signs = LATEST.json("inns.json")
        masculine, feminine, adjective = signs["adjectives"][self.adjective]
        gender, polish, noun = signs["nouns"][self.noun]
        return (
            f"Pod {masculine if gender == 'm' else feminine} {polish}"
            if language == "pl"
            else f"The {adjective} {noun}"
        )


def roll_inn(chance: Chance) -> Inn:
    return Inn(chance.below(_WORDS), chance.below(_WORDS), chance.pick(_PRICES))


def inn_prices(percent: int) -> dict[str, int]:
    """For one person: each kind of bed, and a day's `meals`."""
    bills = {**{bed: (name,) for bed, name in _BEDS.items()}, "meals": (*_BREAKFAST, *_DINNER, *_BREAKFAST)}
    return {
        bill: local_price(sum(all_goods()[name].silver for name in names), percent)
        for bill, names in bills.items()
    }
