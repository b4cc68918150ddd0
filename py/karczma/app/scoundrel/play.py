"""The running game: opening, starting, moving, undoing and saving it."""

from dataclasses import replace

from karczma.app.bundles import export_kind
from karczma.app.context import Context, operation
from karczma.app.scoundrel import records
from karczma.app.scoundrel.deals import DAILY_PREFIX, choices_view, read_setup
from karczma.app.scoundrel.lessons import lesson_for
from karczma.app.scoundrel.records import PREFERENCES, RESULT, SESSIONS, Notes, Sitting
from karczma.app.scoundrel.views import move_view, table_view
from karczma.errors import Refusal
from karczma.scoundrel.game import Game
from karczma.scoundrel.notation import format_settings, parse_move
from karczma.scoundrel.scores import Aid
from karczma.scoundrel.settings import CUSTOM
from karczma.untrusted import Json, Untrusted


@operation
def resume(context: Context, args: Untrusted) -> Json:
    sitting = SESSIONS.current(context)
    return _reply(context, sitting and _noting_retry(context, sitting))


@operation
def start(context: Context, args: Untrusted) -> Json:
    """Deal a new game. `stamp` names the game that the player agreed to leave, if one is at stake."""
    store, setup = context.store, read_setup(context, args)
    if (running := SESSIONS.current(context)) and records.at_stake(store, running):
        if args["stamp"].default("").text(100) != running.stamp:
            raise Refusal("game.stale")
        left = replace(running, notes=replace(running.notes, played=context.now))
        records.record_result(store, left, "abandoned")
    chosen = records.preferences(store)
    name = records.read_name(args["name"].default(chosen.name))
    level = args["difficulty"].default(chosen.difficulty).choice(records.LEVELS)
    custom = (
        setup.settings if args["difficulty"].raw == CUSTOM and setup.difficulty == CUSTOM else chosen.custom
    )
    store.put(PREFERENCES, replace(chosen, name=name, difficulty=level, custom=custom))
    notes = Notes(name, setup.difficulty, setup.seed, context.now)
    if args["winnable"].default(False).flag():
        notes = notes.aided("winnable")
    game = Game.deal(setup.settings.shuffled(setup.seed), setup.settings)
    return _reply(context, _noting_retry(context, SESSIONS.start(context, game, notes)))


@operation
def act(context: Context, args: Untrusted) -> Json:
    sitting = SESSIONS.stamped(context, args)
    before, move = sitting.state, parse_move(args["move"].text(20))
    if before.outcome != "playing":
        raise Refusal("scoundrel.game_over")
    game = before.play(move)
    sitting = replace(sitting, notes=replace(sitting.notes, played=context.now))
    if game.history == before.history:
        # Taking the weapon off or putting it on is nothing to undo, and keeps the way back open.
        sitting = SESSIONS.save(context, replace(sitting, state=game, revision=sitting.revision + 1))
    else:
        _learn(context, before)
        sitting = _settle(context, SESSIONS.advance(context, sitting, game, undoable=True))
    return _reply(context, sitting, move_view(before, move))


@operation
def undo(context: Context, args: Untrusted) -> Json:
    sitting = SESSIONS.stamped(context, args)
    sitting = SESSIONS.undo(context, replace(sitting, notes=sitting.notes.aided("undo")))
    return _reply(context, sitting, {"move": "undo", "how": "undo", "card": None, "change": 0})


@operation
def teach(context: Context, args: Untrusted) -> Json:
    """Turn the lessons off, or on from the beginning."""
    chosen = replace(records.preferences(context.store), teaching=args["on"].flag(), learned=())
    context.store.put(PREFERENCES, chosen)
    return _reply(context, SESSIONS.current(context))


@operation
def sign(context: Context, args: Untrusted) -> Json:
    """Name the player of the game on the table, and of the games to come."""
    store, sitting = context.store, SESSIONS.stamped(context, args)
    name = records.read_name(args["name"])
    store.put(PREFERENCES, replace(records.preferences(store), name=name))
    SESSIONS.save(context, replace(sitting, notes=replace(sitting.notes, name=name)))
    if result := store.get(RESULT, records.result_id(sitting)):
        store.put(RESULT, replace(result, name=name), records.result_id(sitting))
    return _reply(context, SESSIONS.current(context))


@operation
def save_file(context: Context, args: Untrusted) -> Json:
    return export_kind(context, SESSIONS.kind, "scoundrel")


def mark_assisted(context: Context, sitting: Sitting, aid: Aid) -> Sitting:
    """The stamp stays as it is, so a move already on its way is still good."""
    if aid in sitting.notes.aids:
        return sitting
    return SESSIONS.save(context, replace(sitting, notes=sitting.notes.aided(aid)))


def _noting_retry(context: Context, sitting: Sitting) -> Sitting:
    if not sitting.notes.scored and records.tried_before(context.store, sitting):
        return mark_assisted(context, sitting, "retry")
    return sitting


def _settle(context: Context, sitting: Sitting) -> Sitting:
    """Score a game that has just ended, unless it ended once before."""
    outcome = sitting.state.outcome
    if outcome == "playing" or records.is_scored(context.store, sitting):
        return sitting
    sitting = _noting_retry(context, sitting)
    records.record_result(context.store, sitting, outcome)
    return SESSIONS.save(context, replace(sitting, notes=replace(sitting.notes, scored=True)))


def _learn(context: Context, game: Game) -> None:
    chosen = records.preferences(context.store)
    if lesson := lesson_for(game, chosen):
        context.store.put(PREFERENCES, replace(chosen, learned=(*chosen.learned, lesson)))


def _reply(context: Context, sitting: Sitting | None, *events: Json) -> Json:
    return {"view": _view(context, sitting), "events": events}


def _view(context: Context, sitting: Sitting | None) -> dict[str, Json]:
    if sitting is None:
        return {"stamp": "", "game": None, "table": None, "choices": choices_view(context)}
    game, notes = sitting.state, sitting.notes
    about: Json = {
        "id": sitting.game_id,
        "difficulty": notes.difficulty,
        "rules": format_settings(game.settings),
        "seed": notes.seed,
        "daily": notes.difficulty == "normal" and notes.seed.startswith(DAILY_PREFIX),
        "aids": notes.aids,
        "atStake": records.at_stake(context.store, sitting),
        "canUndo": bool(sitting.earlier),
        "lesson": lesson_for(game, records.preferences(context.store)),
    }
    return {
        "stamp": sitting.stamp,
        "game": about,
        "table": table_view(game),
        "choices": choices_view(context),
    }
