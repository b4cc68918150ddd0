"""The scoreboard: rankings, statistics and progress for each difficulty, with assisted games apart."""

from collections import Counter
from dataclasses import replace
from statistics import fmean
from typing import TypedDict, TypeVar

from karczma.app.bundles import write_bundle
from karczma.app.context import Context, Download, Job, operation
from karczma.app.scoundrel.constants import LEVELS
from karczma.app.scoundrel.progress import assessment_of, unassessed
from karczma.app.scoundrel.records import RESULTS, SESSIONS, STAKES, daily_of
from karczma.app.scoundrel.training_records import ASSESSMENTS, Assessment, id_of
from karczma.app.store import Kind, Store
from karczma.scoundrel.coach.accuracy import Habit
from karczma.scoundrel.notation import format_settings
from karczma.scoundrel.scores import Aid, Result, ranking, statistics
from karczma.scoundrel.settings import Level
from karczma.untrusted import Json

Item = TypeVar("Item")

SHOWN_ROWS = 50
CHARTED_GAMES = 40
# The chart's line is the mean of so many games, and so is the figure beside it.
TREND_GAMES = 10


class Ranked(TypedDict):
    """A row of either mode's scores. `own` is the game on the table."""

    place: int
    name: str
    score: int
    ended: str
    aids: tuple[Aid, ...]
    own: bool


class Row(Ranked):
    accuracy: int | None
    seed: str
    rules: str


class ChartedGame(TypedDict):
    ended: str
    won: bool
    accuracy: int
    trend: int


class CostliestHabit(TypedDict):
    habit: Habit
    # Points of chance a game, on average, and in how many of the charted games it showed.
    cost: int
    games: int


class Ranking(TypedDict):
    difficulty: Level
    assisted: bool
    played: int
    won: int
    winRate: int | None
    streak: int
    bestStreak: int
    rows: list[Row]
    # The latest assessed games, oldest first.
    chart: list[ChartedGame]
    habit: CostliestHabit | None
    unassessed: int


@operation
def board(context: Context) -> Job[list[Ranking]]:
    """Every table of the scoreboard, and where the game on the table stands in its own."""
    groups: dict[Level, list[Result]] = {level: [] for level in LEVELS}
    counted = yield from RESULTS.counted(context.store)
    for result in (result for result in counted.values() if not result.cleared):
        groups[result.difficulty].append(result)
        assessment_of(context.store, result)  # Read here, where the job can pause.
        yield 1.0
    session = SESSIONS.current(context)
    own = counted.get(STAKES.result_id(session)) if session else None
    return [
        _ranking_view(context.store, level, assisted, results, own)
        for level, results in groups.items()
        for assisted in (False, True)
    ]


@operation
def save_file(context: Context) -> Download:
    kept = _records(context.store, RESULTS.kind) | _records(context.store, ASSESSMENTS)
    return {"name": context.file_name("scoundrel-scores", "json"), "text": write_bundle(kept)}


@operation
def clear(context: Context, difficulty: Level, assisted: bool) -> Job[None]:
    """One table of the scoreboard. Its dailies stay in the calendar."""

    def is_listed(result: Result) -> bool:
        return (result.difficulty, result.assisted) == (difficulty, assisted)

    store = context.store
    counted = yield from RESULTS.counted(store)
    context.offer_undo()
    for key, result in counted.items():
        if is_listed(result) and result.ending != "abandoned" and daily_of(difficulty, result.seed):
            RESULTS.amend(store, key, lambda daily: replace(daily, cleared=True))
        elif is_listed(result):
            store.delete(ASSESSMENTS, id_of(result.game))
    RESULTS.remove(store, lambda result: is_listed(result) and not result.cleared)


def _records(store: Store, kind: Kind[Item]) -> dict[str, Json]:
    return {kind.key(item_id): kind.wrap(item) for item_id, item in store.all(kind).items()}


def _ranking_view(
    store: Store, level: Level, assisted: bool, results: list[Result], own: Result | None
) -> Ranking:
    counts, ranked = statistics(results, assisted=assisted), ranking(results, assisted=assisted)
    in_order = sorted(ranked, key=lambda result: (result.ended, result.number))
    assessed = [(result, found) for result in in_order if (found := assessment_of(store, result))]
    return {
        "difficulty": level,
        "assisted": assisted,
        "played": counts.played,
        "won": counts.won,
        "winRate": round(100 * counts.won / counts.played) if counts.played else None,
        "streak": counts.streak,
        "bestStreak": counts.best_streak,
        "rows": [
            _row(store, place, result, own=result == own)
            for place, result in enumerate(ranked, 1)
            if place <= SHOWN_ROWS or result == own
        ],
        "chart": _chart(assessed[-CHARTED_GAMES - TREND_GAMES :])[-CHARTED_GAMES:],
        "habit": _costliest_habit([found for _, found in assessed[-CHARTED_GAMES:]]),
        "unassessed": len(unassessed(store, ranked)),
    }


def _row(store: Store, place: int, result: Result, *, own: bool) -> Row:
    assessment = assessment_of(store, result)
    return {
        "place": place,
        "name": result.name,
        "score": result.score,
        "accuracy": assessment.accuracy if assessment else None,
        "ended": result.ended,
        "seed": result.seed,
        "rules": format_settings(result.settings),
        "aids": result.aids,
        "own": own,
    }


def _chart(assessed: list[tuple[Result, Assessment]]) -> list[ChartedGame]:
    figures = [found.accuracy for _, found in assessed]
    return [
        {
            "ended": result.ended,
            "won": result.ending == "won",
            "accuracy": found.accuracy,
            "trend": round(fmean(figures[max(0, count - TREND_GAMES) : count])),
        }
        for count, (result, found) in enumerate(assessed, 1)
    ]


def _costliest_habit(assessments: list[Assessment]) -> CostliestHabit | None:
    costs: Counter[Habit] = Counter()
    for assessment in assessments:
        costs.update(assessment.habits)
    if not costs:
        return None
    [(habit, cost)] = costs.most_common(1)
    games = sum(habit in assessment.habits for assessment in assessments)
    return {"habit": habit, "cost": max(1, round(cost / len(assessments))), "games": games}
