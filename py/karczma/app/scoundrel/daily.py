"""The daily deal: its calendar, its streak, and how the coach and the solver fare on the same cards."""

from collections.abc import Iterable
from datetime import date, timedelta
from typing import Literal, TypeAlias, TypedDict

from karczma.app.context import Context, Job, operation
from karczma.app.games.dailies import DAILY_PREFIX, day_of_seed, is_on_time, streak, today
from karczma.app.scoundrel.deeds import award, done_in
from karczma.app.scoundrel.progress import assessment_of
from karczma.app.scoundrel.records import RESULTS, SESSIONS, STAKES, daily_of, finished_session
from karczma.errors import Refusal
from karczma.scoundrel.cards import shuffled_deck
from karczma.scoundrel.coach.advice import autoplay
from karczma.scoundrel.game import Game
from karczma.scoundrel.scores import Result
from karczma.scoundrel.settings import NORMAL
from karczma.scoundrel.solver import Solver
from karczma.work import within

DayState: TypeAlias = Literal["future", "open", "running", "won", "lost"]

FIRST_MONTH = "2011-01"


class Day(TypedDict):
    day: str
    state: DayState
    # Not played late, so that it counts for the streak.
    onTime: bool
    # Of its best try.
    score: int | None
    accuracy: int | None
    assisted: bool


class Calendar(TypedDict):
    today: Day
    month: str
    earlier: str | None
    later: str | None
    # The empty cells before the first, in a week that starts on Monday.
    offset: int
    days: list[Day]
    streak: int
    bestStreak: int
    played: int
    won: int


class Rivals(TypedDict):
    coachScore: int
    coachWon: bool
    # None if no win is known.
    bestScore: int | None
    proven: bool
    # Those of this game, since beating par is known only now.
    deeds: list[str]


@operation
def calendar(context: Context, month: str = "") -> Job[Calendar]:
    now = today(context)
    month = month or now[:7]
    if day_of_seed(f"{DAILY_PREFIX}{month}-01") is None or not FIRST_MONTH <= month <= max(
        now[:7], FIRST_MONTH
    ):
        raise Refusal("scoundrel.no_such_day")
    tries = _tries_by_day((yield from RESULTS.counted(context.store)).values())
    first = date.fromisoformat(f"{month}-01")
    days = [(first + timedelta(days=number)).isoformat() for number in range(32)]
    run = streak((day for day, results in tries.items() if _was_on_time(results)), now)
    return {
        "today": _day_view(context, now, tries.get(now, [])),
        "month": month,
        "earlier": (first - timedelta(days=1)).isoformat()[:7] if month > FIRST_MONTH else None,
        "later": days[-1][:7] if month < now[:7] else None,
        "offset": first.weekday(),
        "days": [_day_view(context, day, tries.get(day, [])) for day in days if day.startswith(month)],
        "streak": run.current,
        "bestStreak": run.best,
        "played": len(tries),
        "won": sum(any(result.ending == "won" for result in results) for results in tries.values()),
    }


@operation
def rivals(context: Context, stamp: str) -> Job[Rivals]:
    """For a finished game: the coach plays the same cards blind, and the solver plays them face up."""
    session = finished_session(context, stamp)
    own, deal = session.state, session.start
    end = yield from within(_coach_game(deal), 0, 0.6)
    result = STAKES.scored(context.store, session)
    if session.meta.daily and result and not result.assisted and result.score > max(0, end.score or 0):
        award(context, session.game_id, ["par"])
    found = yield from within(Solver(deal.settings).best_score(deal), 0.6, 1)
    scores = [found.score, *(game.score for game in (own, end) if game.outcome == "won")]
    most = max((score for score in scores if score is not None), default=None)
    unbeatable = most == deal.settings.health and not deal.settings.potion_bonus
    return {
        "coachScore": end.score or 0,
        "coachWon": end.outcome == "won",
        "bestScore": most,
        "proven": found.proven or unbeatable,
        "deeds": done_in(context, session.game_id),
    }


@operation
def par(context: Context, day: str) -> Job[int]:
    """The coach's score on a day's deal. It gives no card away."""
    if day_of_seed(DAILY_PREFIX + day) is None:
        raise Refusal("scoundrel.no_such_day")
    end = yield from _coach_game(Game.deal(shuffled_deck(NORMAL, DAILY_PREFIX + day)))
    return end.score or 0


def _coach_game(deal: Game) -> Job[Game]:
    end = deal
    for position, best in autoplay(deal):
        end = position.play(best.move)
        yield 1 - len(end.dungeon) / len(deal.deck)
    return end


def _tries_by_day(results: Iterable[Result]) -> dict[str, list[Result]]:
    tries: dict[str, list[Result]] = {}
    for result in results:
        day = daily_of(result.difficulty, result.seed)
        if day and result.ending != "abandoned":
            tries.setdefault(day, []).append(result)
    return tries


def _was_on_time(results: list[Result]) -> bool:
    return any(is_on_time(result.seed, result.dealt, result.ended[:10]) for result in results)


def _day_view(context: Context, day: str, results: list[Result]) -> Day:
    best = max(results, key=lambda result: (result.score, not result.assisted), default=None)
    assessment = assessment_of(context.store, best) if best else None
    return {
        "day": day,
        "state": _state(context, day, best),
        "onTime": _was_on_time(results),
        "score": best.score if best else None,
        "accuracy": assessment.accuracy if assessment else None,
        "assisted": best is not None and best.assisted,
    }


def _state(context: Context, day: str, best: Result | None) -> DayState:
    session = SESSIONS.current(context)
    if session and session.meta.daily == day and session.state.outcome == "playing":
        return "running"
    if best:
        return "won" if best.ending == "won" else "lost"
    return "future" if day > today(context) else "open"
