"""The running game: starting, moving, undoing, saving and loading it."""

import base64
from dataclasses import replace
from typing import Annotated

from karczma.app.context import Context, Download, Job, operation
from karczma.app.links import bytes_to_link, link_to_bytes
from karczma.app.maze import files
from karczma.app.maze.lessons import LESSONS, is_learned, lesson_due
from karczma.app.maze.puzzles.missed import keep_missed_win
from karczma.app.maze.records import PREFERENCES, SESSIONS, Entrants
from karczma.app.maze.replacing import make_way
from karczma.app.maze.saves import LINK_BYTES, write_session
from karczma.app.maze.scoring import record_result
from karczma.app.maze.session import (
    MATCH_ID_BYTES,
    LinkPlay,
    MazeSession,
    Seats,
    SessionMeta,
    has_two_sides,
    hunt_goes_on,
    is_remote_turn,
    seat_names,
)
from karczma.app.maze.views import Reply, notice, reply
from karczma.dice.chance import MAX_SEED_LENGTH, Chance
from karczma.errors import Refusal
from karczma.maze.bots import think
from karczma.maze.moves import MAX_MOVE_LENGTH, EndTurn, Move, NextBoard, parse_move
from karczma.maze.rules.state import Seat, new_state
from karczma.maze.saves.packing import MAX_BYTES
from karczma.maze.settings import DEFAULT_SETTINGS, HUNT_SETTINGS, MAX_CHESTS
from karczma.shapes import Between, Limit
from karczma.work import within


@operation
def resume(context: Context) -> Reply:
    return reply(context, SESSIONS.current(context))


@operation
def start(
    context: Context,
    entrants: Entrants,
    chests: Annotated[int, Between(1, MAX_CHESTS)] = 1,
    seed: Annotated[str, Limit(MAX_SEED_LENGTH)] = "",
    remote: Seats = (),
    warned: bool = False,
    hunt: bool = False,
) -> Reply:
    """`remote` are the seats played by link. `warned`: the page has said that the running game gives way."""
    players = [Seat(each["hero"], each["bot"]) for each in entrants]
    state = new_state(
        seed.strip() or context.entropy, players, chests, HUNT_SETTINGS if hunt else DEFAULT_SETTINGS
    )
    if remote and not has_two_sides(state.position, remote):
        raise Refusal("maze.link_needs_two")
    if not make_way(context, warned=warned):
        return resume(context)
    chosen = replace(
        PREFERENCES.get(context.store), entrants=entrants, remote=remote, chests=chests, hunt=hunt
    )
    PREFERENCES.put(context.store, chosen)
    link = LinkPlay(Chance(context.entropy, "match").below(256**MATCH_ID_BYTES), remote) if remote else None
    meta = SessionMeta(seat_names([each["name"] for each in entrants]), context.now, link=link)
    return reply(context, SESSIONS.start(context, state, meta), {"type": "board", "board": 0})


@operation
def act(context: Context, stamp: str, move: Annotated[str, Limit(MAX_MOVE_LENGTH)]) -> Reply:
    session = SESSIONS.stamped(context, stamp)
    parsed, view = parse_move(move), session.state.view()
    if view.player.bot and not isinstance(parsed, NextBoard):
        raise Refusal("maze.bot_to_move")
    if is_remote_turn(session):
        raise Refusal("maze.remote_to_move")
    if (lesson := lesson_due(context, view)) and is_learned(lesson, parsed):
        LESSONS.learn(context.store, lesson)
    if isinstance(parsed, EndTurn):
        keep_missed_win(context, session)
    return _make(context, session, parsed)


@operation
def bot(context: Context, stamp: str) -> Job[Reply]:
    """One move of the bot on turn. If another tab has made it first, only the news of that."""
    session = SESSIONS.current(context)
    if session and session.stamp == stamp:
        position = session.state.position
        if position.player.bot and position.finder is None and not position.over:
            move = yield from within(think(session.state, position.player.bot), 0, 1)
            if SESSIONS.current(context) == session:
                return _make(context, session, move)
    return resume(context)


@operation
def undo(context: Context, stamp: str) -> Reply:
    return reply(context, SESSIONS.undo(context, SESSIONS.stamped(context, stamp)), {"type": "undo"})


@operation
def prefer(
    context: Context,
    teaching: bool | None = None,
    fast_bots: bool | None = None,
    warnings: bool | None = None,
) -> Reply:
    """Set the bots' pace or the warnings, or turn the lessons off, or on from the beginning."""
    if teaching is not None:
        LESSONS.switch(context.store, on=teaching)
    if fast_bots is not None:
        PREFERENCES.put(context.store, replace(PREFERENCES.get(context.store), brisk=fast_bots))
    if warnings is not None:
        PREFERENCES.put(context.store, replace(PREFERENCES.get(context.store), warnings=warnings))
    return resume(context)


@operation
def save_file(context: Context) -> Download:
    return {
        "name": context.file_name("maze", "maze"),
        "data": base64.b64encode(_save(context, MAX_BYTES)).decode(),
    }


@operation
def link(context: Context) -> str:
    return bytes_to_link(_save(context, LINK_BYTES))


@operation
def follow(context: Context, save: Annotated[str, Limit(20_000)]) -> Reply:
    outcome = files.load(context, link_to_bytes(save.strip()))
    return reply(context, SESSIONS.current(context), notice(outcome))


def _save(context: Context, max_bytes: int) -> bytes:
    session = SESSIONS.current(context)
    if session is None:
        raise Refusal("game.stale")
    return write_session(session, max_bytes)


def _make(context: Context, session: MazeSession, move: Move) -> Reply:
    session = SESSIONS.play(context, session, str(move))
    events = session.events
    for next_chest in hunt_goes_on(session.state.position):
        session = SESSIONS.play(context, session, str(next_chest))
        events += session.events
    record_result(context, session)
    return reply(context, session, *events)
