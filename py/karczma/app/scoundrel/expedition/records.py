"""What the expedition stores: the running one, a result for each, and the highest rank won by each hero."""

import re
from datetime import date
from functools import partial
from typing import Annotated, NamedTuple

from karczma.app.games.results import Results
from karczma.app.games.sessions import Session, Sessions, Step
from karczma.app.scoundrel.rules import undo_of
from karczma.app.scoundrel.stakes import Attempt, Stakes
from karczma.app.store import Kind, Store
from karczma.scoundrel.expedition.catalogue import HEROES, RANKS
from karczma.scoundrel.expedition.floors import FLOORS
from karczma.scoundrel.expedition.journey import Charter, Expedition
from karczma.scoundrel.scores import Aids, Ending, Name, Time
from karczma.shapes import Between, read
from karczma.untrusted import Json, Untrusted

WEEKLY_RANK = 2
_WEEKLY_SEED = re.compile(r"weekly-[0-9]{4}-W([0-9]{2})")

ExpeditionSession = Session[Expedition, None, Attempt]


class Run(NamedTuple):
    name: Name
    charter: Charter
    ending: Ending
    score: Annotated[int, Between(0, 1000)]
    # The floor on which it ended, from 1.
    depth: Annotated[int, Between(1, len(FLOORS))]
    # Local time, and a running number for those that end within one second.
    ended: Time
    number: Annotated[int, Between(0)]
    aids: Aids = ()


class ExpeditionRules:
    def read_start(self, data: Untrusted) -> Expedition:
        return Expedition.begin(read(Charter, data))

    def write_start(self, start: Expedition) -> Json:
        return start.charter._asdict()

    def play(self, state: Expedition, move: Untrusted) -> Step[Expedition, None]:
        text = move.text(20)
        return Step(text, state.play(state.read(text)), undo=undo_of(text))


def weekly_charter(day: str) -> Charter:
    """Weeks are ISO's, and begin on Monday.

    >>> weekly_charter("2027-01-03")
    Charter(seed='weekly-2026-W53', hero='knight', rank=2)
    """
    year, week, _ = date.fromisoformat(day).isocalendar()
    return _weekly(f"weekly-{year:04}-W{week:02}", week)


def week_of(charter: Charter) -> int | None:
    """The number of the week whose expedition this is."""
    match = _WEEKLY_SEED.fullmatch(charter.seed)
    return int(match[1]) if match and charter == _weekly(charter.seed, int(match[1])) else None


def _weekly(seed: str, week: int) -> Charter:
    return Charter(seed, list(HEROES)[week % len(HEROES)], WEEKLY_RANK)


def laurels(store: Store) -> dict[str, int]:
    return {hero: store.get(LAURELS, hero) or 0 for hero in HEROES}


def open_rank(store: Store) -> int:
    return min(len(RANKS), 1 + max(laurels(store).values()))


def _run_of(session: ExpeditionSession, ending: Ending, number: int) -> Run:
    run, meta = session.state, session.meta
    return Run(meta.name, run.charter, ending, run.score, len(run.floors), meta.played, number, meta.aids)


RUNS: Results[Run] = Results("scoundrel.run", Run, "expedition.load.results")
STAKES: Stakes[Expedition, Attempt, Run] = Stakes(
    RUNS, lambda start: start.charter.seed, _run_of, "expedition.load", "expedition"
)
EXPEDITIONS: Sessions[Expedition, None, Attempt] = Sessions(
    "scoundrel.expedition",
    ExpeditionRules(),
    read_meta=partial(read, Attempt),
    write_meta=vars,
    on_replace=STAKES.load_over,
    replace_question=STAKES.question_before_loading,
    label="expedition.load.game",
)
# Under each hero's name. Clearing the scores leaves them, and so the ranks that they opened.
LAURELS: Kind[int] = Kind("scoundrel.laurel", lambda data: data.integer(1, len(RANKS)), int, merge=max)
