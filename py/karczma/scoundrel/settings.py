"""Every tunable figure of Scoundrel, and the three difficulties."""

from dataclasses import dataclass

from karczma.dice.chance import Chance
from karczma.scoundrel.cards import LOWEST_VALUE, Card, make_card

ROOM_SIZE = 4
MAX_HEALTH = 99


@dataclass(frozen=True)
class Settings:
    """Each suit runs from 2 up to the value given here. The defaults are the published game."""

    health: int = 20
    clubs: int = 14
    spades: int = 14
    diamonds: int = 10
    hearts: int = 10
    # Ending at full health on a potion adds its value to the score.
    potion_bonus: bool = False
    # A used weapon fights only monsters strictly weaker than its last kill.
    strict_wear: bool = False

    def cards(self) -> tuple[Card, ...]:
        tops = {"C": self.clubs, "S": self.spades, "D": self.diamonds, "H": self.hearts}
        return tuple(
            make_card(value, suit) for suit, top in tops.items() for value in range(LOWEST_VALUE, top + 1)
        )

    def shuffled(self, seed: str) -> tuple[Card, ...]:
        """The deal that a seed names, top card first."""
        return tuple(Chance(seed, "scoundrel").shuffled(self.cards()))


NORMAL = Settings()

DIFFICULTIES = {
    "easy": Settings(health=24, clubs=13, spades=13),
    "normal": NORMAL,
    "hard": Settings(health=16, diamonds=9),
}

CUSTOM = "custom"


def difficulty_of(settings: Settings) -> str:
    return next((name for name, preset in DIFFICULTIES.items() if preset == settings), CUSTOM)
