"""One game a day, by the user's own calendar, and the run of days on which it was won."""

from collections.abc import Iterable
from contextlib import suppress
from datetime import date
from typing import NamedTuple

from karczma.app.context import Context

DAILY_PREFIX = "daily-"


class Streak(NamedTuple):
    current: int
    best: int


def today(context: Context) -> str:
    return context.now[:10]


def daily_seed(context: Context) -> str:
    return DAILY_PREFIX + today(context)


def day_of_seed(seed: str) -> str | None:
    """
    >>> day_of_seed("daily-2026-12-25"), day_of_seed("daily-bread"), day_of_seed("daily-2026-02-30")
    ('2026-12-25', None, None)
    """
    day = seed.removeprefix(DAILY_PREFIX)
    return day if day != seed and _day_number(day) is not None else None


def is_on_time(seed: str, begun: str, ended: str) -> bool:
    """Whether a game counts for the streak: a daily begun by the end of its day, and ended by that of the next.

    Early is on time, since a link from a time zone ahead names a day that has not come yet.
    """
    day = day_of_seed(seed)
    if day is None:
        return False
    return (begun or ended) <= day and (_day_number(ended) or 0) <= date.fromisoformat(day).toordinal() + 1


def streak(days: Iterable[str], current_day: str) -> Streak:
    """A run stays current until a whole day has passed without a win. Days still to come wait their turn.

    >>> streak(["2026-12-20", "2026-12-21", "2026-12-22", "2026-12-24"], "2026-12-25")
    Streak(current=1, best=3)
    """
    now = date.fromisoformat(current_day).toordinal()
    runs: dict[int, int] = {}
    for number in sorted({number for day in days if (number := _day_number(day)) and number <= now}):
        runs[number] = runs.get(number - 1, 0) + 1
    return Streak(runs.get(now) or runs.get(now - 1, 0), max(runs.values(), default=0))


def _day_number(day: str) -> int | None:
    with suppress(ValueError):
        if (parsed := date.fromisoformat(day)).isoformat() == day:
            return parsed.toordinal()
    return None
