"""The running game: starting, moving, undoing, saving and loading it."""

import base64
from collections.abc import Generator
from dataclasses import replace
from typing import TypeVar

from karczma.app.context import Context, Job, operation
from karczma.app.links import bytes_to_link, link_to_bytes
from karczma.app.maze import files, records
from karczma.app.maze.lessons import is_learned, lesson_for
from karczma.app.maze.log import tell, turn_opening
from karczma.app.maze.records import LOGGED_MOVES, PREFERENCES, SESSIONS, SHELVED, Notes, Sitting
from karczma.app.maze.views import page_view
from karczma.dice.chance import MAX_SEED_LENGTH
from karczma.errors import Refusal
from karczma.maze.game import Seat, new_game, play
from karczma.maze.moves import MAX_MOVE_LENGTH, Move, NextBoard, parse_move
from karczma.maze.settings import MAX_CHESTS
from karczma.untrusted import Json, Untrusted

Thought = TypeVar("Thought")


@operation
def resume(context: Context, args: Untrusted) -> Json:
    return _reply(context, SESSIONS.current(context))


@operation
def start(context: Context, args: Untrusted) -> Json:
    store = context.store
    entrants, chests = (
        records.read_entrants(args["entrants"]),
        args["chests"].default(1).integer(1, MAX_CHESTS),
    )
    seed = args["seed"].default("").text(MAX_SEED_LENGTH).strip() or context.entropy
    game = new_game(seed, [Seat(entrant.hero, entrant.bot) for entrant in entrants], chests)
    store.put(PREFERENCES, replace(records.preferences(store), entrants=entrants, chests=chests))
    notes = Notes(records.seat_names([entrant.name for entrant in entrants]), (turn_opening(game.view()),))
    running = SESSIONS.current(context)
    sitting = SESSIONS.start(context, game, notes)
    records.shelve(store, running, sitting)
    return _reply(context, sitting, {"type": "board", "board": 0})


@operation
def act(context: Context, args: Untrusted) -> Json:
    sitting = SESSIONS.stamped(context, args)
    move, view = parse_move(args["move"].text(MAX_MOVE_LENGTH)), sitting.state.view()
    if view.player.bot and not isinstance(move, NextBoard):
        raise Refusal("maze.bot_to_move")
    chosen = records.preferences(context.store)
    if (lesson := lesson_for(view, chosen)) and is_learned(lesson, move):
        context.store.put(PREFERENCES, replace(chosen, learned=(*chosen.learned, lesson)))
    return _make(context, sitting, move)


@operation
def bot(context: Context, args: Untrusted) -> Job:
    """One move of the bot on turn. If another tab has made it first, only the news of that."""
    from karczma.maze.bots import think  # The first draw has no need of the search.

    sitting = SESSIONS.current(context)
    if sitting and sitting.stamp == args["stamp"].text(100):
        position = sitting.state.position
        if position.player.bot and position.finder is None and not position.over:
            move = yield from sliced(think(sitting.state, position.player.bot))
            if SESSIONS.current(context) == sitting:
                return _make(context, sitting, move)
    return _reply(context, SESSIONS.current(context))


@operation
def undo(context: Context, args: Untrusted) -> Json:
    sitting = SESSIONS.stamped(context, args)
    unlogged = replace(sitting, notes=replace(sitting.notes, log=sitting.notes.log[:-1]))
    return _reply(context, SESSIONS.undo(context, unlogged), {"type": "undo"})


@operation
def prefer(context: Context, args: Untrusted) -> Json:
    """Set the bots' pace, or turn the lessons off, or on from the beginning."""
    chosen = records.preferences(context.store)
    if not args["teaching"].missing:
        chosen = replace(chosen, teaching=args["teaching"].flag(), learned=())
    context.store.put(PREFERENCES, replace(chosen, brisk=args["brisk"].default(chosen.brisk).flag()))
    return resume(context, args)


@operation
def unshelve(context: Context, args: Untrusted) -> Json:
    """Go back to the game that this one replaced."""
    shelved, running = context.store.get(SHELVED), SESSIONS.current(context)
    if shelved is None:
        raise Refusal("record.undo_expired")
    context.store.delete(SHELVED)
    records.shelve(context.store, running, shelved)
    return _reply(context, SESSIONS.save(context, shelved))


@operation
def save_file(context: Context, args: Untrusted) -> Json:
    name = context.file_name("maze", "maze")
    return {"name": name, "data": base64.b64encode(_save(context)).decode()}


@operation
def link(context: Context, args: Untrusted) -> Json:
    return bytes_to_link(_save(context))


@operation
def follow(context: Context, args: Untrusted) -> Json:
    files.load(context, link_to_bytes(args["save"].text(20_000).strip()))
    return resume(context, args)


def sliced(thinking: Generator[None, None, Thought]) -> Generator[float, None, Thought]:
    """A search as a job. It cannot tell how far along it is."""
    while True:
        try:
            next(thinking)
        except StopIteration as done:
            thought: Thought = done.value
            return thought
        yield 0.0


def _save(context: Context) -> bytes:
    sitting = SESSIONS.current(context)
    if sitting is None:
        raise Refusal("game.stale")
    return files.write_save(sitting)


def _make(context: Context, sitting: Sitting, move: Move) -> Json:
    game, events, undoable = play(sitting.state, move)
    lines = tell(move, events, game.view())
    # Undo takes back one entry for each move, so only a move that cannot be undone may go without.
    log = (*sitting.notes.log, lines)[-LOGGED_MOVES:] if lines or undoable else sitting.notes.log
    logged = replace(sitting, notes=replace(sitting.notes, log=log))
    by_hand = sitting.state.position.player.bot is None
    sitting = SESSIONS.advance(context, logged, game, undoable=undoable and by_hand)
    if game.position.over:
        records.record_result(context.store, sitting, context.now)
    return _reply(context, sitting, {"type": "told", "lines": lines}, *events)


def _reply(context: Context, sitting: Sitting | None, *events: Json) -> Json:
    return {"view": page_view(context, sitting), "events": events}
