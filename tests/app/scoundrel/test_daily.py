import pytest

from karczma.app.scoundrel import progress
from karczma.errors import Refusal
from karczma.scoundrel import solver
from karczma.scoundrel.cards import shuffled_deck
from karczma.scoundrel.game import Game
from karczma.scoundrel.settings import NORMAL
from karczma.work import finish
from karczma_tools.scoundrel.evaluation import coach_game
from tests.app.scoundrel.player import DEADLY, WINNING


def play_daily(player, dealt, ended=None, daily=True):
    player.client.now = dealt
    player.start(daily=daily)
    player.client.now = ended or dealt
    player.finish()


def streak(player, now):
    player.client.now = now
    calendar = player.ask("daily.calendar")
    return calendar["streak"], calendar["bestStreak"]


def test_past_dailies_keep_their_cards(player):
    table = player.start(daily="2026-12-01")["table"]
    assert [place["card"] for place in table["places"]] == ["4D", "13C", "3H", "5D"]
    assert player.start(seed="daily-2026-12-01")["table"] == table


def test_the_running_daily_is_resumed_not_dealt_again(player):
    player.start(daily=True)
    running = player.play("avoid")
    assert player.start(daily=True) == player.start(daily="2026-12-25") == running
    assert (running["game"]["daily"], player.board("normal")["played"]) == ("2026-12-25", 0)
    assert player.ask("daily.calendar")["today"]["state"] == "running"
    player.client.now = "2026-12-26T00:05:00"
    assert player.start(daily=running["game"]["daily"]) == running


@pytest.mark.parametrize(
    "setup",
    [
        {"seed": "daily-bread"},
        {"seed": "daily-2026-12-25", "difficulty": "easy"},
    ],
)
def test_only_a_date_on_normal_names_a_daily(player, client, setup):
    assert player.start(**setup)["game"]["daily"] is None
    player.finish()
    client.now = "2026-12-26T10:00:00"
    assert player.ask("daily.calendar")["played"] == 0


def test_a_link_from_a_time_zone_ahead_is_that_day_s_daily_and_counts_once_the_day_has_come(player):
    play_daily(player, "2026-12-25T22:00:00")
    assert player.start(seed="daily-2026-12-26")["game"]["daily"] == "2026-12-26"
    player.finish()
    assert streak(player, "2026-12-25T23:00:00") == (1, 1)
    assert streak(player, "2026-12-27T08:00:00") == (2, 2)
    day = player.ask("daily.calendar")["days"][25]
    assert (day["state"], day["onTime"], day["assisted"]) == ("lost", True, False)


@pytest.mark.parametrize("day", ["2026-02-30", "soon"])
def test_a_day_without_a_deal_is_refused(player, day):
    with pytest.raises(Refusal, match="no_such_day"):
        player.start(daily=day)
    with pytest.raises(Refusal, match="no_such_day"):
        player.ask("daily.calendar", month=day)


def test_the_streak_goes_by_local_days_across_midnight_and_changes_of_the_clocks(player):
    # In Poland the 25th of October 2026 has 25 hours, and half past two comes twice.
    play_daily(player, "2026-10-24T00:00:01")
    play_daily(player, "2026-10-25T02:50:00", "2026-10-25T02:10:00")
    play_daily(player, "2026-10-26T23:58:00", "2026-10-27T00:05:00")
    assert streak(player, "2026-10-27T23:59:59") == (3, 3)
    assert streak(player, "2026-10-28T00:00:00") == (0, 3)
    play_daily(player, "2026-10-28T09:00:00", daily="2026-10-27")
    play_daily(player, "2026-10-28T10:00:00")
    assert streak(player, "2026-10-28T11:00:00") == (1, 3)
    days = player.ask("daily.calendar")["days"][23:29]
    assert [day["onTime"] for day in days] == [True, True, True, False, True, False]
    assert [day["state"] for day in days] == ["lost"] * 5 + ["future"]


def test_the_calendar_turns_by_months_up_to_this_one(player):
    this, leap = player.ask("daily.calendar"), player.ask("daily.calendar", month="2024-02")
    assert (this["earlier"], this["later"], this["offset"], len(this["days"])) == ("2026-11", None, 1, 31)
    assert (leap["earlier"], leap["later"], leap["offset"], len(leap["days"])) == (
        "2024-01",
        "2024-03",
        3,
        29,
    )


def test_the_rivals_play_the_same_cards_and_claim_only_what_is_proven(player, monkeypatch):
    play_daily(player, "2026-12-25T10:00:00")
    coach = coach_game(Game.deal(shuffled_deck(NORMAL, "daily-2026-12-25")))
    found = player.ask("daily.rivals")
    assert (found["coachScore"], found["coachWon"]) == (coach.score, coach.outcome == "won")
    assert found["bestScore"] >= coach.score

    player.start(rules="1-9-9-2-2")
    player.finish()
    assert (player.ask("daily.rivals")["bestScore"], player.ask("daily.rivals")["proven"]) == (None, True)
    monkeypatch.setattr(solver.Solver.best_score, "__defaults__", (1,))
    player.start(difficulty="hard", seed="karczma")
    player.finish()
    assert not player.ask("daily.rivals")["proven"]


def test_par_is_the_coach_s_score_and_beating_it_is_a_deed(player):
    deal = Game.deal(shuffled_deck(NORMAL, "daily-2026-12-01"))
    best = finish(solver.Solver(NORMAL).best_score(deal))
    assert player.ask("daily.par", day="2026-12-01") == coach_game(deal).score < best.score
    player.start(daily="2026-12-01")
    assert "daily" in player.play(*map(str, best.moves))["game"]["deeds"]
    assert "par" in player.ask("daily.rivals")["deeds"]


def test_a_game_undone_to_a_win_is_shared_as_the_loss_that_it_scored(player):
    player.start(rules=DEADLY)
    player.play("2C:b")
    player.undo()
    view = player.play(*WINNING)
    assert (view["table"]["outcome"], view["game"]["scored"]) == (
        "won",
        {"won": False, "score": -2, "assisted": False},
    )


def test_clearing_a_table_leaves_its_dailies_in_the_calendar(player):
    play_daily(player, "2026-12-25T10:00:00")
    player.start(seed="other")
    player.finish()
    calendar = player.ask("daily.calendar")
    player.ask("scores.clear", difficulty="normal", assisted=False)
    assert (player.board("normal")["played"], player.ask("daily.calendar"), calendar["streak"]) == (
        0,
        calendar,
        1,
    )


def test_a_year_of_daily_play_takes_under_500_kb(player, client):
    """One long game with every record that it leaves, for each day, and the most drills that are kept."""
    play_daily(player, "2026-12-25T10:00:00")
    player.ask("progress.assess")
    player.start(daily="2026-12-24", name="Żółć" * 6)
    deal = Game.deal(shuffled_deck(NORMAL, "daily-2026-12-24"))
    player.play(*map(str, coach_game(deal).history))
    player.ask("progress.assess")

    def largest(kind):
        return max(
            len(f"karczma:{key}{text}") for key, text in client.storage.items() if key.startswith(kind)
        )

    year = 365
    answers = len('["2026-12-25T18:30:00",100,false],') * 3
    drills = (progress.MOST_OWN_DRILLS + 60) * (largest("scoundrel.drill/") + 50 + answers)
    assert year * (largest("scoundrel.result/") + largest("scoundrel.assessment/")) + drills < 500_000
