"""What is kept of a game once it is over, and the rankings and streaks made from that."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Annotated, Literal, TypeAlias

from karczma.dice.chance import MAX_SEED_LENGTH
from karczma.scoundrel.notation import Packed, Rules
from karczma.scoundrel.settings import Level
from karczma.shapes import Between, Checked, Limit

Ending: TypeAlias = Literal["won", "lost", "abandoned"]
Aid: TypeAlias = Literal["undo", "hint", "winnable", "retry"]

AIDS: tuple[Aid, ...] = ("undo", "hint", "winnable", "retry")
MAX_NAME_LENGTH = 24
_DAY = "[0-9]{4}-(0[1-9]|1[0-2])-(0[1-9]|[12][0-9]|3[01])"


def _matching(pattern: str) -> Callable[[str], str]:
    def check(text: str) -> str:
        if not re.fullmatch(pattern, text):
            raise ValueError
        return text

    return check


Name = Annotated[str, Limit(MAX_NAME_LENGTH), Checked(lambda name: " ".join(name.split()))]
Seed = Annotated[str, Limit(MAX_SEED_LENGTH)]
Aids = Annotated[tuple[Aid, ...], Limit(len(AIDS))]
Time = Annotated[str, Checked(_matching(_DAY + "T([01][0-9]|2[0-3])(:[0-5][0-9]){2}"))]
DayIfKnown = Annotated[str, Checked(_matching(f"({_DAY})?"))]


@dataclass(frozen=True)
class Result:
    name: Name
    difficulty: Level
    settings: Rules
    seed: Seed
    ending: Ending
    score: Annotated[int, Between(-1000, 1000)]
    aids: Aids
    # Local time, and a running number for games that end within one second.
    ended: Time
    number: Annotated[int, Between(0)]
    # The day on which the cards were dealt, and the packed game. The first release kept neither.
    dealt: DayIfKnown = ""
    game: Packed = ""
    # A daily that was cleared off the scoreboard, and stays for the calendar.
    cleared: bool = False

    @property
    def assisted(self) -> bool:
        return bool(self.aids)

    @property
    def began_unassisted(self) -> bool:
        return "winnable" not in self.aids and "retry" not in self.aids


@dataclass(frozen=True)
class Statistics:
    played: int
    won: int
    streak: int
    best_streak: int


def statistics(results: Iterable[Result], *, assisted: bool) -> Statistics:
    played = won = streak = best_streak = 0
    for result in sorted(results, key=lambda result: (result.ended, result.number)):
        if result.assisted == assisted:
            played += 1
            won += result.ending == "won"
            streak = streak + 1 if result.ending == "won" else 0
            best_streak = max(best_streak, streak)
        elif not assisted and result.began_unassisted and result.ending != "won":
            streak = 0  # Else one hint before a defeat would shield the streak from it.
    return Statistics(played, won, streak, best_streak)


def ranking(results: Iterable[Result], *, assisted: bool) -> list[Result]:
    """Finished games, best first. Of two equal scores the earlier leads."""
    finished = (result for result in results if result.assisted == assisted and result.ending != "abandoned")
    return sorted(finished, key=lambda result: (-result.score, result.ended, result.number))
