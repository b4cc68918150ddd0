import pytest

from karczma.app.games.dailies import day_of_seed, is_on_time, streak


@pytest.mark.parametrize(
    ("days", "expected"),
    [
        ([], (0, 0)),
        (["2027-01-01", "2026-12-31", "2026-12-31", "2026-12-30"], (3, 3)),
        (["2026-12-30", "2026-12-31"], (2, 2)),
        (["2026-12-29", "2026-12-30"], (0, 2)),
        (["2026-02-28", "2026-03-01", "2027-01-01", "2027-01-02", "soon"], (1, 2)),
    ],
)
def test_a_streak_runs_by_calendar_days_and_survives_until_today_is_over(days, expected):
    assert streak(days, "2027-01-01") == expected


@pytest.mark.parametrize(
    ("begun", "ended", "counts"),
    [(24, 24, True), (24, 25, True), (25, 25, True), (25, 26, True), (25, 27, False), (26, 26, False)],
)
def test_a_daily_counts_if_it_is_early_or_begun_on_its_day_and_ended_by_the_next(begun, ended, counts):
    assert is_on_time("daily-2026-12-25", f"2026-12-{begun}", f"2026-12-{ended}") == counts
    assert not is_on_time("2026-12-25", f"2026-12-{begun}", f"2026-12-{ended}")


def test_only_a_real_date_makes_a_daily_seed():
    seeds = ["daily-2026-12-25", "2026-12-25", "daily-20261225", "daily-2026-02-30", "daily-bread"]
    assert [day_of_seed(seed) for seed in seeds] == ["2026-12-25", None, None, None, None]
