"""Numbers and dice as players type them."""

from typing import NamedTuple

from karczma import typed_numbers
from karczma.characters.cells import PREMIUM, SIDES, Die
from karczma.characters.gear.items import SILVER_IN_GOLD
from karczma.characters.gear.own_items import MAX_PRICE_GOLD
from karczma.dice.chance import Chance
from karczma.errors import Refusal

MAX_PREMIUM_ROLL = 199
MAX_PURSE = MAX_PRICE_GOLD * SILVER_IN_GOLD
MAX_EXPERIENCE = 1_000_000


def whole_number(text: str, low: int, high: int) -> int:
    if (number := typed_numbers.whole_number(text, low, high)) is None:
        raise Refusal("npc.figure_range", low=low, high=high)
    return number


class Dice(NamedTuple):
    sides: int
    times: int = 1
    # On its highest face it is rolled again and added.
    premium: bool = False

    @classmethod
    def of(cls, die: Die) -> "Dice":
        return cls(SIDES[die], premium=die == PREMIUM)

    @classmethod
    def parse(cls, notation: str) -> "Dice":
        """As the tables write them: `k50`, `2k10`, `k10!`."""
        times, _, sides = notation.rstrip("!").partition("k")
        return cls(int(sides), int(times or 1), notation.endswith("!"))

    def __str__(self) -> str:
        return f"{self.times if self.times > 1 else ''}k{self.sides}{'+' * self.premium}"

    def roll(self, chance: Chance) -> int:
        return sum((chance.premium if self.premium else chance.die)(self.sides) for _ in range(self.times))

    def read(self, text: str) -> int:
        """The total of real dice. A pair of k10s shows 100 as `00`."""
        if self == Dice(100) and text.strip() == "00":
            return 100
        high = MAX_PREMIUM_ROLL if self.premium else self.times * self.sides
        try:
            total = whole_number(text, self.times, high)
        except Refusal:
            raise Refusal("players.roll_range", dice=str(self), low=self.times, high=high) from None
        if self.premium and total % self.sides == 0:
            raise Refusal("players.premium_unfinished", total=total)
        return total
