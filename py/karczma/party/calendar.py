"""The calendar of the Era of Kartan. A moment is a count of rounds since the year 1 began.

The book's calendar brackets a sixth day of the last month, without saying when. We give it to every fourth year.
"""

from typing import NamedTuple

MONTHS = (
    *("Dagin-ran", "Orakt-ran", "Kosar-ran", "Gabse-ran", "S-gun-ran"),
    *("Bgmaa-ran", "Kepon-ran", "Bagis-ran", "Shnyk-ran", "Kart-ran"),
)
DAYS_IN_A_MONTH = 40
MAX_YEAR = 99_999
MINUTE = 6
HOUR = 60 * MINUTE
DAY = 24 * HOUR
_FOUR_YEARS = 4 * 365 + 1


class Date(NamedTuple):
    """The year, the month and the day count from 1."""

    year: int = 1
    month: int = 1
    day: int = 1
    hour: int = 0
    minute: int = 0

    @property
    def moment(self) -> int:
        years = self.year - 1
        days = 365 * years + years // 4 + DAYS_IN_A_MONTH * (self.month - 1) + self.day - 1
        return days * DAY + self.hour * HOUR + self.minute * MINUTE


def date_at(moment: int) -> Date:
    """
    >>> date_at(364 * DAY + 90 * MINUTE)
    Date(year=1, month=10, day=5, hour=1, minute=30)
    """
    days, rounds = divmod(moment, DAY)
    cycles, days = divmod(days, _FOUR_YEARS)
    years = min(days // 365, 3)
    month, day = divmod(days - 365 * years, DAYS_IN_A_MONTH)
    return Date(4 * cycles + years + 1, month + 1, day + 1, *divmod(rounds // MINUTE, 60))


def days_in(year: int, month: int) -> int:
    return DAYS_IN_A_MONTH if month < len(MONTHS) else 5 + (year % 4 == 0)


LAST_MOMENT = Date(MAX_YEAR + 1).moment - 1
