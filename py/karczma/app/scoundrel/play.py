"""The running game: opening, starting, moving, undoing and saving it."""

from dataclasses import replace
from typing import TypedDict

from karczma.app.bundles import export_kind
from karczma.app.context import Context, Download, operation
from karczma.app.games.dailies import today
from karczma.app.scoundrel.deals import Choices, Setup, SetupFields, choices_view, read_setup
from karczma.app.scoundrel.deeds import award
from karczma.app.scoundrel.lessons import LESSONS
from karczma.app.scoundrel.records import (
    PREFERENCES,
    RESULTS,
    SESSIONS,
    STAKES,
    ScoundrelSession,
    SessionMeta,
)
from karczma.app.scoundrel.stakes import AttemptView
from karczma.app.scoundrel.views import UNDONE, MoveView, Position, Scored, move_view, scored_view, table_view
from karczma.errors import Refusal
from karczma.scoundrel.cards import shuffled_deck
from karczma.scoundrel.deeds import deeds_of
from karczma.scoundrel.game import Game
from karczma.scoundrel.notation import format_settings, parse_move
from karczma.scoundrel.scores import Name
from karczma.scoundrel.settings import CUSTOM, Level


class About(AttemptView):
    difficulty: Level
    rules: str
    seed: str
    # The day whose daily deal this is.
    daily: str | None
    lesson: str | None
    scored: Scored | None


class View(TypedDict):
    stamp: str
    game: About | None
    table: Position | None
    choices: Choices


class Reply(TypedDict):
    view: View
    events: tuple[MoveView, ...]


@operation
def resume(context: Context) -> Reply:
    """It stores nothing, so that the loading of a file can still be undone after it."""
    return _reply(context, SESSIONS.current(context))


@operation
def start(context: Context, stamp: str = "", setup: SetupFields | None = None) -> Reply:
    """Deal a new game. `stamp` names the game that the player agreed to leave, if one is at stake."""
    fields = setup or SetupFields()
    store, deal = context.store, read_setup(context, fields)
    running = SESSIONS.current(context)
    if running and _is_running_daily(running, deal):
        return _reply(context, running)
    STAKES.leave(context, running, stamp)
    chosen = PREFERENCES.get(store)
    name = fields.get("name", chosen.name)
    level = fields.get("difficulty", chosen.difficulty)
    custom = deal.settings if fields.get("difficulty") == deal.difficulty == CUSTOM else chosen.custom
    PREFERENCES.put(store, replace(chosen, name=name, difficulty=level, custom=custom))
    meta = SessionMeta(
        name=name, difficulty=deal.difficulty, seed=deal.seed, played=context.now, dealt=today(context)
    )
    if fields.get("winnable"):
        meta = meta.aided("winnable")
    session = SESSIONS.start(context, Game.deal(shuffled_deck(deal.settings, deal.seed), deal.settings), meta)
    return _reply(context, SESSIONS.save(context, STAKES.noting_retry(store, session)))


@operation
def act(context: Context, stamp: str, move: str) -> Reply:
    session = STAKES.noting_retry(context.store, SESSIONS.stamped(context, stamp))
    before, made = session.state, parse_move(move)
    if before.outcome != "playing":
        raise Refusal("scoundrel.game_over")
    session = SESSIONS.play(context, session.with_meta(replace(session.meta, played=context.now)), str(made))
    if session.state.history != before.history:
        if lesson := LESSONS.due(context.store, before):
            LESSONS.learn(context.store, lesson)
        session = _settle(context, session)
    return _reply(context, session, move_view(before, made))


@operation
def undo(context: Context, stamp: str) -> Reply:
    session = SESSIONS.stamped(context, stamp)
    session = SESSIONS.undo(context, session.with_meta(session.meta.aided("undo")))
    return _reply(context, session, UNDONE)


@operation
def teach(context: Context, on: bool) -> Reply:
    """Turn the lessons off, or on from the beginning."""
    LESSONS.switch(context.store, on=on)
    return resume(context)


@operation
def sign(context: Context, stamp: str, name: Name) -> Reply:
    """Name the player of the game on the table, and of the games to come."""
    store, session = context.store, SESSIONS.stamped(context, stamp)
    PREFERENCES.put(store, replace(PREFERENCES.get(store), name=name))
    SESSIONS.save(context, session.with_meta(replace(session.meta, name=name)))
    RESULTS.amend(store, STAKES.result_id(session), lambda result: replace(result, name=name))
    return resume(context)


@operation
def save_file(context: Context) -> Download:
    return export_kind(context, SESSIONS.kind, "scoundrel")


def _is_running_daily(session: ScoundrelSession, deal: Setup) -> bool:
    same = Setup(session.start.settings, session.meta.seed) == deal
    return same and session.meta.daily is not None and session.state.outcome == "playing"


def _settle(context: Context, session: ScoundrelSession) -> ScoundrelSession:
    """Score a game that has just ended, unless it ended once before."""
    scored = STAKES.settle(context.store, session)
    if scored and not scored.meta.aids and (deeds := deeds_of(scored.state)):
        award(context, scored.game_id, deeds + ["daily"] * (scored.meta.daily is not None))
    return SESSIONS.save(context, scored) if scored else session


def _reply(context: Context, session: ScoundrelSession | None, *events: MoveView) -> Reply:
    view: View = {
        "stamp": session.stamp if session else "",
        "game": _about(context, session) if session else None,
        "table": table_view(session.state) if session else None,
        "choices": choices_view(context),
    }
    return {"view": view, "events": events}


def _about(context: Context, session: ScoundrelSession) -> About:
    meta = session.meta
    result = STAKES.scored(context.store, session) if session.state.outcome != "playing" else None
    return {
        **STAKES.view(context, session),
        "difficulty": meta.difficulty,
        "rules": format_settings(session.state.settings),
        "seed": meta.seed,
        "daily": meta.daily,
        "lesson": LESSONS.due(context.store, session.state),
        "scored": scored_view(result.ending, result.score, result.aids) if result else None,
    }
