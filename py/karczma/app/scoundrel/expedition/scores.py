"""The expeditions' scoreboard: one table a rank, with the unassisted first."""

from typing import Annotated, TypedDict

from karczma.app.bundles import export_kind
from karczma.app.context import Context, Download, Job, operation
from karczma.app.scoundrel.expedition.records import EXPEDITIONS, RUNS, STAKES, Run, week_of
from karczma.app.scoundrel.expedition.views import CharterFields, charter_view
from karczma.app.scoundrel.scores import SHOWN_ROWS, Ranked
from karczma.scoundrel.expedition.catalogue import RANKS
from karczma.shapes import Between


class RunRow(Ranked):
    charter: CharterFields
    week: int | None
    won: bool
    depth: int


class RankTable(TypedDict):
    played: int
    won: int
    rows: list[RunRow]


@operation
def board(context: Context) -> Job[list[RankTable]]:
    counted = yield from RUNS.counted(context.store)
    session = EXPEDITIONS.current(context)
    own = counted.get(STAKES.result_id(session)) if session else None
    return [
        _table([run for run in counted.values() if run.charter.rank == rank], own)
        for rank in range(1, len(RANKS) + 1)
    ]


@operation
def save_file(context: Context) -> Download:
    return export_kind(context, RUNS.kind, "scoundrel-expeditions")


@operation
def clear(context: Context, rank: Annotated[int, Between(1, len(RANKS))]) -> None:
    context.offer_undo()
    RUNS.remove(context.store, lambda run: run.charter.rank == rank)


def _table(runs: list[Run], own: Run | None) -> RankTable:
    ended = (run for run in runs if run.ending != "abandoned")
    ranked = sorted(ended, key=lambda run: (bool(run.aids), -run.score, run.ended, run.number))
    return {
        "played": len(runs),
        "won": sum(run.ending == "won" for run in runs),
        "rows": [
            _row(place, run, own=run == own)
            for place, run in enumerate(ranked, 1)
            if place <= SHOWN_ROWS or run == own
        ],
    }


def _row(place: int, run: Run, *, own: bool) -> RunRow:
    return {
        "place": place,
        "name": run.name,
        "charter": charter_view(run.charter),
        "week": week_of(run.charter),
        "won": run.ending == "won",
        "depth": run.depth,
        "score": run.score,
        "ended": run.ended,
        "aids": run.aids,
        "own": own,
    }
