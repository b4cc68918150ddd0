"""The book's calendar: nine months of 40 days and a festive one of 5 or 6. A round is 10 seconds (KG 32)."""

from hypothesis import given
from hypothesis import strategies as st

from karczma.party.calendar import DAY, HOUR, LAST_MOMENT, MINUTE, Date, date_at, days_in


def test_a_year_has_365_days_and_every_fourth_one_more():
    assert [(Date(year + 1).moment - Date(year).moment) // DAY for year in range(1, 6)] == [
        365,
        365,
        365,
        366,
        365,
    ]
    assert date_at(Date(4, 10, 5).moment + DAY) == Date(4, 10, 6)
    assert date_at(Date(3, 10, 5).moment + DAY) == Date(4, 1, 1)
    assert date_at(Date(1, 1, 40, 23).moment + HOUR) == Date(1, 2, 1)
    assert HOUR == 360


@given(st.integers(0, LAST_MOMENT))
def test_every_moment_has_one_date(moment):
    date = date_at(moment)
    assert date.moment == moment - moment % MINUTE
    assert 1 <= date.day <= days_in(date.year, date.month)
