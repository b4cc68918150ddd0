"""Stars, the streak, and the map that shows them."""

from datetime import date, timedelta
from typing import TypedDict

from karczma.app.context import Context, operation
from karczma.app.games.dailies import DAILY_PREFIX, day_of_seed, streak, today
from karczma.app.maze.puzzles.lookup import find_puzzle
from karczma.app.maze.puzzles.missed import MISSED_PREFIX, latest_first, missed_puzzle
from karczma.app.maze.puzzles.records import MAX_STARS, PUZZLE, PuzzleRecord
from karczma.maze.puzzles.duel import Duel
from karczma.maze.puzzles.published import course, duels
from karczma.maze.puzzles.puzzle import Puzzle
from karczma.maze.rules.position import Position

_SHOWN_DAYS = 7


class PuzzleEntry(TypedDict):
    id: str
    hero: str
    idea: str
    par: int
    stars: int
    # Its place in its chapter, from 1; or else its day.
    number: int | None
    day: str | None


class PuzzleChapter(TypedDict):
    hero: str
    puzzles: list[PuzzleEntry]


class PuzzleStreak(TypedDict):
    current: int
    best: int


class PuzzleMap(TypedDict):
    chapters: list[PuzzleChapter]
    # Those with a rival: the published, and then the player's own missed wins, the latest first.
    duels: list[PuzzleEntry]
    # The first of the course that is still unsolved.
    next: PuzzleEntry | None
    # The last week's dailies, ending with today's.
    days: list[PuzzleEntry]
    streak: PuzzleStreak
    mostStars: int


@operation
def overview(context: Context) -> PuzzleMap:
    entries = [entry_of(context, puzzle) for puzzle in course().values()]
    heroes = dict.fromkeys(entry["hero"] for entry in entries)
    now = date.fromisoformat(today(context))
    days = (now - timedelta(back) for back in reversed(range(_SHOWN_DAYS)))
    return {
        "chapters": [
            {"hero": hero, "puzzles": [entry for entry in entries if entry["hero"] == hero]}
            for hero in heroes
        ],
        "duels": [
            *(entry_of(context, duel) for duel in duels().values()),
            *(entry_of(context, duel, number) for number, duel in enumerate(_missed(context), 1)),
        ],
        "next": next((entry for entry in entries if not entry["stars"]), None),
        "days": [entry_of(context, find_puzzle(DAILY_PREFIX + day.isoformat())) for day in days],
        "streak": daily_streak(context),
        "mostStars": MAX_STARS,
    }


def record_of(context: Context, puzzle_id: str) -> PuzzleRecord:
    return context.store.get(PUZZLE, puzzle_id) or PuzzleRecord()


def entry_of(context: Context, puzzle: Puzzle | Duel, number: int | None = None) -> PuzzleEntry:
    day = day_of_seed(puzzle.id)
    return {
        "id": puzzle.id,
        "hero": puzzle.hero,
        "idea": puzzle.idea,
        "par": puzzle.par,
        "stars": record_of(context, puzzle.id).stars,
        "number": number if day or puzzle.idea == "missed" else int(puzzle.id.rpartition("-")[2]),
        "day": day,
    }


def stars_for(puzzle: Puzzle | Duel, solved: Position, *, hinted: bool) -> int:
    return 1 if puzzle.turn_number(solved) > puzzle.par else MAX_STARS - hinted


def daily_streak(context: Context) -> PuzzleStreak:
    dailies = (puzzle_id for puzzle_id in context.store.ids(PUZZLE) if puzzle_id.startswith(DAILY_PREFIX))
    days = (each.removeprefix(DAILY_PREFIX) for each in dailies if record_of(context, each).on_time)
    current, best = streak(days, today(context))
    return {"current": current, "best": best}


def following(context: Context, puzzle: Puzzle | Duel) -> str | None:
    """The next of those published; after their end, a daily or a missed win, the first that is still unsolved."""
    published = [*course(), *duels()]
    later = published[published.index(puzzle.id) + 1 :] if puzzle.id in published else []
    others = [duel.id for duel in _missed(context)] if puzzle.idea == "missed" else published
    return next(iter(later), None) or next(
        (each for each in others if not record_of(context, each).stars), None
    )


def _missed(context: Context) -> list[Duel]:
    found = (missed_puzzle(context.store, MISSED_PREFIX + each) for each in latest_first(context.store))
    return [duel for duel in found if duel]
