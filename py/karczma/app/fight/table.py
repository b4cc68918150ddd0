"""Making moves in the running fight. Every change of it comes through here, and so reaches the groups."""

from typing import Annotated, TypeAlias, TypedDict

from karczma.app.context import Context
from karczma.app.fight import groups
from karczma.app.fight.log import LineView, lines_of
from karczma.app.fight.records import SESSIONS, FightSession, FightStep
from karczma.app.fight.views import PageView, page_view
from karczma.app.games.sessions import Session
from karczma.fight.moves import Move
from karczma.fight.state import MAX_FIGHTERS, MAX_SIDES, Fight
from karczma.fight.storage import write_move
from karczma.shapes import Between, Limit
from karczma.untrusted import Untrusted

# The page animates and announces no more lines of one press than this.
MOST_EVENTS = 60

Who: TypeAlias = Annotated[list[int], Limit(MAX_FIGHTERS)]
Side: TypeAlias = Annotated[int, Between(0, MAX_SIDES - 1)]


class Reply(TypedDict):
    view: PageView
    events: list[LineView]


def blank(context: Context) -> FightSession:
    """A fight with nobody in it. It is stored with its first move."""
    return Session(context.entropy, 0, Fight(context.entropy), None)


def running_or_blank(context: Context) -> FightSession:
    return SESSIONS.current(context) or blank(context)


def running(context: Context, stamp: str) -> FightSession:
    if not stamp and SESSIONS.current(context) is None:
        return blank(context)
    return SESSIONS.stamped(context, stamp)


def step_of(fight: Fight, move: Move, *, chained: bool = False) -> FightStep:
    """The move goes through its stored form, so nothing is played that could not be read back."""
    return SESSIONS.rules.play(fight, Untrusted({**write_move(move), "chained": chained}))


def make(context: Context, session: FightSession, *moves: Move) -> Reply:
    """One undo takes back all of them."""
    steps: list[FightStep] = []
    for move in moves:
        steps.append(step_of(steps[-1].state if steps else session.state, move, chained=bool(steps)))
    return revise(context, session, len(session.steps), steps)


def revise(context: Context, session: FightSession, kept: int, steps: list[FightStep]) -> Reply:
    """Keep so many of its steps, and go on with these."""
    revised = SESSIONS.revise(context, session, (*session.steps[:kept], *steps))
    groups.write_back(context, session.state, revised.state)
    return {"view": page_view(context, revised), "events": lines_of(context, revised, MOST_EVENTS, kept)}
