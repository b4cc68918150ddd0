"""What is kept of a game once it is over, and the rankings and streaks made from that."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal, TypeAlias

from karczma.scoundrel.settings import Level, Settings

Ending: TypeAlias = Literal["won", "lost", "abandoned"]
Aid: TypeAlias = Literal["undo", "hint", "winnable", "retry"]

ENDINGS: tuple[Ending, ...] = ("won", "lost", "abandoned")
AIDS: tuple[Aid, ...] = ("undo", "hint", "winnable", "retry")


@dataclass(frozen=True)
class Result:
    name: str
    difficulty: Level
    settings: Settings
    seed: str
    ending: Ending
    score: int
    aids: tuple[Aid, ...]
    # Local time, and a running number for games that end within one second.
    ended: str
    number: int
    # The day on which the cards were dealt, and the packed game. The first release kept neither.
    dealt: str = ""
    game: str = ""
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
