"""Kept results: added up by player and by class, and listed for review."""

from collections import Counter
from collections.abc import Hashable
from typing import Annotated, Generic, TypedDict, TypeVar

from karczma.app.bundles import export_kind
from karczma.app.context import Context, Download, Job, operation
from karczma.app.maze.records import RESULTS, Entrant
from karczma.maze.heroes.classes import HEROES
from karczma.shapes import Between

SHOWN_PLAYERS = 50

# A name; for the nameless, a bot's level or else the seat.
Who = tuple[str, str | None, int]
Row = TypeVar("Row", bound=Hashable)


class Score(TypedDict):
    played: int
    won: int
    share: float | None


class HeroScore(Score):
    hero: str


class PlayerScore(Score):
    name: str
    bot: str | None
    seat: int
    heroes: list[HeroScore]


class FinishedGame(TypedDict):
    key: str
    ended: str
    entrants: tuple[Entrant, ...]
    winner: int | None


class ResultsTable(TypedDict):
    games: int
    players: list[PlayerScore]
    heroes: list[HeroScore]
    # Those whose moves were kept, the latest first.
    reviewable: list[FinishedGame]


class _Tally(Generic[Row]):
    def __init__(self) -> None:
        self.played: Counter[Row] = Counter()
        self.won: Counter[Row] = Counter()

    def add(self, seats: list[Row], winner: int | None) -> None:
        """A match counts once in a row, however many of its seats belong there."""
        self.played.update(dict.fromkeys(seats, 1))
        if winner is not None:
            self.won[seats[winner]] += 1

    def score(self, row: Row) -> Score:
        played, won = self.played[row], self.won[row]
        return {"played": played, "won": won, "share": won / played if played else None}


@operation
def table(context: Context, listed: Annotated[int, Between(0, 100_000)] = 10) -> Job[ResultsTable]:
    players, heroes, pairs = _Tally[Who](), _Tally[str](), _Tally[tuple[Who, str]]()
    counted = yield from RESULTS.counted(context.store)
    for done, (entrants, winner, _, _) in enumerate(counted.values()):
        seats = [(_who(entrant, seat), entrant["hero"]) for seat, entrant in enumerate(entrants)]
        players.add([who for who, _ in seats], winner)
        heroes.add([hero for _, hero in seats], winner)
        pairs.add(seats, winner)
        yield done / len(counted)
    ranked = sorted(players.played, key=lambda who: (-players.won[who], players.played[who], who[0]))
    kept: list[FinishedGame] = [
        {"key": key, "ended": ended, "entrants": entrants, "winner": winner}
        for key, (entrants, winner, ended, game) in counted.items()
        if game
    ]
    return {
        "games": len(counted),
        "players": [
            {
                "name": who[0],
                "bot": who[1],
                "seat": who[2],
                **players.score(who),
                "heroes": [
                    {"hero": hero, **pairs.score((who, hero))} for hero in HEROES if pairs.played[who, hero]
                ],
            }
            for who in ranked[:SHOWN_PLAYERS]
        ],
        "heroes": [{"hero": hero, **heroes.score(hero)} for hero in HEROES],
        "reviewable": sorted(kept, key=lambda game: game["ended"], reverse=True)[:listed],
    }


@operation
def save_file(context: Context) -> Download:
    return export_kind(context, RESULTS.kind, "maze-results")


@operation
def clear(context: Context) -> None:
    context.offer_undo()
    context.store.clear(RESULTS.kind)


def _who(entrant: Entrant, seat: int) -> Who:
    name, bot = entrant["name"], entrant["bot"]
    return name, bot, 0 if name or bot else seat
