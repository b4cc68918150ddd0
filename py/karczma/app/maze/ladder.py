"""The ladder of bots, and each person's rating. It follows from the results, so devices that share those agree."""

from collections import defaultdict
from collections.abc import Iterable
from typing import Annotated, NamedTuple, TypedDict

from karczma.app.context import Context, Job, operation
from karczma.app.maze.constants import MAX_NAME_LENGTH
from karczma.app.maze.records import RESULTS, Result
from karczma.maze.rivals import LADDER
from karczma.shapes import Limit

FIRST_RATING = 700
# Elo's factor: the most that a game can move a rating, in the first few and afterwards.
_EARLY_GAMES, _EARLY_STAKE, _STAKE = 10, 80, 32


class RatedGame(NamedTuple):
    level: str
    won: bool
    # The person's, after it.
    rating: float


class Rung(TypedDict):
    level: str
    rating: int
    played: int
    won: int


class LadderView(TypedDict):
    rating: int
    # What the latest game added to it.
    change: int
    rungs: list[Rung]
    # The rival above the strongest that has been beaten.
    next: str | None


def rated_games(results: Iterable[Result]) -> dict[str, list[RatedGame]]:
    """By name, oldest first: the games of one person against one bot."""
    games: dict[str, list[RatedGame]] = defaultdict(list)
    for entrants, winner, _, _ in sorted(results, key=lambda result: (result.ended, result.game or "")):
        people = [seat for seat, entrant in enumerate(entrants) if not entrant["bot"]]
        if len(entrants) != 2 or len(people) != 1:
            continue
        (seat,) = people
        earlier, level = games[entrants[seat]["name"]], entrants[1 - seat]["bot"] or ""
        rating = earlier[-1].rating if earlier else FIRST_RATING
        expected = 1 / (1 + 10 ** ((LADDER[level].rating - rating) / 400))
        score = 0.5 if winner is None else winner == seat
        stake = _EARLY_STAKE if len(earlier) < _EARLY_GAMES else _STAKE
        earlier.append(RatedGame(level, winner == seat, rating + stake * (score - expected)))
    return dict(games)


@operation
def standing(context: Context, name: Annotated[str, Limit(4 * MAX_NAME_LENGTH)] = "") -> Job[LadderView]:
    results = yield from RESULTS.counted(context.store)
    games = rated_games(results.values()).get(" ".join(name.split()), [])
    before, now = [FIRST_RATING, FIRST_RATING, *(round(game.rating) for game in games)][-2:]
    rungs: list[Rung] = [
        {
            "level": level,
            "rating": rival.rating,
            "played": sum(game.level == level for game in games),
            "won": sum(game.level == level and game.won for game in games),
        }
        for level, rival in LADDER.items()
    ]
    beaten = max((place for place, rung in enumerate(rungs, 1) if rung["won"]), default=0)
    return {"rating": now, "change": now - before, "rungs": rungs, "next": [*LADDER, None][beaten]}
