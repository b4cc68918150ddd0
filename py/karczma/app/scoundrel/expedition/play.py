"""The running expedition: setting out, moving, taking a boon, undoing and saving it."""

from dataclasses import replace
from typing import Annotated, TypedDict

from karczma.app.bundles import export_kind
from karczma.app.context import Context, Download, operation
from karczma.app.games.dailies import today
from karczma.app.scoundrel.deals import read_seed
from karczma.app.scoundrel.deeds import award
from karczma.app.scoundrel.expedition.records import (
    EXPEDITIONS,
    LAURELS,
    RUNS,
    STAKES,
    ExpeditionSession,
    laurels,
    open_rank,
    week_of,
    weekly_charter,
)
from karczma.app.scoundrel.expedition.views import (
    Camp,
    CharterFields,
    RunView,
    camp_view,
    charter_view,
    run_view,
)
from karczma.app.scoundrel.records import PREFERENCES
from karczma.app.scoundrel.stakes import Attempt
from karczma.app.scoundrel.views import UNDONE, MoveView, Position, move_view, table_view
from karczma.errors import Refusal
from karczma.scoundrel.deeds import deeds_of
from karczma.scoundrel.expedition.catalogue import HEROES, RANKS
from karczma.scoundrel.expedition.journey import Charter, Expedition
from karczma.scoundrel.expedition.traits import Trait
from karczma.scoundrel.scores import Name
from karczma.shapes import Limit


class Plan(TypedDict, total=False):
    """This week's expedition; or a hero and a rank, as a link has them. A rank that is not open needs a seed."""

    weekly: bool
    hero: Annotated[str, Limit(10_000)]
    rank: Annotated[str, Limit(10_000)]
    seed: Annotated[str, Limit(10_000)]


class ExpeditionView(TypedDict):
    stamp: str
    game: RunView | None
    table: Position | None
    camp: Camp


class ExpeditionReply(TypedDict):
    view: ExpeditionView
    events: tuple[MoveView, ...]


@operation
def resume(context: Context) -> ExpeditionReply:
    return _reply(context, EXPEDITIONS.current(context))


@operation
def describe(context: Context, plan: Plan) -> CharterFields:
    """So that a link is checked before the player gives anything up for it."""
    return charter_view(_read_plan(context, plan))


@operation
def start(context: Context, plan: Plan, stamp: str = "") -> ExpeditionReply:
    charter, running = _read_plan(context, plan), EXPEDITIONS.current(context)
    if running and running.state.charter == charter and running.state.outcome == "playing":
        return _reply(context, running)
    STAKES.leave(context, running, stamp)
    meta = Attempt(name=PREFERENCES.get(context.store).name, played=context.now)
    session = EXPEDITIONS.start(context, Expedition.begin(charter), meta)
    return _reply(context, EXPEDITIONS.save(context, STAKES.noting_retry(context.store, session)))


@operation
def act(context: Context, stamp: str, move: str) -> ExpeditionReply:
    """On the stairs, the move is the name of a boon."""
    session = STAKES.noting_retry(context.store, EXPEDITIONS.stamped(context, stamp))
    before, choice = session.state, session.state.read(move)
    session = EXPEDITIONS.play(context, session.with_meta(replace(session.meta, played=context.now)), move)
    if scored := STAKES.settle(context.store, session):
        session = EXPEDITIONS.save(context, scored)
        _reward(context, session)
    return _reply(context, session, *([] if isinstance(choice, Trait) else [move_view(before.game, choice)]))


@operation
def undo(context: Context, stamp: str) -> ExpeditionReply:
    session = EXPEDITIONS.stamped(context, stamp)
    return _reply(context, EXPEDITIONS.undo(context, session.with_meta(session.meta.aided("undo"))), UNDONE)


@operation
def sign(context: Context, stamp: str, name: Name) -> ExpeditionReply:
    store, session = context.store, EXPEDITIONS.stamped(context, stamp)
    PREFERENCES.put(store, replace(PREFERENCES.get(store), name=name))
    RUNS.amend(store, STAKES.result_id(session), lambda run: run._replace(name=name))
    return _reply(context, EXPEDITIONS.save(context, session.with_meta(replace(session.meta, name=name))))


@operation
def save_file(context: Context) -> Download:
    return export_kind(context, EXPEDITIONS.kind, "scoundrel-expedition")


def _read_plan(context: Context, plan: Plan) -> Charter:
    if plan.get("weekly"):
        return weekly_charter(today(context))
    hero, rank, seed = plan.get("hero", ""), plan.get("rank", "1"), plan.get("seed", "")
    if hero not in HEROES:
        raise Refusal("expedition.no_such_hero", text=hero[:20])
    if rank not in map(str, range(1, len(RANKS) + 1)):
        raise Refusal("expedition.no_such_rank", text=rank[:20], limit=len(RANKS))
    if int(rank) > open_rank(context.store) and not seed.strip():
        raise Refusal("expedition.rank_shut")
    return Charter(read_seed(context, seed), hero, int(rank))


def _reward(context: Context, session: ExpeditionSession) -> None:
    """Any win opens a rank, but only one: a link may name a higher. Deeds are for unassisted play."""
    store, run = context.store, session.state
    hero, names = run.charter.hero, deeds_of(run)
    if run.outcome == "won":
        store.put(LAURELS, max(laurels(store)[hero], min(run.charter.rank, open_rank(store))), hero)
        names += ["weekly"] * (week_of(run.charter) is not None) + ["fellowship"] * all(
            laurels(store).values()
        )
    if not session.meta.aids:
        award(context, session.game_id, names)


def _reply(context: Context, session: ExpeditionSession | None, *events: MoveView) -> ExpeditionReply:
    view: ExpeditionView = {
        "stamp": session.stamp if session else "",
        "game": run_view(context, session) if session else None,
        "table": table_view(session.state.game) if session else None,
        "camp": camp_view(context),
    }
    return {"view": view, "events": events}
